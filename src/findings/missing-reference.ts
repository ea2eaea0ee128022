import type { Context } from '../evidence/context.ts';
import { isShared, namesOf, otherUsers, slipFor } from '../evidence/names.ts';
import type { Fix, Risked } from '../fixes/action.ts';
import { doing } from '../fixes/action.ts';
import { label } from '../kube/kinds.ts';
import type { Ref } from '../kube/objects.ts';
import { correctionOf, listOf, nearest } from '../words.ts';

export function createFix({ kind, name, namespace = 'default' }: Ref, keys: string[]): Fix {
  const values = Object.fromEntries((keys.length > 0 ? keys : ['<key>']).map((key) => [key, '<value>']));
  const manifest = {
    apiVersion: 'v1',
    kind,
    metadata: { name, namespace },
    [kind === 'Secret' ? 'stringData' : 'data']: values,
  };
  return doing(`Create the ${kind}. The kubelet retries by itself.`, {
    type: 'create',
    risk: 'safe',
    manifest,
  });
}

/** An existing object that a missing one's name may stand for. */
export interface Suggestion {
  name: string;
  /** A typo away, and used by no other workload. Any other suggestion is only a hint. */
  isSlip: boolean;
  /** Undefined where they are not known. They are looked for only if the name is a typo away, which takes four lists. */
  users?: Ref[];
}

/** `suits` tells whether the object of that name could do the missing one's job. */
export async function suggestionFor(
  context: Context,
  missing: Ref,
  suits: (name: string) => Promise<boolean> = () => Promise.resolve(true),
): Promise<Suggestion | undefined> {
  const names = await namesOf(context.optional, missing.kind, missing.namespace);
  const correction = correctionOf(missing.name, names);
  const name = correction ?? nearest(missing.name, names);
  if (name === undefined) return undefined;
  const [slip, users, isSuitable] = await Promise.all([
    slipFor(context, missing),
    name === correction || isShared(missing.kind) ? otherUsers(context, { ...missing, name }) : undefined,
    suits(name),
  ]);
  return isSuitable ? { name, users, isSlip: slip !== undefined } : undefined;
}

const usersOf = (users: Ref[]): string =>
  listOf(
    users.map((user) => label(user)),
    2,
  );

/** The end of a message about a missing object. */
export function hintOf(suggestion: Suggestion | undefined): string {
  if (!suggestion) return '';
  const { name, users } = suggestion;
  if (!users) return `; the most similar name is "${name}"`;
  return users.length > 0 ? `; "${name}" exists, but is used by ${usersOf(users)}` : `; did you mean "${name}"?`;
}

/** A slip is corrected, and never created. With a name that is only similar, the reader must decide. */
export function correctOrCreate(
  suggestion: Suggestion | undefined,
  create: Fix,
  correct: (summary: string, risk: Risked, name: string) => Fix,
): Fix[] {
  if (!suggestion) return [create];
  const { name, isSlip, users } = suggestion;
  const summary = `Correct the name to "${name}"`;
  if (isSlip) return [correct(summary, { risk: 'safe' }, name)];
  const condition = users?.length
    ? `it is meant to share "${name}" with ${usersOf(users)}`
    : `"${name}" was meant${users ? '' : " and is not another application's"}`;
  return [
    { ...create, summary: `${create.summary} Only if ${condition}, correct the name instead.` },
    correct(summary, { risk: 'disruptive', precondition: `You are sure that ${condition}.` }, name),
  ];
}

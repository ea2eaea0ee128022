import { isDeepStrictEqual } from 'node:util';
import { isRecord, uniqueBy } from '../collections.ts';
import { isCredential } from '../kube/credentials.ts';
import { fieldsOf, valueAt } from '../kube/fields.ts';
import type { Container, PodTemplate } from '../kube/objects.ts';
import { strategicPatch } from '../kube/patch.ts';
import { listOf } from '../words.ts';

/** One way in which a template differs from an earlier one. */
export interface TemplateChange {
  /** As in the template, with a list's item under its name: spec, containers, app, image. */
  path: string[];
  /** Follows "Revision 7": `changed the image of "app" from a to b`. */
  text: string;
}

/** The controllers and `kubectl rollout restart` set these, and they change nothing in the pod. */
const BOOKKEEPING =
  /^(pod-template-hash|kubectl\.kubernetes\.io\/restartedAt|creationTimestamp|serviceAccount|helm\.sh\/chart|chart|app\.kubernetes\.io\/version)$/;

const LONGEST_VALUE = 80;

/** A value that may be a credential, or is too long to take in, is left out. */
function shown(name: string, value: unknown): string | undefined {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return isCredential(name, text) || text.length > LONGEST_VALUE || text === '' ? undefined : text;
}

/** An argument that follows `--password` is a credential too, so only flags are named. */
function wordsChanged(was: unknown[], is: unknown[]): string {
  const only = (own: unknown[], other: unknown[]): string =>
    listOf(
      own.flatMap((word) =>
        typeof word === 'string' && !other.includes(word) && /^-\S*$/.test(word)
          ? (shown(word.split('=')[0] ?? '', word) ?? word.split('=')[0] ?? [])
          : [],
      ),
    );
  const [added, removed] = [only(is, was), only(was, is)];
  const [from, to] = [was, is].map(([first]) =>
    typeof first === 'string' && /^[a-z][a-z-]{1,20}$/.test(first) ? first : '',
  );
  const parts = [
    from && to && from !== to && `${from} became ${to}`,
    added && `added ${added}`,
    removed && `removed ${removed}`,
  ].filter(Boolean);
  return parts.length > 0 ? ` (${parts.join('; ')})` : '';
}

function describeChange(path: string[], was: unknown, is: unknown): string {
  const [, list, container = '', field, item] = path;
  const isInContainer = /^(initC|c)ontainers$/.test(list ?? '');
  const name = field === 'env' && item ? `the variable ${item}` : path.slice(isInContainer ? 3 : 1).join('.');
  const what = !isInContainer ? name : name ? `${name} of "${container}"` : `container "${container}"`;
  if (is === undefined) return `removed ${what}`;
  if (field === 'args' || field === 'command')
    return `changed ${what}${wordsChanged(Array.isArray(was) ? was : [], is as unknown[])}`;
  const [from, to] = [was, is].map((value) =>
    value === undefined ? undefined : shown(field === 'env' ? (item ?? '') : (path.at(-1) ?? ''), value),
  );
  if (was === undefined) return to ? `set ${what} to ${to}` : `added ${what}`;
  return from && to ? `changed ${what} from ${from} to ${to}` : `changed ${what}`;
}

/** A list's item that is new or gone is one change, not one for each of its fields. */
function outermost(path: string[], before: PodTemplate): string[] {
  const isNewItem = (_: string, index: number): boolean =>
    Array.isArray(valueAt(before, path.slice(0, index))) || ['env', 'volumes'].includes(path[index - 1] ?? '')
      ? valueAt(before, path.slice(0, index + 1)) === undefined
      : false;
  const end = path.findIndex(isNewItem);
  return end === -1 ? path : path.slice(0, end + 1);
}

/** A patch takes the last variable away by removing the whole list. */
function eachVariable(path: string[], before: PodTemplate): string[][] {
  const removed = path.at(-1) === 'env' && valueAt(before, path);
  return Array.isArray(removed) ? (removed as { name: string }[]).map(({ name }) => [...path, name]) : [path];
}

/** A variable's value or source, without the name that its path already has. */
function contentAt(template: PodTemplate, path: string[]): unknown {
  const value = valueAt(template, path);
  return isRecord(value) && path.at(-2) === 'env' ? (value.valueFrom ?? value.value ?? '') : value;
}

export function changesBetween(before: PodTemplate, after: PodTemplate): TemplateChange[] {
  const paths = fieldsOf(strategicPatch(before, after))
    .filter(({ path }) => !BOOKKEEPING.test(path.at(-1) ?? ''))
    .map(({ path }) => outermost(path.includes('volumeMounts') ? path.slice(0, 4) : path, before))
    .flatMap((path) => eachVariable(path, before));
  const changes = uniqueBy(paths, String).map((path) => ({
    path,
    was: contentAt(before, path),
    is: contentAt(after, path),
  }));
  const isVariable = ({ path }: { path: string[] }): boolean => path.at(-2) === 'env';
  const renames = changes.filter(isVariable).flatMap((gone) => {
    const added = changes.find(
      (each) => isVariable(each) && each.was === undefined && isDeepStrictEqual(each.is, gone.was),
    );
    return gone.is === undefined && added ? [{ gone, added }] : [];
  });
  return [
    ...renames.map(({ gone, added }) => ({
      path: gone.path,
      text: `renamed the variable ${gone.path.at(-1) ?? ''} to ${added.path.at(-1) ?? ''}`,
    })),
    ...changes
      .filter((change) => !renames.some(({ gone, added }) => change === gone || change === added))
      .map(({ path, was, is }) => ({
        path,
        text: path.at(-1) === 'volumeMounts' ? describeMounts(path, was, is) : describeChange(path, was, is),
      })),
  ];
}

function describeMounts([, , container = '']: string[], was: unknown, is: unknown): string {
  const [old, now] = [was, is].map((mounts) =>
    ((mounts ?? []) as NonNullable<Container['volumeMounts']>).map(({ mountPath }) => mountPath),
  );
  const only = (own: string[] = [], other: string[] = []): string =>
    listOf(own.filter((path) => !other.includes(path)));
  const [added, removed] = [only(now, old), only(old, now)];
  if (added && removed) return `moved a mount of "${container}" from ${removed} to ${added}`;
  return added || removed
    ? `${added ? 'added' : 'removed'} the mount at ${added || removed} of "${container}"`
    : `changed the mounts of "${container}"`;
}

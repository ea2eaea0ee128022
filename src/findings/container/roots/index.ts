import { gather, uniqueBy } from '../../../collections.ts';
import type { Failure, FailureClue, LogReading } from '../../../evidence/clues/index.ts';
import { isException } from '../../../evidence/clues/stack-traces.ts';
import { readLog } from '../../../evidence/clues/index.ts';
import type { Context } from '../../../evidence/context.ts';
import { seenIn } from '../../../evidence/evidence.ts';
import { prefetchAdmission } from '../../../evidence/prefetch.ts';
import type { Container } from '../../../kube/objects.ts';
import { idOf } from '../../../kube/objects.ts';
import { containerStatus, lastTermination } from '../../../kube/pods.ts';
import type { Finding } from '../../finding.ts';
import { boundElsewhere } from './api-access.ts';
import { absentServiceInLog } from './connections/index.ts';
import { finishes } from './finishes.ts';
import { heapAboveLimit } from './memory.ts';
import type { Failing, Resolver } from './resolver.ts';
import { RESOLVERS } from './resolvers.ts';
import { serviceLink } from './service-links.ts';
import { illegalInstruction } from './system.ts';
import { unexpanded } from './unexpanded.ts';
import { asFarAsShown } from './unprinted.ts';

const MOST_CLUES = 6;
const MOST_ROOTS = 3;

/** Roots that show in how the container ended, with no clue to go by. */
const BY_ENDING = [heapAboveLimit, finishes, illegalInstruction, boundElsewhere];

export interface Explanation {
  reading: LogReading;
  /** For `because`. */
  roots: Finding[];
  /** The clue that led to the first root, which is then the one to quote. */
  clue?: FailureClue;
  /** Whether the cluster bears the first root out. */
  isConfirmed?: boolean;
}

interface Lead {
  root: Finding;
  clue?: FailureClue;
}

/** A value that reached the program garbled can cause an error of any kind, and is then the root of that error. */
async function garbled(failing: Failing, said: string, clue?: FailureClue): Promise<Finding[]> {
  // A program that misses a variable expands references itself.
  const [references, links] = await Promise.all([
    clue?.kind === 'variable-missing' ? [] : unexpanded(failing, said),
    // Some clients write every address as tcp://IP:port.
    clue?.kind === 'cannot-connect'
      ? []
      : serviceLink(failing, said, clue?.kind === 'bad-value' ? clue.name : undefined),
  ]);
  return [...references, ...links];
}

/** The innermost cause may not say which value was wrong. The exception that it led to, in the last line, often does. */
function withOutcome({ text, standing }: FailureClue, failing: Failing): string {
  const end = failing.text.slice(-1000).trimEnd();
  const lastLine = end.slice(end.lastIndexOf('\n') + 1);
  return standing === 'last' && isException(lastLine) && !lastLine.includes(text) ? `${text}\n${lastLine}` : text;
}

async function resolve(clue: FailureClue, failing: Failing): Promise<Lead[]> {
  const resolver = RESOLVERS[clue.kind] as Resolver<Failure['kind']> | undefined;
  const [first, own = []] = await Promise.all([
    garbled(failing, withOutcome(clue, failing), clue),
    resolver?.(clue, failing),
  ]);
  return (first.length > 0 ? first : own).map((root) => ({ clue, root }));
}

async function withoutClue(failing: Failing): Promise<Lead[]> {
  const { best, lastLines, clues } = failing.reading;
  const isUnread = failing.ended && !clues.some(({ standing }) => standing === 'last');
  const said = isUnread ? [best?.text, ...lastLines].join('\n') : '';
  const [byEnding, bySaying, absent] = await Promise.all([
    gather(BY_ENDING, (look) => look(failing)),
    garbled(failing, said),
    isUnread && best?.isFailure ? absentServiceInLog(failing) : [],
  ]);
  const doubted = bySaying.map((root): Finding => (best?.isFailure ? root : { ...root, certainty: 'likely' }));
  return [...byEnding, ...doubted, ...absent].map((root) => ({ root }));
}

/** What the cluster confirms comes first; failing that, the last failure is taken at its word. */
function choose(leads: Lead[]): Lead[] {
  const last = leads.filter(({ clue }) => (clue?.standing ?? 'last') === 'last');
  const confirmed = (among: Lead[]): Lead[] => among.filter(({ root }) => !root.isLastResort);
  // The cluster can bear out an earlier complaint, but not that it is what ended the program.
  const earlier = confirmed(leads)
    .filter(({ root }) => root.certainty !== 'likely')
    .map(({ clue, root }): Lead => ({ clue, root: { ...root, certainty: 'likely' } }));
  const chosen = [confirmed(last), earlier, last.slice(0, 1)].find(({ length }) => length > 0) ?? [];
  // One line may list several things, such as three missing variables.
  const first = chosen[0]?.clue;
  const listed = last.filter(
    ({ clue }) => clue && clue !== first && clue.kind === first?.kind && clue.text === first.text,
  );
  return uniqueBy([...chosen, ...listed], ({ root }) =>
    JSON.stringify([root.cause.name, idOf(root.object), root.aspect]),
  );
}

function asRoot({ context, container, reading }: Failing, { root: { isLastResort, ...root }, clue }: Lead): Finding {
  const said = clue
    ? { source: `log/${context.pod.metadata.name}/${container.name}`, text: clue.text }
    : seenIn(context.pod, root.message);
  const { advice } = reading;
  // The program knows itself better than an inference does.
  const isAdvised = isLastResort && advice && !root.fixes.some(({ summary }) => summary.includes(advice));
  return {
    ...root,
    evidence: uniqueBy([said, ...root.evidence], ({ text }) => text),
    fixes: isAdvised ? [{ summary: `The program says: ${advice}` }, ...root.fixes] : root.fixes,
  };
}

/** The roots of what a container's log or message says. If the container has ended, `endedAt` is when, in milliseconds. */
export async function explainLog(
  context: Context,
  container: Container,
  text: string,
  endedAt?: number,
): Promise<Explanation> {
  const reading = readLog(text, endedAt);
  const status = containerStatus(context.pod, container.name);
  const ended = status && (endedAt !== undefined || !status.state?.running) ? lastTermination(status) : undefined;
  const failing: Failing = { context, container, text, reading, ended };
  const clues = reading.clues.filter(({ standing }) => standing !== 'survived').slice(0, MOST_CLUES);
  if (clues.length > 0) prefetchAdmission(context);
  const leads = await Promise.all([withoutClue(failing), ...clues.map((clue) => resolve(clue, failing))]);
  const shown = leads.flat().flatMap((lead) => asFarAsShown(context.pod, lead.root).map((root) => ({ ...lead, root })));
  const chosen = choose(shown).slice(0, MOST_ROOTS);
  const [first] = chosen;
  const roots = chosen.map((lead) => asRoot(failing, lead));
  return { reading, roots, clue: first?.clue, isConfirmed: first && !first.root.isLastResort };
}

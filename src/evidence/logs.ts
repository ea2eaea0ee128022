import { stripVTControlCharacters } from 'node:util';
import { valueOf } from '../cluster/cluster.ts';
import { unique } from '../collections.ts';
import type { ContainerStatus, Pod } from '../kube/objects.ts';
import { lastTermination } from '../kube/pods.ts';
import type { LogReading } from './clues/index.ts';
import { shorten } from './clues/index.ts';
import type { Context } from './context.ts';
import type { Evidence } from './evidence.ts';
import { prefetchForClues } from './prefetch.ts';

const LONGEST_LINE = 4000;
const LONGEST_EVIDENCE = 1000;

export function linesOf(log: string | undefined): string[] {
  if (log === undefined) return [];
  // A longer line is data and no message. Cutting it could split a credential from the name that marks it.
  const lines = log.split('\n').filter((line) => line.length <= LONGEST_LINE);
  return lines.map((line) => stripVTControlCharacters(line).trim()).filter(Boolean);
}

/**
 * What the run that ended wrote, to its log and as its termination message. While a container waits to restart, that
 * is still its current log.
 */
export async function lastRunText(context: Context, status: ContainerStatus): Promise<string> {
  const { cluster, optional, pod } = context;
  prefetchForClues(context, status.name);
  const isRestarted = Boolean(status.state?.running);
  const first = await cluster.logs(pod, status.name, isRestarted);
  const isGone = first.state === 'unknown' ? ['not-in-dump', 'error'].includes(first.reason) : first.state === 'absent';
  const outcome =
    isGone && (isRestarted || status.restartCount > 0) ? await cluster.logs(pod, status.name, !isRestarted) : first;
  // The status lags, so an empty log may be that of a run that has only just begun.
  const mayBeNew = !isRestarted && status.restartCount > 0 && valueOf(first) === '';
  const log = valueOf(mayBeNew ? await optional.logs(pod, status.name, true) : outcome)?.trimEnd() ?? '';
  // With FallbackToLogsOnError, the message is the end of the log.
  const message = lastTermination(status)?.message?.trim() ?? '';
  return log.includes(message.slice(message.lastIndexOf('\n') + 1)) ? log : `${log}\n${message}`.trim();
}

/** The line that says most, and the last few. */
export function fromReading(pod: Pod, container: string, { best, lastLines }: LogReading): Evidence[] {
  const shown = best && !lastLines.includes(best.text) ? [best.text, ...lastLines] : lastLines;
  return unique(shown).map((text) => ({
    source: `log/${pod.metadata.name}/${container}`,
    text: shorten(text, LONGEST_EVIDENCE),
  }));
}

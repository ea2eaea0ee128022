import type { Answer, Unknown } from '../cluster/cluster.ts';
import type { Query } from '../cluster/query.ts';
import { keyOf, resourceOf } from '../cluster/query.ts';
import type { Exchange } from '../cluster/snapshot.ts';
import { unique } from '../collections.ts';
import { label } from '../kube/kinds.ts';
import { isKind } from '../kube/objects.ts';
import { isPartlyPrinted } from '../kube/printed.ts';
import { listOf } from '../words.ts';
import type { Unchecked } from './diagnosis.ts';
import { distinct } from './diagnosis.ts';
import { unreadable } from './lookup.ts';
import type { Resolved } from './named.ts';
import { progressOf } from './progress.ts';
import { leftOpenByText } from './unprinted.ts';

/** What a survey did not see, and where something stuck could be. While there is any, there is no all-clear. */
export interface BlindSpots {
  /** Each is a sentence without its full stop. */
  reasons: string[];
  unchecked: Unchecked[];
}

export interface FailedRead {
  query: Query;
  answer: Unknown;
}

/** A role that allows little, or a dump of few kinds, is the user's own choice, and is only listed as not checked. */
const isServerFault = ({ answer }: FailedRead): boolean => !['forbidden', 'not-in-dump'].includes(answer.reason);

/** Whether the read was for the members that a target is judged by. A status saved in a dump can speak for its pods. */
function isOfMembers({ query, answer }: FailedRead, { object }: Resolved): boolean {
  if (query.verb !== 'list' || !object || isKind(object, 'Pod') || query.namespace !== object.metadata.namespace)
    return false;
  return query.kind === 'Pod' ? answer.reason === 'forbidden' : query.kind === 'Job' && isKind(object, 'CronJob');
}

/** A pod's own status shows that it works, whatever else could not be read. */
const isWell = (target: Resolved): boolean =>
  target.object !== undefined && isKind(target.object, 'Pod') && progressOf(target) !== 'waiting';

export const whyUnread = ({ query, answer }: FailedRead): string => unreadable(resourceOf(query), answer).message;

/** The reads of one survey. Unlike a snapshot's history, it does not wait for those that nothing needed. */
export class ReadLog {
  private readonly reads = new Map<string, Exchange>();
  /** Of checks. */
  private readonly failures: Unchecked[] = [];

  readonly add = (query: Query, answer: Answer): void => void this.reads.set(keyOf(query), { query, answer });

  readonly addFailure = (failure: Unchecked): void => void this.failures.push(failure);

  get answered(): Query[] {
    return [...this.reads.values()].flatMap(({ query, answer }) => (answer.state === 'unknown' ? [] : query));
  }

  get failed(): FailedRead[] {
    return [...this.reads.values()].flatMap(({ query, answer }) =>
      answer.state === 'unknown' ? { query, answer } : [],
    );
  }

  /** What a dump shows to be missing from the lists that were read. */
  private get lacks(): string[] {
    return unique([...this.reads.values()].flatMap(({ answer }) => ('lacks' in answer && answer.lacks) || []));
  }

  /** With no targets, of a scan. */
  blindSpots(targets: Resolved[], isAnyStuck: boolean): BlindSpots {
    const parts = targets.flatMap(({ object, pods }) => [object ?? [], pods].flat().filter(isPartlyPrinted));
    if (parts.length > 0)
      return { reasons: [`the text shows only part of ${listOf(unique(parts.map(label)))}`], unchecked: [] };
    const open = isAnyStuck ? [] : targets.flatMap(({ object }) => leftOpenByText(object) ?? []);
    if (open.length > 0) return { reasons: open, unchecked: [] };
    if (targets.length > 0 && targets.every(isWell)) return { reasons: [], unchecked: [] };
    const [failure] = isAnyStuck ? [] : this.failures;
    if (failure) return { reasons: [`${failure.resource} failed: ${failure.detail ?? ''}`], unchecked: [failure] };
    // Where something is stuck, its diagnosis lists the reads that failed.
    const failed = isAnyStuck
      ? []
      : this.failed.filter((read) => isServerFault(read) || targets.some((target) => isOfMembers(read, target)));
    const lacks = isAnyStuck && targets.length > 0 ? [] : this.lacks;
    const unchecked = failed.map(({ query, answer: { reason, detail } }): Unchecked => {
      return { check: 'lifecycle', resource: resourceOf(query), reason, detail };
    });
    if (lacks.length > 0) unchecked.push({ check: 'lifecycle', resource: 'some pods', reason: 'not-in-dump' });
    return {
      reasons: [...(lacks.length > 0 ? [`the dump lacks ${listOf(lacks)}`] : []), ...failed.slice(0, 1).map(whyUnread)],
      unchecked: distinct(unchecked),
    };
  }
}

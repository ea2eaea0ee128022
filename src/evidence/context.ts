import { Cluster } from '../cluster/cluster.ts';
import type { Pod } from '../kube/objects.ts';

/** A pod that does not exist stands in for those that a workload's template, or a manifest in preflight, would give. */
export type Origin = 'cluster' | 'template' | 'manifest';

/** What there is to go by in explaining any object. */
export interface ObjectContext {
  /** Whatever cannot be read through this is reported as unchecked. */
  cluster: Cluster;
  /** For reads that only improve the wording or the fix. */
  optional: Cluster;
  /** Longer ago than `--min-age`. Where the time is unknown, nothing is overdue and nothing is recent. */
  isOverdue(since: string | undefined): boolean;
  isRecent(since: string | undefined): boolean;
}

export interface Context extends ObjectContext {
  pod: Pod;
  origin: Origin;
  /** The output will show every node, so all pods are read anyway, and there is nothing to save by reading fewer. */
  showsEveryNode: boolean;
  /** False for a scan's table, which has neither fixes nor advice, and for a pod that does not exist. */
  showsFixes: boolean;
}

import type { Reader } from '../cluster/cluster.ts';
import { Cluster } from '../cluster/cluster.ts';
import { Snapshot } from '../cluster/snapshot.ts';
import { gather, unique, uniqueBy } from '../collections.ts';
import { isRelease } from '../kube/helm.ts';
import type { Pod } from '../kube/objects.ts';
import { idOf } from '../kube/objects.ts';
import { ReadLog } from './blind-spots.ts';
import type { Diagnosis, Unchecked } from './diagnosis.ts';
import { distinct } from './diagnosis.ts';
import { Engine } from './engine.ts';
import type { Resolved } from './named.ts';
import { diagnoseTarget } from './named.ts';
import { planFixes, withoutFixes } from './plan-fixes.ts';
import { scan } from './scan.ts';
import type { Selection, Survey, Target } from './selection.ts';
import { isLabelled } from './selection.ts';
import { resolveKinds } from './targets.ts';
import { leftOpenInScan } from './unprinted.ts';

export interface FullSurvey extends Survey {
  /** What the user's words turned out to mean. */
  targets: Target[];
  /** One for each object that the targets stand for. */
  resolved: Resolved[];
  snapshot: Snapshot;
  reads: ReadLog;
}

export interface SurveyOptions {
  minAge: number;
  /** Whether the output shows, for a named pod that has no node, what keeps it off every node. */
  withNodes?: boolean;
  /** A scan's table shows no fixes, so it need not pay for planning them. */
  skipsFixes?: boolean;
  /** The default table shows only the first fixes of each finding. */
  isBrief?: boolean;
  /** What a selector stands for besides the scan: nothing, the workloads that a scan misses, or all that a watch waits for. */
  members?: 'none' | 'missed' | 'all';
}

async function resolve(engine: Engine, target: Target, namespace: string | undefined): Promise<Resolved[]> {
  if (isRelease(target)) return (await import('./deploy/release.ts')).diagnoseRelease(engine, target, namespace);
  if (!target.applied) return [await diagnoseTarget(engine, target, namespace)];
  return [await (await import('./deploy/manifests.ts')).diagnoseApplied(engine, target, target.applied)];
}

/** Diagnoses a selection, in a snapshot of its own. */
export async function survey(reader: Reader, selection: Selection, options: SurveyOptions): Promise<FullSurvey> {
  const { targets, namespace, node } = selection;
  const snapshot = new Snapshot(reader);
  const reads = new ReadLog();
  const cluster = new Cluster(snapshot).observed(reads.add);
  const isNamed = ({ metadata }: Pod): boolean =>
    targets.some(({ kind, name }) => kind === 'Pod' && name === metadata.name);
  const engine = new Engine(cluster, {
    minAge: options.minAge,
    skipsFixes: options.skipsFixes,
    onFailure: reads.addFailure,
    showsNodesFor: options.withNodes ? isNamed : undefined,
  });
  const conclude = async (found: Diagnosis[], unread: Unchecked[], resolved: Resolved[]): Promise<FullSurvey> => {
    const isAnyStuck = found.some(({ stuck }) => stuck);
    const { reasons, unchecked } = reads.blindSpots(resolved, isAnyStuck);
    const open = isAnyStuck || targets.length > 0 || node !== undefined ? [] : await leftOpenInScan(cluster, selection);
    // A node that was asked about has its fixes shown above the table of its pods.
    const planned = found.filter(
      ({ subject }) => !options.skipsFixes || (subject.kind === 'Node' && subject.name === node),
    );
    const diagnoses = [
      ...(await planFixes(cluster, planned, options.isBrief)),
      ...found.slice(planned.length).map(withoutFixes),
    ];
    return {
      diagnoses,
      unchecked: distinct([...unread, ...unchecked]),
      doubts: unique([...reasons, ...open]),
      targets,
      resolved,
      snapshot,
      reads,
    };
  };
  if (targets.length === 0) {
    const [found, own] = await Promise.all([
      scan(engine, snapshot, selection),
      selection.isNodeNamed && node ? engine.explain({ kind: 'Node', name: node }) : undefined,
    ]);
    // The answer for a node that is well stays that of its pods.
    if (own)
      return conclude(
        [...(own.findings.length > 0 ? [{ ...own, isBeyondPods: true }] : []), ...found.diagnoses],
        [...found.unchecked, ...own.unchecked],
        [],
      );
    if (!isLabelled(selection)) return conclude(found.diagnoses, found.unchecked, []);
    const { withLabelled } = await import('./deploy/labelled.ts');
    const { diagnoses, resolved, isEmpty } = await withLabelled(engine, selection, found.diagnoses, options.members);
    return { ...(await conclude(diagnoses, found.unchecked, resolved)), isEmpty };
  }
  const meant = await resolveKinds(cluster, selection);
  const resolved = await gather(meant, (target) => resolve(engine, target, namespace));
  const onNode = resolved
    .flatMap(({ diagnoses }) => diagnoses)
    .filter((diagnosis) => node === undefined || diagnosis.subject.kind !== 'Pod' || diagnosis.node === node);
  const diagnoses = uniqueBy(onNode, ({ subject }) => idOf(subject));
  return { ...(await conclude(diagnoses, [], resolved)), targets: meant };
}

import { causes } from '../causes/capacity.ts';
import { isComplete, itemsOf, valueOf } from '../cluster/cluster.ts';
import type { FieldRule } from '../cluster/query.ts';
import { NOT_PENDING, PENDING } from '../cluster/query.ts';
import type { Snapshot } from '../cluster/snapshot.ts';
import { gather, groupBy, uniqueBy } from '../collections.ts';
import { UserError } from '../errors.ts';
import type { Fix } from '../fixes/action.ts';
import { RESOURCES } from '../kube/kinds.ts';
import type { Pod, Ref, Workload } from '../kube/objects.ts';
import { controllerOf, idOf, namespaceOf } from '../kube/objects.ts';
import { isSuspect } from '../kube/pods.ts';
import { selects } from '../kube/selectors.ts';
import { creationFailure, isQueued, lacksPods, templateOf } from '../kube/workloads.ts';
import type { Diagnosis, Unchecked } from './diagnosis.ts';
import type { Engine } from './engine.ts';
import { NotFound, unreadable } from './lookup.ts';
import type { Selection, Survey } from './selection.ts';

const POD_MAKERS = ['Deployment', 'ReplicaSet', 'StatefulSet', 'DaemonSet', 'Job'] as const;

/** From this many suspects in a namespace, one list of its pods' events is cheaper than one for each. */
const MANY = 4;

function diagnosePods(engine: Engine, snapshot: Snapshot, pods: Pod[]): Promise<Diagnosis[]> {
  for (const [namespace, neighbours] of groupBy(pods, namespaceOf)) {
    if (neighbours.length >= MANY)
      void snapshot.read({ verb: 'list', kind: 'Event', namespace, fields: [['involvedObject.kind', '=', 'Pod']] });
  }
  // A pod without a node has every node read anyway.
  if (pods.some(({ spec }) => !spec.nodeName)) void snapshot.read({ verb: 'list', kind: 'Node' });
  return Promise.all(pods.map((pod) => engine.pod(pod)));
}

const isPausedOnPurpose = (workload: Workload): boolean =>
  workload.kind === 'Deployment' && Boolean(workload.spec?.paused) && !creationFailure(workload);

/** To wait its turn is what a queued Job is meant to do. It is stuck only if something more than that is found. */
const waitsItsTurn = ({ findings }: Diagnosis): boolean =>
  findings.every(({ cause, because = [] }) => because.every((root) => [cause, causes.QueueFull].includes(root.cause)));

async function diagnoseWorkloads(
  engine: Engine,
  { namespace, labels }: Selection,
  unchecked: Unchecked[],
): Promise<Diagnosis[]> {
  const { cluster } = engine;
  const lacking = await gather([...POD_MAKERS], async (kind): Promise<Workload[]> => {
    const listing = await cluster.list(kind, { namespace, keep: 'suspects' });
    if (listing.state === 'unknown')
      unchecked.push({
        check: 'lifecycle',
        resource: RESOURCES[kind].plural,
        reason: listing.reason,
        detail: listing.detail,
      });
    return itemsOf(listing).filter(
      (workload) =>
        (lacksPods(workload) || isQueued(workload)) &&
        !isPausedOnPurpose(workload) &&
        selects(labels ?? {}, templateOf(workload)?.metadata?.labels),
    );
  });
  const outermost = await gather(lacking, async (workload) => {
    const controller = controllerOf(workload);
    return [
      (controller?.kind === 'Deployment' &&
        valueOf(await cluster.get('Deployment', controller.name, workload.metadata.namespace))) ||
        workload,
    ];
  });
  return gather(uniqueBy(outermost, idOf), async (workload) => {
    const diagnosis = await engine.workload(workload);
    return isQueued(workload) && waitsItsTurn(diagnosis) ? [] : [diagnosis];
  });
}

async function diagnoseOthers(
  engine: Engine,
  { namespace, labels }: Selection,
  unchecked: Unchecked[],
): Promise<Diagnosis[]> {
  const suspects = await engine.suspects({ namespace, labels });
  unchecked.push(...suspects.unchecked);
  return gather(uniqueBy(suspects.objects, idOf), async (object) => [
    { ...(await engine.alone(object)), isBeyondPods: true },
  ]);
}

/** "Nothing is stuck" would be the wrong answer to a misspelt name. */
async function confirmScope({ cluster }: Engine, { namespace, node }: Selection): Promise<void> {
  for (const [kind, name] of [
    ['Namespace', namespace],
    ['Node', node],
  ] as const) {
    if (name === undefined) continue;
    const outcome = await cluster.get(kind, name);
    if (outcome.state === 'absent' && outcome.certainty === 'confirmed')
      throw new NotFound(`${RESOURCES[kind].plural} "${name}" not found`);
  }
}

/** Pending pods are the quickest to find and the slowest to diagnose, so a cluster's do not wait for the others. */
function partsOf({ namespace, node }: Selection): FieldRule[][] {
  if (node !== undefined) return [[['spec.nodeName', '=', node]]];
  return namespace === undefined ? [[PENDING], [NOT_PENDING]] : [[]];
}

const nameOf = ({ namespace, name, kind }: Ref): string => [namespace, name, kind].join(' ');

/** Everything in the selection that is stuck. */
export async function scan(engine: Engine, snapshot: Snapshot, selection: Selection): Promise<Survey<Fix>> {
  const { cluster } = engine;
  const { namespace, labels, node } = selection;
  const unchecked: Unchecked[] = [];
  const where = namespace === undefined ? 'pods' : `the pods of namespace ${namespace}`;
  let hasLooked = false as boolean;
  const pods = gather(partsOf(selection), async (fields) => {
    const listing = await cluster.essential.list('Pod', { namespace, labels, fields, keep: 'suspects' });
    if (listing.state === 'unknown' && listing.reason !== 'not-in-dump') throw unreadable(where, listing);
    // That a selection is empty in a part of the pods says nothing of the rest.
    const isWhole = labels || node ? isComplete(listing) : listing.state === 'found';
    if (isWhole || itemsOf(listing).length > 0) hasLooked = true;
    const suspects = itemsOf(listing).filter((pod) => isSuspect(pod, cluster.now));
    return diagnosePods(engine, snapshot, suspects);
  });
  const besides = node === undefined ? [diagnoseOthers, diagnoseWorkloads] : [];
  const found = await Promise.all([pods, ...besides.map((diagnose) => diagnose(engine, selection, unchecked))]);
  // A pod that starts during the scan can be in both parts.
  const latest = uniqueBy(found.flat().reverse(), ({ subject }) => nameOf(subject));
  const stuck = latest.filter((diagnosis) => diagnosis.stuck);
  if (stuck.length === 0) await confirmScope(engine, selection);
  if (stuck.length === 0 && !hasLooked)
    throw new UserError(
      `the dump does not have ${where}${labels ? ' with these labels' : ''}${node ? ` on node ${node}` : ''}`,
    );
  return { diagnoses: stuck.sort((a, b) => (nameOf(a.subject) < nameOf(b.subject) ? -1 : 1)), unchecked };
}

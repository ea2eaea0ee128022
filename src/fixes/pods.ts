import { Cluster } from '../cluster/cluster.ts';
import { eventsOf } from '../evidence/events.ts';
import { EVENT_LIFETIME } from '../kube/events.ts';
import type { Field } from '../kube/fields.ts';
import { fieldsOf } from '../kube/fields.ts';
import type { AnyObject, Pod, Ref } from '../kube/objects.ts';
import { controllerOf, isKind } from '../kube/objects.ts';
import type { Patch } from '../kube/patch.ts';
import { mergePatches } from '../kube/patch.ts';
import { allStatuses, isFinished } from '../kube/pods.ts';
import { elapsed } from '../kube/time.ts';
import { kubectl, target } from './command.ts';
import { lostFiles, stoppedPods } from './losses.ts';
import { asManaged } from './managed.ts';
import { patchCommand } from './patch.ts';
import type { Plan } from './plan.ts';
import { combine, explained } from './plan.ts';
import { planRecreation } from './recreate.ts';
import { setCommand } from './set-command.ts';

export async function planDeletion(cluster: Cluster, object: Ref | AnyObject): Promise<Plan> {
  const pods = 'metadata' in object && isKind(object, 'Pod') ? [object] : [];
  return combine(
    { commands: [kubectl`delete ${target(object)}`] },
    lostFiles(pods),
    await stoppedPods(cluster, pods, ''),
  );
}

/** A copy with the scheduler's nodeName would bypass the scheduler. Files on the node are a reason to stay there. */
async function staysOnNode(cluster: Cluster, pod: Pod): Promise<boolean> {
  if (pod.spec.volumes?.some(({ hostPath }) => hostPath)) return true;
  const events = await eventsOf(cluster, pod);
  const isComplete = (elapsed(pod.metadata.creationTimestamp, cluster.now) ?? Infinity) < EVENT_LIFETIME;
  return isComplete && events.length > 0 && !events.some(({ reason }) => reason === 'Scheduled');
}

/** Some releases copy a pod's security profiles into annotations, and refuse a pod in which the two differ. */
function withoutProfileCopies({ metadata }: Pod, change: Patch): Patch {
  const changed = fieldsOf(change).flatMap(({ path }) => path);
  const isStale = (key: string): boolean =>
    (key.includes('seccomp.security.alpha.kubernetes.io/') && changed.includes('seccompProfile')) ||
    (key.includes('apparmor.security.beta.kubernetes.io/') && changed.includes('appArmorProfile'));
  const stale = Object.keys(metadata.annotations ?? {}).filter(isStale);
  const annotations = Object.fromEntries(stale.map((key) => [key, null]));
  return stale.length > 0 ? mergePatches({ metadata: { annotations } }, change) : change;
}

async function recreatePod(cluster: Cluster, pod: Pod, change: Patch): Promise<Plan> {
  const isMoved = pod.spec.nodeName && !(await staysOnNode(cluster, pod));
  const spec = {
    ...(isMoved && { nodeName: null }),
    ...(pod.spec.ephemeralContainers && { ephemeralContainers: null }),
  };
  const copy = Object.keys(spec).length > 0 ? mergePatches({ spec }, change) : change;
  const plan = planRecreation(pod, Object.keys(copy).length > 0 ? copy : { status: null });
  return combine(plan, lostFiles([pod]), await stoppedPods(cluster, [pod], ''));
}

/** Deleting a pod that nothing owns would lose it. */
export function planReplacement(cluster: Cluster, pod: Pod): Promise<Plan> {
  return controllerOf(pod) ? planDeletion(cluster, pod) : recreatePod(cluster, pod, {});
}

export const planMove = (cluster: Cluster, pod: Pod): Promise<Plan> =>
  recreatePod(cluster, pod, { spec: { nodeName: null } });

/** A pod accepts a new image, further tolerations and new labels, and little else. */
const isMutable = ({ path: [part, field, , inContainer] }: Field): boolean =>
  part === 'metadata' || field === 'tolerations' || (/ontainers$/.test(field ?? '') && inContainer === 'image');

export async function planBarePod(cluster: Cluster, pod: Pod, patch: Patch): Promise<Plan> {
  const fields = fieldsOf(patch);
  // A container that may not restart would never run with the change.
  const isOver =
    isFinished(pod) ||
    (pod.spec.restartPolicy === 'Never' && allStatuses(pod).some(({ state }) => state?.terminated?.exitCode));
  if (!isOver && fields.every(isMutable))
    return asManaged(pod, setCommand(pod, pod.spec, patch) ?? patchCommand(pod, patch), patch);
  // The resize subresource is no way round this: while a container is down, the kubelet leaves the pod's own limit as it was.
  return combine(
    explained('A pod cannot be changed in this way, so the command recreates the pod.'),
    await recreatePod(cluster, pod, withoutProfileCopies(pod, patch)),
  );
}

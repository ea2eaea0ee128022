import type {
  AnyObject,
  Condition,
  CronJob,
  DaemonSet,
  Deployment,
  Job,
  Kind,
  KubeObject,
  LabelSelector,
  Pod,
  PodTemplate,
  StatefulSet,
  Workload,
} from './objects.ts';
import { controllerOf, holds, isBuiltIn } from './objects.ts';
import { DAY, elapsed } from './time.ts';

export const WORKLOAD_KINDS = [
  'Deployment',
  'ReplicaSet',
  'StatefulSet',
  'DaemonSet',
  'Job',
  'CronJob',
] as const satisfies Kind[];

export function isWorkloadKind(kind: string): kind is Workload['kind'] {
  return (WORKLOAD_KINDS as readonly string[]).includes(kind);
}

export function isWorkload(object: AnyObject): object is Workload {
  return isBuiltIn(object) && isWorkloadKind(object.kind);
}

const jobSpecOf = ({ spec }: CronJob): Job['spec'] | undefined => spec?.jobTemplate.spec;

export function templateOf(workload: Workload): PodTemplate | undefined {
  return workload.kind === 'CronJob' ? jobSpecOf(workload)?.template : workload.spec?.template;
}

export function selectorOf(workload: Workload): LabelSelector | undefined {
  return workload.kind === 'CronJob' ? undefined : workload.spec?.selector;
}

export function isControlledBy(object: KubeObject, owner: KubeObject): boolean {
  const controller = controllerOf(object);
  if (controller?.kind !== owner.kind || controller.name !== owner.metadata.name) return false;
  return !controller.uid || !owner.metadata.uid || controller.uid === owner.metadata.uid;
}

/** The Deployment's name, from its ReplicaSet's, which is that name and the template's hash. */
export function deploymentNameOf(pod: Pod): string | undefined {
  const controller = controllerOf(pod);
  const suffix = `-${pod.metadata.labels?.['pod-template-hash'] ?? ''}`;
  return controller?.kind === 'ReplicaSet' && controller.name.endsWith(suffix)
    ? controller.name.slice(0, -suffix.length)
    : undefined;
}

/** Whether `other` is from another revision of the pod's own Deployment. */
export function isOtherRevision(pod: Pod, other: Pod): boolean {
  const deployment = deploymentNameOf(pod);
  const sameDeployment =
    deployment !== undefined &&
    deployment === deploymentNameOf(other) &&
    pod.metadata.namespace === other.metadata.namespace;
  return sameDeployment && controllerOf(pod)?.name !== controllerOf(other)?.name;
}

export function desiredReplicas(workload: Workload): number {
  switch (workload.kind) {
    case 'DaemonSet':
      return workload.status?.desiredNumberScheduled ?? 0;
    case 'CronJob':
      return jobSpecOf(workload)?.parallelism ?? 1;
    case 'Job': {
      const { parallelism = 1, completions, suspend } = workload.spec ?? {};
      if (suspend || holds(workload, 'Complete') || jobFailure(workload)) return 0;
      return Math.min(parallelism, (completions ?? parallelism) - (workload.status?.succeeded ?? 0));
    }
    default:
      return workload.spec?.replicas ?? 1;
  }
}

/** The condition in which a Deployment or ReplicaSet keeps the API server's refusal of a pod, or of the new ReplicaSet. */
export function creationFailure(workload: Workload): Condition | undefined {
  const conditions: Condition[] = (workload.kind === 'CronJob' ? undefined : workload.status?.conditions) ?? [];
  return (
    conditions.find(({ status, reason }) => status === 'False' && reason === 'ReplicaSetCreateError') ??
    conditions.find(({ type, status }) => type === 'ReplicaFailure' && status === 'True')
  );
}

/** `FailureTarget` comes first, while the Job's pods are being stopped. */
export function jobFailure({ status }: Job): Condition | undefined {
  return status?.conditions?.findLast(
    (each) => ['Failed', 'FailureTarget'].includes(each.type) && each.status === 'True',
  );
}

/** Whether the controller has fewer pods than it should have made by now. */
export function lacksPods(workload: Workload): boolean {
  if (workload.metadata.deletionTimestamp) return false;
  switch (workload.kind) {
    case 'CronJob':
      return false;
    case 'DaemonSet':
      return (
        (workload.status?.currentNumberScheduled ?? 0) < desiredReplicas(workload) ||
        !workload.status?.observedGeneration
      );
    case 'Job':
      return (workload.status?.active ?? 0) < desiredReplicas(workload);
    case 'Deployment':
      return (
        creationFailure(workload) !== undefined || (workload.status?.updatedReplicas ?? 0) < desiredReplicas(workload)
      );
    default:
      return (workload.status?.replicas ?? 0) < desiredReplicas(workload);
  }
}

export const QUEUE_LABEL = 'kueue.x-k8s.io/queue-name';

/** A Job that is suspended because it waits in a batch queue, and not because someone has paused it. */
export function isQueued(workload: Workload): boolean {
  if (workload.kind !== 'Job' || workload.metadata.deletionTimestamp) return false;
  return Boolean(workload.spec?.suspend) && workload.metadata.labels?.[QUEUE_LABEL] !== undefined;
}

/** The rolling update leaves the pods below the partition at the old revision, even when they are deleted. */
export function partitionFor(workload: Workload | undefined, pod: Pod): number | undefined {
  if (workload?.kind !== 'StatefulSet') return undefined;
  const partition = workload.spec?.updateStrategy?.rollingUpdate?.partition ?? 0;
  const ordinal = Number(pod.metadata.name.slice(workload.metadata.name.length + 1) || NaN);
  const index = ordinal - (workload.spec?.ordinals?.start ?? 0);
  return index < partition ? index : undefined;
}

/** How many of its pods have an earlier template. */
export function outdatedReplicas(workload: StatefulSet | DaemonSet): number {
  if (workload.kind === 'StatefulSet') {
    const { updateRevision, replicas = 0, updatedReplicas = 0 } = workload.status ?? {};
    return updateRevision ? replicas - updatedReplicas : 0;
  }
  return (workload.status?.currentNumberScheduled ?? 0) - (workload.status?.updatedNumberScheduled ?? 0);
}

/** A DaemonSet that starts a node's new pod beside the old one. Its status does not show if that pod is refused. */
export function isSurging(workload: Workload): boolean {
  if (workload.kind !== 'DaemonSet' || workload.spec?.updateStrategy?.type === 'OnDelete') return false;
  // An old controller leaves the status as it was while its new pods are refused.
  const isBehind = (workload.status?.observedGeneration ?? Infinity) < (workload.metadata.generation ?? 0);
  const surge = parseInt(String(workload.spec?.updateStrategy?.rollingUpdate?.maxSurge));
  return surge > 0 && (isBehind || outdatedReplicas(workload) > 0);
}

/** Within the last day. */
export function hasFailedLately(job: Job, now: number | undefined): boolean {
  return !job.metadata.deletionTimestamp && (elapsed(jobFailure(job)?.lastTransitionTime, now) ?? Infinity) < DAY;
}

/** Whether a scan must look at the workload. */
export function isSuspectWorkload(workload: Workload, now: number | undefined): boolean {
  if (lacksPods(workload) || isQueued(workload) || workload.metadata.deletionTimestamp) return true;
  if (workload.kind === 'Job') return hasFailedLately(workload, now);
  if (workload.kind === 'Deployment') return !isRolledOut(workload);
  if (isSurging(workload)) return true;
  return (workload.kind === 'StatefulSet' || workload.kind === 'DaemonSet') && outdatedReplicas(workload) > 0;
}

/** The test of `kubectl rollout status`. A Job is done when it has completed. */
export function isRolledOut(workload: Workload): boolean {
  if (workload.kind === 'Job') return holds(workload, 'Complete');
  if (workload.kind === 'CronJob') return !workload.status?.active?.length;
  if ((workload.status?.observedGeneration ?? 0) < (workload.metadata.generation ?? 0)) return false;
  const desired = desiredReplicas(workload);
  switch (workload.kind) {
    case 'DaemonSet': {
      const updated =
        workload.spec?.updateStrategy?.type === 'OnDelete' || (workload.status?.updatedNumberScheduled ?? 0) >= desired;
      return updated && (workload.status?.numberAvailable ?? 0) >= desired;
    }
    case 'StatefulSet': {
      const strategy = workload.spec?.updateStrategy;
      const toUpdate = strategy?.type === 'OnDelete' ? 0 : desired - (strategy?.rollingUpdate?.partition ?? 0);
      return (workload.status?.updatedReplicas ?? 0) >= toUpdate && (workload.status?.readyReplicas ?? 0) >= desired;
    }
    case 'Deployment': {
      const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = workload.status ?? {};
      return updatedReplicas >= desired && replicas <= updatedReplicas && availableReplicas >= updatedReplicas;
    }
    default:
      return (workload.status?.availableReplicas ?? 0) >= desired;
  }
}

/** A pod as the workload's controller would submit it, before the API server's defaults. */
export function podFromTemplate(workload: Workload, name: string): Pod {
  const template = templateOf(workload);
  const { namespace, uid = '' } = workload.metadata;
  const owner = {
    apiVersion: workload.apiVersion ?? '',
    kind: workload.kind,
    name: workload.metadata.name,
    uid,
    controller: true,
  };
  return {
    kind: 'Pod',
    metadata: { ...template?.metadata, name, namespace, ownerReferences: [owner] },
    spec: template?.spec ?? { containers: [] },
  };
}

export function withTemplate<Kind extends Workload>(workload: Kind, template: PodTemplate): Kind {
  const copy = structuredClone(workload);
  Object.assign((copy.kind === 'CronJob' ? jobSpecOf(copy) : copy.spec) ?? {}, { template });
  return copy;
}

/** How many of its pods a Deployment's rolling update may stop before a new one is Ready. */
export function mayStop(deployment: Deployment): number {
  const { maxUnavailable = '25%', maxSurge = '25%' } = deployment.spec?.strategy?.rollingUpdate ?? {};
  const amount = parseInt(String(maxUnavailable));
  const pods = String(maxUnavailable).endsWith('%') ? Math.floor((desiredReplicas(deployment) * amount) / 100) : amount;
  return parseInt(String(maxSurge)) > 0 ? pods : Math.max(1, pods);
}

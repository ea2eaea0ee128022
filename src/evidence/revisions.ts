import { Cluster, itemsOf } from '../cluster/cluster.ts';
import { valueAt } from '../kube/fields.ts';
import type {
  AnyObject,
  Container,
  DaemonSet,
  Deployment,
  Pod,
  PodTemplate,
  StatefulSet,
  Workload,
} from '../kube/objects.ts';
import { namespaceOf } from '../kube/objects.ts';
import { allContainers, isReady } from '../kube/pods.ts';
import { isControlledBy, selectorOf } from '../kube/workloads.ts';
import type { HelmRelease } from './managers.ts';
import { podsOf } from './members.ts';
import { ownerOf } from './owners.ts';

/** One template that a workload has had. */
export interface Revision {
  number: number;
  template: PodTemplate;
  created: string | undefined;
  /** Its pods' value of the hash label. */
  hash: string | undefined;
  /** Undefined where it has no pods left to tell. */
  works: boolean | undefined;
  readyPods: number;
}

export type Rolling = Deployment | StatefulSet | DaemonSet;

export const isRolling = (workload: Workload | undefined): workload is Rolling =>
  ['Deployment', 'StatefulSet', 'DaemonSet'].includes(workload?.kind ?? '');

const REVISION = 'deployment.kubernetes.io/revision';

async function ofDeployment(cluster: Cluster, deployment: Deployment): Promise<Revision[]> {
  const sets = await cluster.list('ReplicaSet', { namespace: namespaceOf(deployment), labels: selectorOf(deployment) });
  return itemsOf(sets)
    .filter((set) => isControlledBy(set, deployment))
    .map(({ metadata, spec, status }) => ({
      number: Number(metadata.annotations?.[REVISION] ?? 0),
      template: spec?.template ?? {},
      created: metadata.creationTimestamp,
      hash: metadata.labels?.['pod-template-hash'],
      works: status?.replicas ? Boolean(status.readyReplicas) : undefined,
      readyPods: status?.readyReplicas ?? 0,
    }));
}

async function ofControllerRevisions(cluster: Cluster, workload: StatefulSet | DaemonSet): Promise<Revision[]> {
  const [revisions, pods] = await Promise.all([
    cluster.list('ControllerRevision', { namespace: namespaceOf(workload), labels: selectorOf(workload) }),
    podsOf(cluster, workload),
  ]);
  return itemsOf(revisions)
    .filter((revision) => isControlledBy(revision, workload))
    .map(({ metadata, revision, data }) => {
      const hash = workload.kind === 'StatefulSet' ? metadata.name : metadata.labels?.['controller-revision-hash'];
      const own = itemsOf(pods).filter((pod) => hashOf(pod) === hash);
      const { metadata: marks, spec } = (valueAt(data, ['spec', 'template']) ?? {}) as PodTemplate;
      const works = own.length > 0 ? own.some(isReady) : undefined;
      return {
        number: revision,
        template: { metadata: marks, spec },
        created: metadata.creationTimestamp,
        hash,
        works,
        readyPods: own.filter(isReady).length,
      };
    });
}

export const hashOf = ({ metadata: { labels = {} } }: Pod): string | undefined =>
  labels['pod-template-hash'] ?? labels['controller-revision-hash'];

export const mayHaveChanged = ({ kind, metadata: { annotations, generation } }: Rolling): boolean =>
  kind === 'Deployment' ? annotations?.[REVISION] !== '1' : generation !== 1;

/** Newest first. A workload whose template has never changed costs no request. */
export async function revisionsOf(cluster: Cluster, workload: Rolling): Promise<Revision[]> {
  if (!mayHaveChanged(workload)) return [];
  const revisions = await (workload.kind === 'Deployment'
    ? ofDeployment(cluster, workload)
    : ofControllerRevisions(cluster, workload));
  return revisions.filter(({ number, template }) => number > 0 && template.spec).sort((a, b) => b.number - a.number);
}

/** The revision to go back to: one whose pods are Ready, or else the last that is not seen to fail. */
export function lastGood(earlier: Revision[]): Revision | undefined {
  return earlier.find(({ works }) => works) ?? earlier.find(({ works }) => works === undefined);
}

export async function releaseRecords(cluster: Cluster, { name, namespace }: HelmRelease): Promise<AnyObject[]> {
  const labels = { matchLabels: { owner: 'helm', name } };
  return itemsOf(await cluster.listObjects({ kind: 'Secret' }, { namespace, labels, keep: 'metadata' }));
}

/** Helm writes a release's Secret just before it applies the release, so the one before that is the one to go back to. */
export async function releaseRevisionBefore(
  cluster: Cluster,
  release: HelmRelease,
  time: string | undefined,
): Promise<number | undefined> {
  if (!time) return undefined;
  const versions = (await releaseRecords(cluster, release))
    .filter(({ metadata }) => (metadata.creationTimestamp ?? '') <= time)
    .map(({ metadata }) => Number(metadata.labels?.version));
  return versions.sort((a, b) => b - a)[1];
}

/** The container as it was in the last good revision of the pod's workload. */
export async function earlierContainer(cluster: Cluster, pod: Pod, name: string): Promise<Container | undefined> {
  const { workload } = await ownerOf(cluster, pod);
  const [, ...earlier] = isRolling(workload) ? await revisionsOf(cluster, workload) : [];
  const spec = lastGood(earlier)?.template.spec;
  return spec && allContainers(spec).find((container) => container.name === name);
}

import type { Cluster, Listing } from '../../cluster/cluster.ts';
import { isComplete, itemsOf } from '../../cluster/cluster.ts';
import type { FieldRule } from '../../cluster/query.ts';
import { UNFINISHED } from '../../cluster/query.ts';
import { groupBy, memoize } from '../../collections.ts';
import type { Node, Pod } from '../../kube/objects.ts';
import { isSameObject, namespaceOf } from '../../kube/objects.ts';
import { isTerminating } from '../../kube/pods.ts';

/** The other pods, as far as they are known. Each node's array lasts for the run, so sums over it can be kept. */
export interface PodsByNode {
  placed: Map<string, Pod[]>;
  /** Those that the scheduler keeps room for, and that this pod does not outrank. */
  nominated: Map<string, Pod[]>;
  /** Whether every pod on the nodes that were asked for is known. */
  isComplete: boolean;
  /** Whether every pod of the pod's own namespace is known, on any node. */
  hasNamespace: boolean;
}

export const NO_PODS_READ: PodsByNode = {
  placed: new Map(),
  nominated: new Map(),
  isComplete: false,
  hasNamespace: false,
};

const NO_PODS: Pod[] = [];

export function podsOn({ placed, nominated }: PodsByNode, { metadata: { name } }: Node): Pod[] {
  const [there, coming] = [placed.get(name) ?? NO_PODS, nominated.get(name)];
  return coming ? [...there, ...coming] : there;
}

export function without(podsByNode: PodsByNode, leaves: (pod: Pod) => boolean): PodsByNode {
  const placed = new Map(podsByNode.placed);
  for (const [name, pods] of placed)
    if (pods.some(leaves))
      placed.set(
        name,
        pods.filter((pod) => !leaves(pod)),
      );
  return { ...podsByNode, placed };
}

interface Placement {
  placed: Map<string, Pod[]>;
  unplaced: Pod[];
}

const byPlacement = memoize((pods: Pod[]): Placement => {
  const placed: Map<string, Pod[]> = groupBy(pods, ({ spec }) => spec.nodeName ?? '');
  const unplaced = placed.get('') ?? [];
  placed.delete('');
  return { placed, unplaced };
});

const byNamespace = memoize((placed: Map<string, Pod[]>) => groupBy([...placed.values()].flat(), namespaceOf));

export const placedIn = ({ placed }: PodsByNode, namespace: string): Pod[] =>
  byNamespace(placed).get(namespace) ?? NO_PODS;

const list = (cluster: Cluster, fields: FieldRule[], namespace?: string): Promise<Listing<Pod>> =>
  cluster.list('Pod', { namespace, fields: [...fields, ...UNFINISHED], keep: 'placement' });

export const readNode = (cluster: Cluster, name: string): Promise<Listing<Pod>> =>
  list(cluster, [['spec.nodeName', '=', name]]);

function podsByNodeOf(
  pod: Pod,
  { placed, unplaced }: Placement,
  isComplete: boolean,
  hasNamespace: boolean,
): PodsByNode {
  const goesFirst = (other: Pod): boolean =>
    Boolean(other.status?.nominatedNodeName) &&
    (other.spec.priority ?? 0) >= (pod.spec.priority ?? 0) &&
    !isSameObject(other, pod);
  const nominated = groupBy(unplaced.filter(goesFirst), ({ status }) => status?.nominatedNodeName ?? '');
  const podsByNode = { placed, nominated, isComplete, hasNamespace };
  // A manifest's pod takes the place of the one that has its name.
  const twin = pod.metadata.uid
    ? undefined
    : placedIn(podsByNode, namespaceOf(pod)).find((other) => isSameObject(other, pod));
  return twin ? without(podsByNode, (other) => other === twin) : podsByNode;
}

export async function withNominated(
  cluster: Cluster,
  pod: Pod,
  { placed, isComplete, hasNamespace }: PodsByNode,
): Promise<PodsByNode> {
  return podsByNodeOf(pod, { placed, unplaced: itemsOf(await readNode(cluster, '')) }, isComplete, hasNamespace);
}

/** The pods on the named nodes, or on all. Where that is denied, the pod's own namespace gives a lower bound. */
export async function readPodsByNode(cluster: Cluster, pod: Pod, names?: string[]): Promise<PodsByNode> {
  const listings = await Promise.all((names ?? []).map((name) => readNode(cluster, name)));
  if (names && (names.length === 0 || listings.some(isComplete))) {
    const placed = new Map(names.map((name, index) => [name, itemsOf(listings[index])]));
    const known = podsByNodeOf(pod, { placed, unplaced: [] }, listings.every(isComplete), false);
    // Room is kept for a pod while those that it has preempted leave.
    const mayBeKept = listings.some((listing) => itemsOf(listing).some(isTerminating));
    return mayBeKept ? withNominated(cluster, pod, known) : known;
  }
  const all = await list(cluster, []);
  if (isComplete(all)) return podsByNodeOf(pod, byPlacement(itemsOf(all)), true, true);
  const own = await list(cluster, [], namespaceOf(pod));
  return podsByNodeOf(pod, byPlacement(itemsOf(all.state === 'found' ? all : own)), false, isComplete(own));
}

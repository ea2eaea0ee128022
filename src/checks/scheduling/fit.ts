import type { Cluster } from '../../cluster/cluster.ts';
import { absenceIn, itemsOf, valueOf } from '../../cluster/cluster.ts';
import { groupBy, memoize } from '../../collections.ts';
import type { Context } from '../../evidence/context.ts';
import type { Node, Pod } from '../../kube/objects.ts';
import { unmetByNode, wantsNode } from '../../kube/selectors.ts';
import type { CycleState, Rejection } from './filter.ts';
import { nameOf } from './filter.ts';
import { FILTERS, KUBELET_FILTERS } from './filters/index.ts';
import { hardSpread } from './filters/pod-topology-spread.ts';
import { antiAffinityTermsIn, needsNamespaceLabels, termsOf } from './pod-terms.ts';
import { NO_PODS_READ, readPodsByNode, withNominated } from './pods-by-node.ts';
import { readResourceClaims } from './resource-claims.ts';
import { readStorage } from './storage.ts';

/** Beyond this many nodes, one list of all pods costs less than a list for each. */
const MOST_NODE_READS = 100;
const MOST_OUTSIDERS = 10;

export interface NodeResult {
  node: Node;
  rejections: Rejection[];
}

export interface FilterResults {
  state: CycleState;
  fits: NodeResult[];
}

export function runFilters(state: CycleState, nodes: Node[]): NodeResult[] {
  const tests = (state.pod.spec.nodeName ? KUBELET_FILTERS : FILTERS).flatMap((filter) => filter(state) ?? []);
  return nodes.map((node) => {
    const rejections: Rejection[] = [];
    for (const test of tests) for (const rejection of test(node)) rejections.push(rejection);
    return { node, rejections };
  });
}

/** The number of causes in the way. A reserved node is a little further than another. */
export function distanceOf({ rejections }: NodeResult): number {
  if (rejections.some(({ isOffLimits }) => isOffLimits)) return Number.MAX_SAFE_INTEGER;
  const distinct = rejections.length > 1 ? new Set(rejections.map(({ cause }) => cause)).size : rejections.length;
  return distinct + (rejections.some(({ isReserved }) => isReserved) ? 0.5 : 0);
}

export const effortOf = ({ node, rejections }: NodeResult): number =>
  rejections.reduce((total, rejection) => total + (rejection.effort?.(node) ?? 1), 0);

function tiersOf(state: CycleState, nodes: Node[]): Node[][] {
  const tiers = [...groupBy(runFilters(state, nodes), distanceOf)].sort(([a], [b]) => a - b);
  return tiers.map(([, fits]) => fits.map(({ node }) => node));
}

/** The nodes that the pod asks for or, if there are none, those that come closest. */
function candidatesIn(state: CycleState): Node[] {
  const { spec } = state.pod;
  if (spec.nodeName) return state.nodes.filter((node) => nameOf(node) === spec.nodeName);
  const inside = state.nodes.filter((node) => wantsNode(spec, node));
  if (inside.length > 0) return inside;
  // A pod that is tied to one node by name has no use for another.
  const isPinned = state.nodes
    .slice(0, 1)
    .some((node) => unmetByNode(spec, node).some(({ key }) => key === 'metadata.name'));
  return runFilters(state, state.nodes)
    .map((fit) => ({ node: fit.node, distance: distanceOf(fit), effort: effortOf(fit) }))
    .sort((a, b) => a.distance - b.distance || a.effort - b.effort)
    .slice(0, isPinned ? 1 : MOST_OUTSIDERS)
    .map(({ node }) => node);
}

/** The candidates whose pods are worth reading one node at a time. Undefined if there are too many. */
function shortlist(state: CycleState, candidates: Node[]): Node[] | undefined {
  if (candidates.length <= MOST_NODE_READS) return candidates;
  const chosen: Node[] = [];
  for (const tier of tiersOf(state, candidates)) {
    if (chosen.length + tier.length > MOST_NODE_READS) break;
    chosen.push(...tier);
  }
  return chosen.length > 0 ? chosen : undefined;
}

const byName = memoize((nodes: Node[]) => nodes.toSorted((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1)));

/** Everything but the other pods. Undefined if the nodes cannot be read. */
export async function readCycleState(context: Context): Promise<CycleState | undefined> {
  const { cluster, optional, pod } = context;
  const listing = await cluster.list('Node');
  if (listing.state === 'unknown') return undefined;
  const { runtimeClassName } = pod.spec;
  const [storage, claims, runtimeClass] = await Promise.all([
    readStorage(context),
    readResourceClaims(cluster, pod),
    runtimeClassName ? optional.get('RuntimeClass', runtimeClassName).then(valueOf) : undefined,
  ]);
  const resourceClaims = claims.flatMap(({ claim }) => valueOf(claim) ?? []);
  return { pod, nodes: byName(listing.value), podsByNode: NO_PODS_READ, storage, resourceClaims, runtimeClass };
}

/** Adds the pods on the given nodes, or on all. */
export async function withPods(cluster: Cluster, state: CycleState, nodes?: Node[]): Promise<CycleState> {
  const { pod } = state;
  const podsByNode = await readPodsByNode(cluster, pod, nodes?.map(nameOf));
  const terms = [
    ...termsOf(pod, 'podAffinity'),
    ...termsOf(pod, 'podAntiAffinity'),
    ...antiAffinityTermsIn(podsByNode).map(({ term }) => term),
  ];
  const listing = terms.some(needsNamespaceLabels) ? await cluster.list('Namespace', { keep: 'metadata' }) : undefined;
  const labels = itemsOf(listing).map(({ metadata }) => [metadata.name, metadata.labels] as const);
  return { ...state, podsByNode, namespaces: listing && absenceIn(listing) && new Map(labels) };
}

/** Whether pods on other nodes than the candidates can keep the pod off those. */
export const looksAround = (pod: Pod): boolean =>
  [hardSpread(pod), termsOf(pod, 'podAffinity'), termsOf(pod, 'podAntiAffinity')].flat().length > 0;

/** Runs the filters on the candidates, reading no more pods than that takes, unless told to read them all. */
export async function findNodesThatFit(cluster: Cluster, bare: CycleState, readsAll = false): Promise<FilterResults> {
  const candidates = candidatesIn(bare);
  const few = readsAll || looksAround(bare.pod) ? undefined : shortlist(bare, candidates);
  const state = await withPods(cluster, bare, few);
  return { state, fits: runFilters(state, few ?? candidates) };
}

/** The same nodes, less the room that is kept for pods whose victims have already left. */
export async function mindingNominated(cluster: Cluster, { state, fits }: FilterResults): Promise<FilterResults> {
  const minding = { ...state, podsByNode: await withNominated(cluster, state.pod, state.podsByNode) };
  return {
    state: minding,
    fits: runFilters(
      minding,
      fits.map(({ node }) => node),
    ),
  };
}

export const feasibleNodes = (fits: NodeResult[]): Node[] =>
  fits.filter(({ rejections }) => rejections.length === 0).map(({ node }) => node);

/** The nodes that nothing known keeps the pod off. Undefined if the nodes are unknown. */
export async function fittingNodes(context: Context): Promise<Node[] | undefined> {
  const state = await readCycleState(context);
  return state && feasibleNodes((await findNodesThatFit(context.cluster, state)).fits);
}

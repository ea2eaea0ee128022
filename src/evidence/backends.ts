import type { Certainty, Cluster, Listing } from '../cluster/cluster.ts';
import { absenceIn, itemsOf } from '../cluster/cluster.ts';
import { UNFINISHED } from '../cluster/query.ts';
import type { EndpointSlice } from '../kube/endpoints.ts';
import { SERVICE_NAME_LABEL } from '../kube/endpoints.ts';
import { builtInKind } from '../kube/kinds.ts';
import type { DaemonSet, Deployment, Labels, Pod, Ref, Service, StatefulSet } from '../kube/objects.ts';
import { namespaceOf, refFrom } from '../kube/objects.ts';
import { isReady } from '../kube/pods.ts';
import { isPrinted } from '../kube/printed.ts';
import { selects } from '../kube/selectors.ts';
import { templateOf } from '../kube/workloads.ts';
import type { ObjectContext } from './context.ts';
import type { Evidence } from './evidence.ts';
import { seenIn } from './evidence.ts';

/** What is behind a Service. */
export interface Backends {
  /** The pods that its selector matches. Undefined if it has none, or they are not known. */
  pods?: Pod[];
  /** One ready endpoint. */
  endpoint?: { ip?: string; port?: number };
  /** Set only if it is known to have no ready endpoint. */
  noEndpoint?: { certainty: Certainty; evidence: Evidence };
}

export const hasSelector = ({ spec }: Service): boolean => Object.keys(spec?.selector ?? {}).length > 0;

/** Whether a pod with these labels, in the Service's namespace, is behind it. */
export const serves = (service: Service, labels: Labels | undefined): boolean =>
  hasSelector(service) && selects({ matchLabels: service.spec?.selector }, labels);

export function slicesOf(cluster: Cluster, service: Service): Promise<Listing<EndpointSlice>> {
  const labels = { matchLabels: { [SERVICE_NAME_LABEL]: service.metadata.name } };
  return cluster.list('EndpointSlice', { namespace: namespaceOf(service), labels });
}

export async function backendsOf({ cluster, optional }: ObjectContext, service: Service): Promise<Backends> {
  if (service.spec?.type === 'ExternalName') return {};
  const namespace = namespaceOf(service);
  const labels = { matchLabels: service.spec?.selector };
  const [slices, listing] = await Promise.all([
    // Pods tell as much, and `cluster-info dump` has those but no slices.
    slicesOf(hasSelector(service) ? optional : cluster, service),
    hasSelector(service) ? cluster.list('Pod', { namespace, labels, fields: UNFINISHED }) : undefined,
  ]);
  const pods = listing && (absenceIn(listing) || itemsOf(listing).length > 0) ? itemsOf(listing) : undefined;
  const [slice] = itemsOf(slices);
  const endpoints = itemsOf(slices).flatMap((each) => each.endpoints ?? []);
  const ready = endpoints.find(({ conditions }) => conditions?.ready !== false);
  if (ready)
    return {
      pods,
      endpoint: { ip: endpoints.length === 1 ? ready.addresses[0] : undefined, port: slice?.ports?.[0]?.port },
    };
  const isServing = (pod: Pod): boolean =>
    isReady(pod) || Boolean(service.spec?.publishNotReadyAddresses && pod.status?.podIP);
  // A slice from pasted text stands for all the endpoints of its Service.
  const certainty = (isPrinted(slice) ? 'confirmed' : absenceIn(slices)) ?? (listing && absenceIn(listing));
  if (!certainty || pods?.some(isServing)) return { pods };
  const text = `no ready endpoint${endpoints.length > 0 ? ` among ${endpoints.length}` : ''}`;
  return { pods, noEndpoint: { certainty, evidence: seenIn(slice ?? service, text) } };
}

/** The workloads that can stand behind a Service. */
export async function workloadsIn(
  cluster: Cluster,
  namespace: string,
): Promise<(Deployment | StatefulSet | DaemonSet)[]> {
  const [servers, daemonSets] = await Promise.all([
    serverWorkloads(cluster, namespace),
    cluster.list('DaemonSet', { namespace }),
  ]);
  return [...servers, ...itemsOf(daemonSets)];
}

/** Those that a database may run in. */
export async function serverWorkloads(cluster: Cluster, namespace: string): Promise<(Deployment | StatefulSet)[]> {
  const [deployments, statefulSets] = await Promise.all([
    cluster.list('Deployment', { namespace }),
    cluster.list('StatefulSet', { namespace }),
  ]);
  return [...itemsOf(deployments), ...itemsOf(statefulSets)];
}

/** Those whose pods the Service selects, or would if they had any. */
export async function workloadsBehind(
  cluster: Cluster,
  service: Service,
): Promise<(Deployment | StatefulSet | DaemonSet)[]> {
  const workloads = await workloadsIn(cluster, namespaceOf(service));
  return workloads.filter((each) => serves(service, templateOf(each)?.metadata?.labels));
}

/** An operator decides which pods carry the labels that its Service selects, such as that of a database's primary. */
export function operatorOf(service: Service): Ref | undefined {
  const owner = service.metadata.ownerReferences?.find((each) => !builtInKind(each));
  return owner && refFrom(owner, namespaceOf(service));
}

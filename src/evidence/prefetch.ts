// Reads that are started before they are known to be needed, so that they share a round trip.
import { itemsOf } from '../cluster/cluster.ts';
import { isCredential } from '../kube/credentials.ts';
import type { Container, Pod } from '../kube/objects.ts';
import { namespaceOf } from '../kube/objects.ts';
import { allContainers } from '../kube/pods.ts';
import { hostsInVariable } from '../kube/service-hosts.ts';
import { availabilityOf } from './availability.ts';
import { serverWorkloads } from './backends.ts';
import { claimedVolumes } from './claims.ts';
import { addressesInCommand } from './command-addresses.ts';
import type { Context } from './context.ts';
import { managerOf } from './managers.ts';
import { podsOf } from './members.ts';
import { ownerOf, sourceOf } from './owners.ts';
import { isRolling, mayHaveChanged, releaseRecords, revisionsOf } from './revisions.ts';

/** The pod's workload, at which fixes are aimed, and what it takes to compare its revisions and to roll it out. */
export function prefetchOwner({ optional, pod, showsFixes }: Context): void {
  const source = sourceOf(pod);
  if (source.kind === 'Pod') return;
  optional.prefetch(async (cluster) => {
    if (!showsFixes) return cluster.getObject(source);
    const [{ workload }, quotas] = await Promise.all([
      ownerOf(cluster, pod),
      // A rolling update adds a pod before it takes one away.
      source.kind === 'Deployment' ? cluster.list('ResourceQuota', { namespace: namespaceOf(pod) }) : undefined,
    ]);
    if (!isRolling(workload)) return undefined;
    const manager = managerOf(workload);
    return Promise.all([
      revisionsOf(cluster, workload),
      manager?.tool === 'Helm' && mayHaveChanged(workload) && releaseRecords(cluster, manager),
      (itemsOf(quotas).length > 0 || availabilityOf(workload)?.readyPods) && podsOf(cluster, workload),
    ]);
  });
}

/** What could refuse a change to the pod's spec. */
export function prefetchAdmission({ optional, pod, showsFixes }: Context): void {
  if (!showsFixes) return;
  const namespace = namespaceOf(pod);
  optional.prefetch((cluster) =>
    Promise.all([
      cluster.list('LimitRange', { namespace }),
      cluster.list('ResourceQuota', { namespace }),
      cluster.get('Namespace', namespace),
    ]),
  );
}

/** What a ConfigMap or Secret holds is not known yet, so it may be anything. */
const mayNameHost = ({ spec }: Pod, { env = [], envFrom = [], command = [], args = [] }: Container): boolean =>
  envFrom.length > 0 ||
  (spec.volumes ?? []).some(({ configMap }) => configMap) ||
  env.some(({ name, value = 'host' }) => hostsInVariable(name, value).length > 0) ||
  addressesInCommand([...command, ...args].join(' ')).length > 0;

const mayLogIn = ({ env = [], envFrom = [] }: Container): boolean =>
  envFrom.some(({ secretRef }) => secretRef) || env.some(({ name }) => isCredential(name, 'value'));

/** Along with a container's log, the first step of each trail that has two: to a claim's volume, or to a Service's pods. */
export function prefetchForClues({ optional, pod, showsFixes }: Context, name: string): void {
  const container = allContainers(pod.spec).find((each) => each.name === name);
  if (!container || !showsFixes) return;
  const namespace = namespaceOf(pod);
  optional.prefetch((cluster) =>
    Promise.all([
      claimedVolumes(cluster, pod),
      (mayNameHost(pod, container) || mayLogIn(container)) && cluster.list('Service', { namespace }),
      mayLogIn(container) && serverWorkloads(cluster, namespace),
    ]),
  );
}

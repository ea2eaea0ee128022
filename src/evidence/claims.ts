import type { Cluster, Listing, Outcome } from '../cluster/cluster.ts';
import { itemsOf, valueOf } from '../cluster/cluster.ts';
import { UNFINISHED } from '../cluster/query.ts';
import type { Claim, PersistentVolume, Pod, Quantities, StatefulSet, StorageClass, Volume } from '../kube/objects.ts';
import { conditionOf, namespaceOf } from '../kube/objects.ts';
import { formatQuantity, isQuantity, UNIT } from '../kube/quantity.ts';
import type { Quota, Shortfall } from '../kube/quota.ts';
import { claimUsage, shortfalls } from '../kube/quota.ts';
import { claimNameOf, claimNamesOf, classNameOf, defaultClass, isBound, isFromTemplate } from '../kube/storage.ts';
import { only } from './members.ts';
import { isUnlisted } from './names.ts';

/** The other pods that have a node and use the claim. */
export async function otherUsersOf(cluster: Cluster, pod: Pod, claim: string): Promise<Listing<Pod>> {
  const pods = await cluster.list('Pod', { namespace: namespaceOf(pod), fields: UNFINISHED });
  const uses = (other: Pod): boolean =>
    other.metadata.name !== pod.metadata.name && Boolean(other.spec.nodeName) && claimNamesOf(other).includes(claim);
  return only(pods, uses);
}

/** One of a pod's volumes, followed to its claim and on to the claim's volume or class. */
export interface ClaimedVolume {
  volume: Volume;
  name: string;
  claim: Outcome<Claim>;
  /** Of a claim that names a volume. */
  persistentVolume?: Outcome<PersistentVolume>;
  /** Of an unbound claim: the class that it names, or the default that it is about to get. */
  storageClass?: Outcome<StorageClass>;
}

async function classFor(cluster: Cluster, claim: Claim): Promise<Outcome<StorageClass> | undefined> {
  const name = classNameOf(claim);
  if (name !== undefined) return name ? cluster.get('StorageClass', name) : undefined;
  const value = defaultClass(itemsOf(await cluster.list('StorageClass')));
  return value && { state: 'found', value };
}

/** With `optional`, a claim that the scheduler misses is looked for among the names, which a fix needs anyway. */
export function claimedVolumes(
  cluster: Cluster,
  pod: Pod,
  { volumes = pod.spec.volumes ?? [], optional }: { volumes?: Volume[]; optional?: Cluster } = {},
): Promise<ClaimedVolume[]> {
  const follow = async (volume: Volume, name: string): Promise<ClaimedVolume> => {
    const ref = { kind: 'PersistentVolumeClaim', namespace: namespaceOf(pod), name } as const;
    const isSaidMissing = conditionOf(pod, 'PodScheduled')?.message?.includes(`"${name}" not found`);
    if (isSaidMissing && optional && (await isUnlisted(optional, ref)))
      return { volume, name, claim: { state: 'absent', certainty: 'confirmed' } };
    const claim = await cluster.get(ref.kind, name, ref.namespace);
    if (claim.state !== 'found') return { volume, name, claim };
    const volumeName = claim.value.spec?.volumeName;
    const persistentVolume = volumeName ? await cluster.get('PersistentVolume', volumeName) : undefined;
    return {
      volume,
      name,
      claim,
      persistentVolume,
      storageClass: isBound(claim.value) ? undefined : await classFor(cluster, claim.value),
    };
  };
  return Promise.all(
    volumes.flatMap((volume) => {
      const name = claimNameOf(pod, volume);
      return name === undefined ? [] : [follow(volume, name)];
    }),
  );
}

/** The pods that keep a claim from being deleted: all that have a node and name it, finished or not. */
export async function holdersOf(cluster: Cluster, claim: string, namespace: string): Promise<Listing<Pod>> {
  const pods = await cluster.list('Pod', { namespace });
  return only(pods, (pod) => Boolean(pod.spec.nodeName) && claimNamesOf(pod).includes(claim));
}

export interface ClaimTemplate {
  set: StatefulSet;
  template: Claim;
}

/** The StatefulSet's template that a claim of this name is made from. */
export async function templateOfClaim(
  cluster: Cluster,
  name: string,
  namespace: string,
): Promise<ClaimTemplate | undefined> {
  if (!/-\d{1,9}$/.test(name)) return undefined;
  return itemsOf(await cluster.list('StatefulSet', { namespace }))
    .flatMap((set) => ((set.spec?.volumeClaimTemplates ?? []) as Claim[]).map((template) => ({ set, template })))
    .find(({ set, template }) => isFromTemplate(name, set, template));
}

export interface FullQuota {
  quota: Quota;
  short: Shortfall[];
  /** The limits with which the claim would fit. */
  hard: Quantities;
}

/** The quotas that would refuse a new claim. One of unknown size is refused where no byte is left. */
export async function quotasAgainst(cluster: Cluster, claim: Claim): Promise<FullQuota[]> {
  const quotas = itemsOf(await cluster.list('ResourceQuota', { namespace: namespaceOf(claim) })).filter(
    ({ spec }) => !spec?.scopes?.length && !spec?.scopeSelector,
  );
  if (quotas.length === 0) return [];
  const storageClassName = classNameOf(claim) ?? valueOf(await classFor(cluster, claim))?.metadata.name;
  const size = claim.spec?.resources?.requests?.storage ?? '';
  const resources = { requests: { storage: isQuantity(size) ? size : '1' } };
  const usage = claimUsage({ ...claim, spec: { storageClassName, resources } });
  usage.set('count/persistentvolumeclaims', UNIT);
  return quotas.flatMap((quota) => {
    const short = shortfalls(quota, usage);
    const hard = short.map(({ resource, used, wanted }): [string, string] => [
      resource,
      resource.endsWith('requests.storage') && !isQuantity(size)
        ? '<total-size>'
        : formatQuantity(resource, used + wanted),
    ]);
    return short.length > 0 ? [{ quota, short, hard: Object.fromEntries(hard) }] : [];
  });
}

/** The checks take a pod, so a claim on its own is diagnosed through one that would use it. */
export function podUsing({ metadata: { name, namespace, creationTimestamp } }: Claim): Pod {
  const volumes = [{ name, persistentVolumeClaim: { claimName: name } }];
  return { kind: 'Pod', metadata: { name, namespace, creationTimestamp }, spec: { containers: [], volumes } };
}

export const standsInForClaim = ({ metadata, spec }: Pod): boolean => !metadata.uid && spec.containers.length === 0;

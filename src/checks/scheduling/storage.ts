import type { Cluster } from '../../cluster/cluster.ts';
import { absenceIn, itemsOf, valueOf } from '../../cluster/cluster.ts';
import type { Query } from '../../cluster/query.ts';
import { gather, uniqueBy } from '../../collections.ts';
import type { ClaimedVolume } from '../../evidence/claims.ts';
import { claimedVolumes, otherUsersOf } from '../../evidence/claims.ts';
import type { Context } from '../../evidence/context.ts';
import type { Claim, ObjectOf, PersistentVolume, Pod, StorageClass, VolumeAttachment } from '../../kube/objects.ts';
import type { CsiVolume } from '../../kube/storage.ts';
import { bindsLate, csiVolumeOf, driverFor, isBound } from '../../kube/storage.ts';

interface Claimed {
  /** Its name in the pod. */
  volume: string;
  claim: Claim;
}

export type BoundClaim = Claimed & { persistentVolume: PersistentVolume };

/** One that is bound only when the pod has a node. `capacities` is set if its driver publishes them. */
export type LateClaim = Claimed & { storageClass: StorageClass; capacities?: ObjectOf<'CSIStorageCapacity'>[] };

export interface Storage {
  bound: BoundClaim[];
  late: LateClaim[];
  /** ReadWriteOncePod claims that another pod has. */
  taken: (Claimed & { holder: Pod })[];
  /** What the pod needs attached. A claim that has no volume yet stands for one. */
  disks: (CsiVolume & { volume: string })[];
  /** Claims that are missing, being deleted or overdue for a volume, and so block every node. */
  unready: string[];
  /** Whether all that the volume filters need could be read. */
  isKnown: boolean;
  /** Undefined unless they matter and are known. */
  persistentVolumes?: PersistentVolume[];
  csiNodes: ObjectOf<'CSINode'>[];
  attachments: VolumeAttachment[];
}

async function withCapacities(cluster: Cluster, late: LateClaim): Promise<LateClaim> {
  const { provisioner } = late.storageClass;
  const driver = provisioner.startsWith('kubernetes.io/') ? undefined : await cluster.get('CSIDriver', provisioner);
  const spec = valueOf(driver)?.spec;
  if (!spec?.storageCapacity) return late;
  const listing = await cluster.list('CSIStorageCapacity');
  if (!absenceIn(listing)) return late;
  const capacities = itemsOf(listing).filter((each) => each.storageClassName === late.storageClass.metadata.name);
  return { ...late, capacities };
}

function disksOf(pod: Pod, bound: BoundClaim[], late: LateClaim[]): Storage['disks'] {
  const disks = [
    ...(pod.spec.volumes ?? []).map((volume) => ({ volume: volume.name, disk: csiVolumeOf(volume) })),
    ...bound.map(({ volume, persistentVolume }) => ({ volume, disk: csiVolumeOf(persistentVolume.spec) })),
    ...late.map(({ volume, claim, storageClass }) => ({
      volume,
      disk: { driver: driverFor(storageClass.provisioner), handle: `pvc/${claim.metadata.name}` },
    })),
  ];
  return disks.flatMap(({ volume, disk }) => (disk ? [{ ...disk, volume }] : []));
}

function isUnready({ claim, persistentVolume, storageClass }: ClaimedVolume): boolean {
  if (claim.state !== 'found') return claim.state === 'absent';
  if (claim.value.metadata.deletionTimestamp || persistentVolume?.state === 'absent') return true;
  return !isBound(claim.value) && storageClass?.state !== 'unknown' && !bindsLate(claim.value, valueOf(storageClass));
}

export async function readStorage({ cluster: source, optional, pod }: Context): Promise<Storage> {
  const denied: Query[] = [];
  const cluster = source.observed((query, { state }) => state === 'unknown' && denied.push(query));
  const followed = uniqueBy(await claimedVolumes(cluster, pod, { optional }), ({ name }) => name);
  const claims = followed.flatMap((claimed) => {
    const claim = valueOf(claimed.claim);
    const [persistentVolume, storageClass] = [valueOf(claimed.persistentVolume), valueOf(claimed.storageClass)];
    return claim ? [{ volume: claimed.volume.name, claim, persistentVolume, storageClass }] : [];
  });
  const bound = claims.filter(
    (each): each is typeof each & BoundClaim => isBound(each.claim) && !!each.persistentVolume,
  );
  const waiting = claims.filter((each): each is typeof each & LateClaim => bindsLate(each.claim, each.storageClass));
  const disks = disksOf(pod, bound, waiting);
  const [late, taken, csiNodes] = await Promise.all([
    Promise.all(waiting.map((each) => withCapacities(cluster, each))),
    gather(claims, async ({ volume, claim }) => {
      if (!claim.spec?.accessModes?.includes('ReadWriteOncePod')) return [];
      const [holder] = itemsOf(await otherUsersOf(cluster, pod, claim.metadata.name));
      return holder ? [{ volume, claim, holder }] : [];
    }),
    disks.length > 0 ? cluster.list('CSINode').then(itemsOf) : [],
  ]);
  const isLimited = csiNodes.some(({ spec }) =>
    spec?.drivers?.some(({ name, allocatable }) => allocatable && disks.some(({ driver }) => driver === name)),
  );
  const [volumes, attachments] = await Promise.all([
    isLimited || late.length > 0 ? cluster.list('PersistentVolume') : undefined,
    isLimited ? cluster.list('VolumeAttachment').then(itemsOf) : [],
  ]);
  const persistentVolumes = volumes && absenceIn(volumes) ? itemsOf(volumes) : undefined;
  const unready = followed.filter(isUnready).map(({ name }) => `pvc/${name}`);
  return {
    bound,
    late,
    taken,
    disks,
    unready,
    isKnown: denied.length === 0,
    persistentVolumes,
    csiNodes: isLimited ? csiNodes : [],
    attachments,
  };
}

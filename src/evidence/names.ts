import type { Cluster } from '../cluster/cluster.ts';
import { isComplete, itemsOf } from '../cluster/cluster.ts';
import { memoize, uniqueBy } from '../collections.ts';
import { label } from '../kube/kinds.ts';
import type { Pod, PodSpec, Ref } from '../kube/objects.ts';
import { refTo } from '../kube/objects.ts';
import { isFinished } from '../kube/pods.ts';
import { allReferencesIn } from '../kube/references.ts';
import { templateOf } from '../kube/workloads.ts';
import { correctionOf } from '../words.ts';
import type { ObjectContext } from './context.ts';
import { ownerOf, sourceOf } from './owners.ts';

/** The names of the objects of one kind, for suggesting the one that was meant. Only metadata is asked for. */
export async function namesOf(cluster: Cluster, kind: string, namespace?: string): Promise<string[]> {
  return itemsOf(await cluster.listObjects({ kind }, { namespace, keep: 'metadata' })).map(
    ({ metadata }) => metadata.name,
  );
}

/** For an object that is said to be missing. The list of names shows that as a read would, and also the one that was meant. */
export async function isUnlisted(cluster: Cluster, { kind, namespace, name }: Ref): Promise<boolean> {
  const listing = await cluster.listObjects({ kind }, { namespace, keep: 'metadata' });
  return isComplete(listing) && !itemsOf(listing).some(({ metadata }) => metadata.name === name);
}

/** Each replica that lacks an object asks about the same neighbours. */
const referencesOf = memoize(allReferencesIn);

const referenced = (spec: PodSpec, kind: string): string[] =>
  referencesOf(spec).flatMap((reference) => (reference.kind === kind ? reference.name : []));

/** The kinds that hold one workload's data or rights. Others, such as a class or a Service, are there to be shared. */
const NAMES_USED: Record<string, (spec: PodSpec) => (string | undefined)[]> = {
  Secret: (spec) => referenced(spec, 'Secret'),
  ConfigMap: (spec) => referenced(spec, 'ConfigMap'),
  ServiceAccount: (spec) => [spec.serviceAccountName],
  PersistentVolumeClaim: (spec) => (spec.volumes ?? []).map((volume) => volume.persistentVolumeClaim?.claimName),
};

export const isShared = (kind: string): boolean => !(kind in NAMES_USED);

type Asker = Pick<ObjectContext, 'optional'> & { pod?: Pod };

/** The workloads and bare pods that use the object, but for the pod's own. Undefined if pods cannot be listed. */
export async function otherUsers(
  { optional: cluster, pod }: Asker,
  { kind, namespace, name }: Ref,
): Promise<Ref[] | undefined> {
  const namesUsed = NAMES_USED[kind];
  if (!namesUsed) return [];
  const uses = (spec: PodSpec | undefined): boolean => spec !== undefined && namesUsed(spec).includes(name);
  // A workload that is scaled to zero, or between runs, has no pod to show it.
  const [pods, owner, ...workloads] = await Promise.all([
    cluster.list('Pod', { namespace }),
    pod && ownerOf(cluster, pod),
    cluster.list('Deployment', { namespace }),
    cluster.list('StatefulSet', { namespace }),
    cluster.list('CronJob', { namespace }),
  ]);
  if (pods.state !== 'found') return undefined;
  const own = pod && owner ? [sourceOf(pod), owner.ref].map((ref) => label(ref)) : [];
  const users = [
    ...pods.value.filter((each) => !isFinished(each) && uses(each.spec)).map(sourceOf),
    ...workloads.flatMap((listing) =>
      listing.state === 'found' ? listing.value.filter((each) => uses(templateOf(each)?.spec)).map(refTo) : [],
    ),
  ];
  return uniqueBy(users, (user) => label(user)).filter((user) => !own.includes(label(user)));
}

/** The existing object that a missing one's name is a slip for: a typo away, and used by no other workload. */
export async function slipFor(context: Asker, missing: Ref): Promise<Ref | undefined> {
  const { kind, group, namespace } = missing;
  const existing = itemsOf(await context.optional.listObjects({ kind, group }, { namespace, keep: 'metadata' }));
  const names = existing.filter(({ metadata }) => !metadata.deletionTimestamp).map(({ metadata }) => metadata.name);
  const name = correctionOf(missing.name, names);
  if (name === undefined) return undefined;
  const meant = { ...missing, name };
  return (await otherUsers(context, meant))?.length === 0 ? meant : undefined;
}

/** Whether the line has `name` whole, and not as part of a longer name. */
export function hasName(line: string, name: string): boolean {
  const parts = line.split(name);
  return parts.slice(1).some((after, index) => !/[\w-]/.test((parts[index]?.at(-1) ?? '') + after.charAt(0)));
}

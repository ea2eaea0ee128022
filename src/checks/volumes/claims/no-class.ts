import { distance } from 'fastest-levenshtein';
import { causes } from '../../../causes/volumes.ts';
import type { Listing } from '../../../cluster/cluster.ts';
import { absenceIn, itemsOf } from '../../../cluster/cluster.ts';
import { lowest } from '../../../collections.ts';
import { fromEvent, seenIn } from '../../../evidence/evidence.ts';
import type { Finding } from '../../../findings/finding.ts';
import type { PendingClaim } from '../../../findings/volume/pending-claim.ts';
import { recreateClaim } from '../../../findings/volume/pending-claim.ts';
import type { Fix } from '../../../fixes/action.ts';
import { doing } from '../../../fixes/action.ts';
import { get } from '../../../fixes/looks.ts';
import { label } from '../../../kube/kinds.ts';
import { isOlderThan } from '../../../kube/nodes.ts';
import type { Event, PersistentVolume, StorageClass } from '../../../kube/objects.ts';
import { refTo } from '../../../kube/objects.ts';
import { isPrinted } from '../../../kube/printed.ts';
import { parseQuantity } from '../../../kube/quantity.ts';
import { classNameOf, defaultClass, mismatches, NO_PROVISIONER } from '../../../kube/storage.ts';
import { correctionOf, listOf } from '../../../words.ts';

const DEFAULT_CLASS = 'storageclass.kubernetes.io/is-default-class';

/** By a label that the platform gives its nodes. */
const INSTALLATIONS: [label: string, advice: string][] = [
  ['microk8s.io/cluster', 'On MicroK8s, run: microk8s enable hostpath-storage'],
  ['minikube.k8s.io/name', 'On minikube, enable the addons storage-provisioner and default-storageclass.'],
  ['eks.amazonaws.com/nodegroup', 'On EKS, that is the add-on aws-ebs-csi-driver.'],
];

async function installFix({ context }: PendingClaim, wanted: string): Promise<Fix> {
  const nodes = itemsOf(await context.optional.list('Node'));
  const [, advice = 'Or create a PersistentVolume for the claim by hand.'] =
    INSTALLATIONS.find(([key]) => nodes.some(({ metadata }) => metadata.labels?.[key])) ?? [];
  return {
    summary: `No StorageClass in this cluster can create volumes. Install a storage driver, with ${wanted}. ${advice}`,
  };
}

const dynamicNames = (classes: StorageClass[]): string[] =>
  classes.filter(({ provisioner }) => provisioner !== NO_PROVISIONER).map(({ metadata }) => metadata.name);

/** The smallest free volume that would match if the claim had its class. Pasted text does not show a claim's size. */
function fittingButForClass({ claim }: PendingClaim, volumes: PersistentVolume[]): PersistentVolume | undefined {
  if (isPrinted(claim)) return undefined;
  const fitting = volumes.filter((volume) => {
    const asked = { ...claim, spec: { ...claim.spec, storageClassName: classNameOf(volume) } };
    return !volume.spec?.claimRef && mismatches(volume, asked).length === 0;
  });
  return lowest(fitting, ({ spec }) => Number(parseQuantity(spec?.capacity?.storage)))[0];
}

export async function missingClass(
  pending: PendingClaim,
  name: string,
  volumes: PersistentVolume[],
  certainty: Finding['certainty'],
  stated?: Event,
): Promise<Finding> {
  const { context, claim } = pending;
  const listing = await context.optional.list('StorageClass');
  const classes = itemsOf(listing);
  const names = dynamicNames(classes);
  const labels = volumes.flatMap((volume) => classNameOf(volume) ?? []);
  const slip = correctionOf(name, [...classes.map(({ metadata }) => metadata.name), ...labels]);
  const free = fittingButForClass(pending, volumes);
  const usual = defaultClass(classes)?.metadata.name ?? (names.length === 1 ? names[0] : undefined);
  // A class holds no data, so one with a name that is only close is still a better choice than the default.
  const [close] = lowest(names, (each) => distance(name, each)).filter((each) => distance(name, each) <= 2);
  const other = slip ?? close ?? usual ?? (free && (classNameOf(free) ?? ''));
  const choice =
    other === undefined ? `a class that exists${names.length > 0 ? `: ${listOf(names)}` : ''}` : `the class "${other}"`;
  const hasNone = other === undefined && names.length === 0 && absenceIn(listing);
  return {
    cause: causes.StorageClassMissing,
    object: { kind: 'StorageClass', name },
    certainty: stated ? 'confirmed' : certainty,
    message: `the StorageClass does not exist, but ${label(claim)} asks for it${slip ? `; did you mean "${slip}"?` : names.length > 0 ? `; the cluster has ${listOf(names)}` : ''}`,
    evidence: [stated ? fromEvent(stated) : seenIn(claim, `storageClassName: ${name}`)],
    fixes: hasNone
      ? [await installFix(pending, `a StorageClass named "${name}"`)]
      : [
          recreateClaim(pending, `Recreate the claim with ${choice}`, { storageClassName: other ?? '<class>' }),
          ...(slip ? [] : [{ summary: 'Or create a class of that name. These exist:', look: get`storageclasses` }]),
        ],
  };
}

/** From 1.26, a Pending claim can be given a class that it lacks. A template's other claims would still lack it. */
async function setClass(pending: PendingClaim, summary: string, storageClassName: string): Promise<Fix> {
  const { context, claim, volume } = pending;
  const isTemplated = volume.ephemeral ?? claim.metadata.name.endsWith(`-${context.pod.metadata.name}`);
  const nodes = isTemplated ? [] : itemsOf(await context.optional.list('Node'));
  const isOld = nodes.length > 0 && nodes.every((node) => isOlderThan(node, 26));
  if (isTemplated || isOld || !claim.metadata.uid) return recreateClaim(pending, summary, { storageClassName });
  return doing(`${summary}.`, { type: 'patch', risk: 'safe', object: claim, patch: { spec: { storageClassName } } });
}

async function classFixes(pending: PendingClaim, names: string[], free: PersistentVolume | undefined): Promise<Fix[]> {
  const ofVolume = free ? classNameOf(free) : undefined;
  const byVolume = ofVolume ? [await setClass(pending, `Give the claim the class "${ofVolume}"`, ofVolume)] : [];
  if (names.length === 0) return [...byVolume, await installFix(pending, 'a default StorageClass')];
  const only = names.length === 1 ? names[0] : undefined;
  const name = only ?? '<class>';
  return [
    ...byVolume,
    await setClass(
      pending,
      `Give the claim ${only ? `the class "${only}"` : `a class: the cluster has ${listOf(names)}`}`,
      name,
    ),
    doing('Or make a class the default, which also serves every other claim that names none.', {
      type: 'annotate',
      risk: 'safe',
      object: { kind: 'StorageClass', name },
      values: { [DEFAULT_CLASS]: 'true' },
    }),
  ];
}

export async function noDefault(
  pending: PendingClaim,
  classes: Listing<StorageClass>,
  volumes: PersistentVolume[],
  certainty: Finding['certainty'],
  stated?: Event,
): Promise<Finding> {
  const { claim } = pending;
  const free = fittingButForClass(pending, volumes);
  const fits = free ? `; ${label(free)} would fit, but has the class "${classNameOf(free) ?? ''}"` : '';
  return {
    cause: causes.NoDefaultStorageClass,
    object: refTo(claim),
    certainty,
    message: `the claim names no StorageClass, and the cluster has no default${fits}`,
    evidence: [stated ? fromEvent(stated) : seenIn(claim, 'storageClassName is unset')],
    fixes:
      classes.state === 'found' || free
        ? await classFixes(pending, dynamicNames(itemsOf(classes)), free)
        : [await setClass(pending, 'Give the claim a class. An administrator can list them', '<class>')],
  };
}

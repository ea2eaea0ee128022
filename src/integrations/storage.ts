import type { Cause } from '../causes/cause.ts';
import { causes } from '../causes/volumes.ts';
import { absenceIn, itemsOf, valueOf } from '../cluster/cluster.ts';
import { groupBy, memoize } from '../collections.ts';
import { claimedVolumes } from '../evidence/claims.ts';
import type { Context } from '../evidence/context.ts';
import { nodeOf } from '../evidence/nodes.ts';
import type { Finding } from '../findings/finding.ts';
import type { Signature } from '../findings/signature.ts';
import { recognise } from '../findings/signature.ts';
import { becauseOf, changeEach } from '../findings/tree.ts';
import { isRegisteredIn } from '../findings/volume/drivers.ts';
import { changeClass, recreateClaim } from '../findings/volume/pending-claim.ts';
import type { Fix } from '../fixes/action.ts';
import { doing } from '../fixes/action.ts';
import type { Claim, PersistentVolume, Pod, StorageClass, Volume } from '../kube/objects.ts';
import { refTo } from '../kube/objects.ts';
import type { Patch } from '../kube/patch.ts';
import { csiVolumeOf, driverFor, selectedNode } from '../kube/storage.ts';
import type { Integration } from './integration.ts';

/** A finding of the volume check, with the volume that it is about. What could not be read is undefined. */
export interface VolumeFacts {
  context: Context;
  finding: Finding;
  /** A CSI driver, another provisioner, or "nfs" for the kubelet's own NFS mounts. */
  driver: string;
  source: Volume;
  claim?: Claim;
  persistentVolume?: PersistentVolume;
  /** Of a claim that is not bound. */
  storageClass?: StorageClass;
  /** The backend's name for the volume. */
  handle?: string;
  /** The volume's attributes or, until there is one, its class's parameters. */
  settings: Partial<Record<string, string>>;
}

/** Under the finding's own cause it rewords that finding. Under another it is its root. */
export type DriverExplanation = Pick<Finding, 'message' | 'fixes'> & Partial<Finding>;

export type Explainer = (facts: VolumeFacts) => DriverExplanation | undefined | Promise<DriverExplanation | undefined>;

const volumesOf = memoize(({ spec }: Pod) => groupBy(spec.volumes ?? [], ({ name }): string | undefined => name));

/** The check has read all of this already. */
async function factsOf(context: Context, finding: Finding): Promise<VolumeFacts | undefined> {
  const [source] = volumesOf(context.pod).get(finding.volume) ?? [];
  if (!source) return undefined;
  const { optional, pod } = context;
  const [claimed] = await claimedVolumes(optional, pod, { volumes: [source], optional });
  const claim = valueOf(claimed?.claim);
  const persistentVolume = valueOf(claimed?.persistentVolume);
  const storageClass = valueOf(claimed?.storageClass);
  const spec = persistentVolume?.spec ?? source;
  const disk = csiVolumeOf(spec);
  const provisioner =
    storageClass?.provisioner ?? claim?.metadata.annotations?.['volume.kubernetes.io/storage-provisioner'];
  const driver = spec.csi?.driver ?? disk?.driver ?? (spec.nfs ? 'nfs' : driverFor(provisioner ?? ''));
  const settings = spec.csi?.volumeAttributes ?? storageClass?.parameters ?? {};
  return { context, finding, driver, source, claim, persistentVolume, storageClass, handle: disk?.handle, settings };
}

function applied(finding: Finding, explanation: DriverExplanation): Finding {
  const { cause = finding.cause, object = finding.object, evidence = [], certainty = finding.certainty } = explanation;
  if (cause === finding.cause)
    return { ...finding, ...explanation, cause, object, certainty, evidence: [...finding.evidence, ...evidence] };
  return becauseOf(finding, [
    { ...explanation, cause, object, evidence: evidence.length > 0 ? evidence : finding.evidence },
  ]);
}

/**
 * The `refine` hook of a storage driver. It sees only findings about that driver's volumes which have no root yet, and
 * the first explainer that has something to say decides.
 */
export function forDriver(isOwn: (driver: string) => boolean, ...explainers: Explainer[]): Integration['refine'] {
  return (context, findings) =>
    changeEach(findings, async (finding) => {
      const isOpen = finding.cause.check === 'volumes' && !finding.because?.length && !finding.waitsFor?.length;
      const facts = isOpen ? await factsOf(context, finding) : undefined;
      if (!facts || !isOwn(facts.driver)) return finding;
      for (const explain of explainers) {
        const explanation = await explain(facts);
        if (explanation) return applied(finding, explanation);
      }
      return finding;
    });
}

export const saidIn = ({ finding }: VolumeFacts): string => finding.evidence.map(({ text }) => text).join('\n');

/** Holds what the driver said against signatures. */
export const bySignatures =
  (signatures: Signature<VolumeFacts>[]): Explainer =>
  (facts) =>
    recognise(signatures, saidIn(facts), facts);

/** Only for findings of these causes. */
export const under =
  (wanted: Cause[], explain: Explainer): Explainer =>
  (facts) =>
    wanted.includes(facts.finding.cause) ? explain(facts) : undefined;

/** For a driver that no node has registered, and of which no pod was found. */
export const ifNotInstalled = (fix: (facts: VolumeFacts) => Fix): Explainer =>
  under([causes.ProvisionerNotRunning, causes.CsiDriverUnavailable], async (facts) => {
    const { context, driver, finding } = facts;
    if (!['StorageClass', 'Node'].includes(finding.object.kind) || finding.fixes[0]?.actions) return undefined;
    const nodes = await context.optional.list('CSINode');
    if (!absenceIn(nodes) || itemsOf(nodes).some((node) => isRegisteredIn(node, driver))) return undefined;
    return { message: `${driver} is not installed: no node has registered it`, fixes: [fix(facts)] };
  });

export const nodeNameIn = ({ context, claim }: VolumeFacts): string =>
  context.pod.spec.nodeName ?? (claim && selectedNode(claim)) ?? '<node>';

/** The node, and not the pod, is the client of a file server. */
export async function nodeAddressIn(facts: VolumeFacts): Promise<string> {
  const node = await nodeOf(facts.context.optional, facts.context.pod);
  const address =
    node?.status?.addresses?.find(({ type }) => type === 'InternalIP')?.address ?? facts.context.pod.status?.hostIP;
  return address ? `${nodeNameIn(facts)} (${address})` : nodeNameIn(facts);
}

export const changeOwnClass = ({ storageClass }: VolumeFacts, summary: string, patch: Patch): Fix =>
  changeClass(storageClass && refTo(storageClass), summary, patch);

export function resizeClaim({ context, source, claim }: VolumeFacts, storage: string): Fix {
  const summary = `Recreate the claim with ${storage}`;
  return claim
    ? recreateClaim({ context, volume: source, claim }, summary, { resources: { requests: { storage } } })
    : { summary: `${summary}.` };
}

export const enableGkeAddOn = (addOn: string): Fix =>
  doing('Turn the driver on. Outside GKE, install it from its manifests.', {
    type: 'callCloud',
    risk: 'safe',
    tool: 'gcloud',
    operation: 'container clusters update',
    subject: '<cluster>',
    options: { location: '<location>', 'update-addons': `${addOn}=ENABLED` },
  });

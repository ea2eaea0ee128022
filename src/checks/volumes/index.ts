import { causes } from '../../causes/volumes.ts';
import { gather, groupBy, memoize } from '../../collections.ts';
import type { ClaimedVolume } from '../../evidence/claims.ts';
import { claimedVolumes } from '../../evidence/claims.ts';
import type { Context } from '../../evidence/context.ts';
import { isStillSettingUp } from '../../evidence/events.ts';
import { sourceOf } from '../../evidence/owners.ts';
import type { Finding } from '../../findings/finding.ts';
import type { Look } from '../../fixes/looks.ts';
import { allOf, exec, get, inspect } from '../../fixes/looks.ts';
import type { Pod } from '../../kube/objects.ts';
import { namespaceOf } from '../../kube/objects.ts';
import { isFinished, isTerminating } from '../../kube/pods.ts';
import { isSettingUp } from '../../kube/steps.ts';
import { isBound, mountedIn } from '../../kube/storage.ts';
import type { Check } from '../check.ts';
import { volumeAdvice } from './advice.ts';
import { unboundClaim } from './claims/binding.ts';
import { claimState } from './claims/state.ts';
import { unreadClaim } from './claims/unreadable.ts';
import { mounting } from './mounting/mounting.ts';
import { unmounting } from './mounting/unmounting.ts';

async function claimFindings(context: Context, claimed: ClaimedVolume): Promise<Finding[]> {
  const { volume, claim } = claimed;
  if (claim.state !== 'found') return unreadClaim(context, claimed);
  const broken = await claimState(context, claimed, claim.value);
  if (broken) return broken;
  return isBound(claim.value) ? [] : unboundClaim({ context, volume, claim: claim.value }, claimed);
}

const mountsOf = memoize(({ spec }: Pod) =>
  groupBy(
    spec.containers.flatMap((container) => (container.volumeMounts ?? []).map((mount) => ({ container, mount }))),
    ({ mount }): string | undefined => mount.name,
  ),
);

function verification(pod: Pod, volume: string | undefined, claimed: Set<string>): Look | undefined {
  const [use] = mountsOf(pod).get(volume) ?? [];
  const source = sourceOf(pod);
  if (!use || source.kind === 'Job') return undefined;
  const { container, mount } = use;
  // A StatefulSet's pod keeps its name; the others are replaced under new ones.
  const subject = source.kind === 'StatefulSet' ? pod : source;
  const bound = claimed.has(mount.name) ? [get`pvc -n ${namespaceOf(pod)}`] : [];
  return allOf(...bound, exec(subject, container.name, inspect('df -h', mount.mountPath)));
}

export const volumes: Check = {
  name: 'volumes',
  causes,
  async run(context) {
    const { pod } = context;
    if (isTerminating(pod)) return unmounting(context);
    if (isFinished(pod)) return [];
    const { nodeName } = pod.spec;
    // A pod that is past its mounts keeps them, whatever has become of its claims.
    if (nodeName && pod.status?.containerStatuses?.length && !isSettingUp(pod)) return [];
    const claims = await claimedVolumes(context.cluster, pod, { optional: context.optional });
    // The scheduler minds every claim; the kubelet only those that are mounted.
    const mounted = mountedIn(pod.spec);
    const ofClaims = gather(
      claims.filter(({ volume }) => !nodeName || mounted.has(volume.name)),
      async (claimed) => {
        const findings = await claimFindings(context, claimed);
        return findings.map((finding): Finding => ({
          ...finding,
          volume: claimed.volume.name,
          ...(nodeName && { step: 'mount' }),
        }));
      },
    );
    const withClaims = new Set(claims.map(({ volume }) => volume.name));
    const ofMounts = (await isStillSettingUp(context)) ? mounting(context, claims) : [];
    return (await Promise.all([ofClaims, ofMounts])).flat().map(({ because, ...finding }) => ({
      ...finding,
      because: because?.map((root) => ({ volume: finding.volume, ...root })),
      verify: verification(pod, finding.volume, withClaims),
    }));
  },
  advise: volumeAdvice,
};

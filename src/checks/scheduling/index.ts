import { causes } from '../../causes/scheduling.ts';
import { causes as volumeCauses } from '../../causes/volumes.ts';
import { itemsOf } from '../../cluster/cluster.ts';
import type { Context } from '../../evidence/context.ts';
import { isWordedAs } from '../../evidence/wording.ts';
import type { Finding } from '../../findings/finding.ts';
import { namespaceOf } from '../../kube/objects.ts';
import { isFinished, isTerminating } from '../../kube/pods.ts';
import type { Check } from '../check.ts';
import { hasAutoscaler } from './autoscaler.ts';
import { fitErrorOf } from './fit-error.ts';
import { isDaemon } from './fixes.ts';
import { placement } from './placement.ts';
import { SAID } from './reason-wordings.ts';
import { absentResourceClaims } from './resource-claims.ts';
import { absentScheduler, gates, preemption } from './waiting.ts';

/** What one more node like the others would cure. */
const LACK_OF_ROOM = new Set([
  causes.NoNodes,
  causes.InsufficientResources,
  causes.TooManyPods,
  causes.HostPortConflict,
  causes.PodAntiAffinityConflict,
  causes.TopologySpreadViolated,
  volumeCauses.VolumeLimitReached,
]);

async function beforeApplying(context: Context, findings: Finding[]): Promise<Finding[]> {
  const { pod, optional } = context;
  const isTied = Boolean(pod.spec.nodeName) || isDaemon(pod);
  if (isTied || !findings.some(({ cause }) => LACK_OF_ROOM.has(cause))) return findings;
  if (!(await hasAutoscaler(context, itemsOf(await optional.list('Node'))))) return findings;
  return findings.map((finding) =>
    LACK_OF_ROOM.has(finding.cause)
      ? { ...finding, step: 'advice', message: `${finding.message}; the autoscaler may add a node` }
      : finding,
  );
}

async function examine(context: Context): Promise<Finding[]> {
  const [fitError, claims] = await Promise.all([fitErrorOf(context), absentResourceClaims(context)]);
  // A smaller request is rehearsed against the namespace's bounds. Asking for them now saves a round trip later.
  if (context.showsFixes && fitError?.reasons.some(({ text }) => isWordedAs(SAID.insufficient, text)))
    void context.optional.list('LimitRange', { namespace: namespaceOf(context.pod) });
  const held = [...gates(context), ...claims];
  if (held.length === 0 && !fitError) held.push(...(await absentScheduler(context)));
  const preempting = await preemption(context, fitError);
  if (preempting.length > 0) return preempting;
  const rejections = await placement(context, held.length > 0 ? undefined : fitError);
  if (context.origin === 'manifest') return [...held, ...(await beforeApplying(context, rejections))];
  if (held.length > 0) return [...held, ...rejections.map((finding): Finding => ({ ...finding, timing: 'next' }))];
  return rejections;
}

export const scheduling: Check = {
  name: 'scheduling',
  causes,
  async run(context) {
    const { pod, origin } = context;
    if ((pod.spec.nodeName && origin !== 'manifest') || isFinished(pod) || isTerminating(pod)) return [];
    return (await examine(context)).map((finding) => ({
      ...finding,
      step: finding.step === 'advice' ? 'advice' : 'schedule',
    }));
  },
};

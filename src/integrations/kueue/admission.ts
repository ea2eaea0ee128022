import type { ObjectContext } from '../../evidence/context.ts';
import { seenIn } from '../../evidence/evidence.ts';
import type { Finding } from '../../findings/finding.ts';
import { controllerDown } from '../../findings/resource/controller-down.ts';
import { recogniseAny, warningsOf } from '../../findings/resource/not-ready.ts';
import { doing } from '../../fixes/action.ts';
import { describe } from '../../fixes/looks.ts';
import type { AnyObject } from '../../kube/objects.ts';
import { conditionOf, holds, refTo } from '../../kube/objects.ts';
import { causes } from './causes.ts';
import type { KueueWorkload } from './kinds.ts';
import { CONTROLLER, QUEUE_LABEL } from './kinds.ts';
import { followQueue } from './queues.ts';
import { SIGNATURES } from './quota.ts';

function deactivated(workload: KueueWorkload): Finding {
  const why = conditionOf(workload, 'Evicted')?.message;
  return {
    cause: causes.WorkloadNotAdmitted,
    object: refTo(workload),
    message: `the Workload is deactivated${why ? `: ${why}` : ''}`,
    evidence: [seenIn(workload, 'spec.active is false')],
    fixes: [
      doing('Put it back in its queue.', {
        type: 'patch',
        risk: 'safe',
        precondition: 'What it was deactivated for is fixed.',
        object: workload,
        patch: { spec: { active: true } },
      }),
    ],
  };
}

function pendingChecks(workload: KueueWorkload): Finding[] {
  return (workload.status?.admissionChecks ?? [])
    .filter(({ state }) => state !== 'Ready')
    .map(({ name, state = 'Pending', message }) => ({
      cause: causes.WorkloadNotAdmitted,
      object: refTo(workload),
      message: `it has its quota, but the admission check ${name} is ${state}${message ? `: ${message}` : ''}`,
      evidence: [seenIn(workload, `admission check ${name} is ${state}`)],
      fixes: [
        {
          summary:
            'Make sure that the controller of this admission check runs. A ProvisioningRequest waits for the cloud to have all of the nodes at once.',
          look: describe(workload),
        },
      ],
    }));
}

/** Why Kueue does not admit `subject`: a Job, a pod, or the Workload itself. */
export async function admissionFaults(
  context: ObjectContext,
  subject: AnyObject,
  workload: KueueWorkload | undefined,
): Promise<Finding[]> {
  if (workload?.spec?.active === false) return [deactivated(workload)];
  const name = workload?.spec?.queueName ?? subject.metadata.labels?.[QUEUE_LABEL] ?? '';
  const [{ faults, queue }, down] = await Promise.all([
    followQueue(context, subject, name),
    controllerDown(context, CONTROLLER),
  ]);
  if (down || faults.length > 0 || !workload) return [...(down ? [down] : []), ...faults];
  if (holds(workload, 'QuotaReserved')) return pendingChecks(workload);
  const { message } = conditionOf(workload, 'QuotaReserved') ?? {};
  const said = message ? [seenIn(workload, message)] : await warningsOf(context, workload);
  const known = await recogniseAny(SIGNATURES, said, { context, workload, queue }, refTo(workload));
  return known ? [known] : [];
}

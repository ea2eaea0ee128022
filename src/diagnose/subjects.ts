import { itemsOf } from '../cluster/cluster.ts';
import { uniqueBy } from '../collections.ts';
import { availabilityOf } from '../evidence/availability.ts';
import type { ObjectContext } from '../evidence/context.ts';
import { prefetchMakers } from '../evidence/makers.ts';
import { byNewest, podsOf } from '../evidence/members.ts';
import { ownerOf, sourceOf } from '../evidence/owners.ts';
import { prefetchOwner } from '../evidence/prefetch.ts';
import { firstStuck, isInDoubt, isYoung } from '../evidence/stuck.ts';
import type { Finding } from '../findings/finding.ts';
import { getYaml, untilGone, untilReady } from '../fixes/looks.ts';
import { isDeleted } from '../kube/finalizers.ts';
import type { AnyObject, Pod, Ref, Workload } from '../kube/objects.ts';
import { holds, idOf, isKind, refTo } from '../kube/objects.ts';
import { containerCounts, podStatus } from '../kube/pod-status.ts';
import { isFinished, isTerminating } from '../kube/pods.ts';
import { isPrinted } from '../kube/printed.ts';
import { elapsed } from '../kube/time.ts';
import { workloadStatus } from '../kube/workload-status.ts';
import {
  creationFailure,
  desiredReplicas,
  isSurging,
  isWorkload,
  lacksPods,
  podFromTemplate,
} from '../kube/workloads.ts';
import type { Raised, Timed } from './assess.ts';
import { assess } from './assess.ts';
import { withDefaults } from './defaults.ts';
import type { Assessment, Diagnosis } from './diagnosis.ts';
import { blocks, distinct } from './diagnosis.ts';
import type { Phase } from './examiner.ts';
import { Examiner } from './examiner.ts';
import { unexplained } from './unexplained.ts';

/** An object's own diagnosis, in which no `waitsFor` has been followed yet. */
export interface Examined {
  diagnosis: Diagnosis;
  /** Objects whose faults are its own, such as a workload's pods. */
  members?: AnyObject[];
}

type Verify = Assessment['verify'];

function conclude(examiner: Examiner, subject: Ref, verify: Verify, findings: Timed[]): Omit<Diagnosis, 'status'> {
  const assessed = ({ because, ...finding }: Finding, { when, checks }: Timed): Assessment => ({
    ...finding,
    when,
    checks,
    subject,
    verify: finding.verify ?? verify,
    because: because?.map((root) => assessed(root, { ...root, when, checks })),
  });
  return {
    subject,
    stuck: findings.some(blocks),
    findings: findings.map((finding) => assessed(finding, finding)),
    unchecked: distinct(examiner.unchecked),
  };
}

/** Only a pod goes through steps, so whatever is found in another object blocks it now. */
const asPresent = (finding: Raised): Timed => ({
  ...finding,
  when: (finding.step ?? finding.cause.step) === 'advice' ? 'advice' : 'now',
});

const STATUSES = {
  healthy: 'Ready',
  progressing: 'Progressing',
  failing: 'NotReady',
  suspended: 'Suspended',
  unknown: 'Unknown',
};

const ageOf = (examiner: Examiner, { metadata }: AnyObject): number | undefined =>
  elapsed(metadata.creationTimestamp, examiner.objectContext().cluster.now);

export async function examinePod(examiner: Examiner, pod: Pod): Promise<Diagnosis> {
  const context = examiner.context(pod, 'cluster');
  const isDoubtful = isInDoubt(pod, context.cluster.now);
  const isOver = !isDoubtful && (isFinished(pod) || isTerminating(pod));
  const young = isYoung(context, pod);
  const source = sourceOf(pod);
  if (isDoubtful) {
    prefetchOwner(context);
    prefetchMakers(context);
  }

  const raised = isOver ? [] : await examiner.examinePod(['run'], pod, 'cluster');
  const findings = assess(raised, pod, { exists: true, isYoung: young }).map((finding): Timed =>
    isDoubtful ? finding : { ...finding, when: 'advice' },
  );
  if (isDoubtful && !young && !findings.some(({ when }) => when === 'now'))
    findings.unshift(await unexplained(context, pod, examiner.unchecked));
  const explained = isTerminating(pod) ? findings : await examiner.withWhatChanged(pod, 'cluster', findings);
  // A fix for a CronJob deletes its Job, which would leave nothing to watch.
  const watched = isDoubtful && source.kind === 'Job' ? (await ownerOf(context.optional, pod)).ref : source;
  const verify = isTerminating(pod) ? untilGone(refTo(pod)) : untilReady(watched);
  const diagnosis = conclude(examiner, refTo(pod), verify, explained);
  return {
    ...diagnosis,
    status: podStatus(pod),
    node: pod.spec.nodeName,
    counts: containerCounts(pod),
    availability: diagnosis.stuck ? await examiner.availabilityAround(pod) : undefined,
    age: ageOf(examiner, pod),
    isStarting: isDoubtful && !diagnosis.stuck,
  };
}

/** Whether the workload can create its pods. `mustExplain` says that nothing else accounts for their lack. */
export async function examineWorkload(
  examiner: Examiner,
  workload: Workload,
  mustExplain: boolean,
): Promise<Diagnosis> {
  if (isDeleted(workload)) return { ...(await examineObject(examiner, workload)).diagnosis, isBeyondPods: true };
  const context = examiner.objectContext();
  const mayBeRefused = lacksPods(workload) || isSurging(workload) || workload.kind === 'CronJob';
  const template = podFromTemplate(workload, workload.metadata.name);
  const isHeldBack = mayBeRefused || mustExplain || holds(workload, 'Suspended') || desiredReplicas(workload) === 0;
  const [pod, held, own, judged] = await Promise.all([
    mayBeRefused ? withDefaults(context.optional, template) : undefined,
    isHeldBack ? examiner.examineWorkload(workload) : [],
    examiner.checkWorkload(workload),
    examiner.judge(workload),
  ]);
  const refusals = pod
    ? assess(await examiner.examinePod(['admit'], pod, 'template'), pod, { exists: false, isYoung: true })
    : [];
  const findings = [...[...held, ...own].map(asPresent), ...refusals];
  // No change to the template is behind these, so they come with no rollback.
  const others = (judged?.findings ?? []).map(asPresent);
  const isExplained = [...findings, ...others].some(blocks);
  const isBeyondPods = isExplained && (!findings.some(blocks) || (isSurging(workload) && !lacksPods(workload)));
  // Pasted text has the reason of a refusal, but its words only while the event lasts.
  const isRefused = isPrinted(workload) && creationFailure(workload) !== undefined;
  if ((mustExplain || isRefused) && !isExplained)
    findings.unshift(await unexplained(context, workload, examiner.unchecked));
  const explained = await examiner.withWhatChanged(template, 'template', findings);
  return {
    ...conclude(examiner, refTo(workload), untilReady(refTo(workload)), [...explained, ...others]),
    status: judged?.status ?? workloadStatus(workload),
    availability: [...findings, ...others].some(blocks) ? availabilityOf(workload) : undefined,
    isBeyondPods,
    age: ageOf(examiner, workload),
  };
}

/** A pod that a manifest would give. `subject` is that manifest's object. */
export async function examinePlanned(examiner: Examiner, pod: Pod, subject: Ref, phases: Phase[]): Promise<Diagnosis> {
  const findings = assess(await examiner.examinePod(phases, pod, 'manifest'), pod, { exists: false, isYoung: true });
  return { ...conclude(examiner, subject, untilReady(subject), findings), status: 'Planned' };
}

/** One that is being deleted is no longer meant to have pods. */
const isLiveWorkload = (object: AnyObject): object is Workload => isWorkload(object) && !isDeleted(object);

async function stuckPodsBehind(context: ObjectContext, object: AnyObject): Promise<Pod[]> {
  const pods = isLiveWorkload(object) ? itemsOf(await podsOf(context.cluster, object)) : [];
  const stuck = await firstStuck(context, byNewest(pods));
  return stuck ? [stuck] : [];
}

/** An object of any kind, as something that another waits for. */
export async function examineObject(examiner: Examiner, object: AnyObject): Promise<Examined> {
  if (isKind(object, 'Pod')) return { diagnosis: await examinePod(examiner, object) };
  const subject = refTo(object);
  // A workload is judged with the rest of its own state.
  const judging = isLiveWorkload(object) ? undefined : examiner.judge(object);
  const byGeneralRule = async (): ReturnType<Examiner['examineObject']> =>
    (await judging)?.replacesGeneralRule ? undefined : examiner.examineObject(object);
  const [members, judged, explained, own] = await Promise.all([
    stuckPodsBehind(examiner.objectContext('lifecycle'), object),
    judging,
    byGeneralRule(),
    isLiveWorkload(object) ? examineWorkload(examiner, object, false) : undefined,
  ]);
  if (own?.stuck) {
    const awaited = own.findings.flatMap(({ waitsFor = [] }) => waitsFor.map(idOf));
    return { diagnosis: own, members: members.filter((member) => !awaited.includes(idOf(member))) };
  }
  const findings = [...(judged?.findings ?? []), ...(explained?.findings ?? [])].map(asPresent);
  const byDefault = judged && examiner.unchecked.length === 0 ? 'healthy' : 'unknown';
  const state = findings.some(blocks) ? 'failing' : (judged?.state ?? explained?.health.state ?? byDefault);
  const diagnosis = {
    ...conclude(examiner, subject, getYaml(subject), findings),
    status: own?.status ?? judged?.status ?? STATUSES[state],
    isStarting: state === 'progressing',
    age: ageOf(examiner, object),
  };
  return {
    diagnosis,
    members: uniqueBy([...members, ...(judged?.members ?? []), ...(explained?.members ?? [])], idOf),
  };
}

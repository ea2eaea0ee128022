import type { Listing } from '../../cluster/cluster.ts';
import { Cluster, itemsOf, valueOf } from '../../cluster/cluster.ts';
import type { Query } from '../../cluster/query.ts';
import { gather } from '../../collections.ts';
import type { Action } from '../../fixes/action.ts';
import type { AnyObject, Pod, Workload } from '../../kube/objects.ts';
import { idOf, refTo } from '../../kube/objects.ts';
import type { Assessment } from '../diagnosis.ts';
import { blocks } from '../diagnosis.ts';
import { Simulation } from '../preflight/simulation.ts';
import { ADMISSION_KINDS, bearingOf } from './bearing.ts';
import { effectOf } from './effects.ts';

/** Enough to show that a change which suits one replica does not suit them all. */
const MOST_REPLICAS = 10;

/** The pods that there are, and the nodes, matter only where the new pods may lack room. */
const ROOM_KINDS = ['Pod', 'Node'];

const BLANK = /<[a-z-]+>/;

export interface Rehearsed {
  /** What keeps the change from being the cure: it would be refused, or the cause would stand. */
  obstacle?: Assessment;
  /** Blockers that do not show today, and would afterwards. */
  uncovered: Assessment[];
}

function without({ reader, now }: Cluster, kinds: string[]): Cluster {
  const isSkipped = (query: Query): boolean =>
    query.verb !== 'discover' && (kinds.includes(query.kind) || ('name' in query && BLANK.test(query.name)));
  return new Cluster({
    now,
    read: (query) =>
      isSkipped(query) ? Promise.resolve({ state: 'unknown', reason: 'forbidden' }) : reader.read(query),
  });
}

async function blockersOf(
  cluster: Cluster,
  subject: Pod | Workload,
  effects: AnyObject[],
  schedules: boolean,
): Promise<Assessment[]> {
  const { name, namespace, labels, annotations } = subject.metadata;
  const object = { ...subject, status: undefined, metadata: { name, namespace, labels, annotations } } as
    Pod | Workload;
  if (object.kind === 'Pod') object.spec = { ...object.spec, nodeName: undefined };
  const simulation = new Simulation(
    cluster.reader,
    { applied: [object], generated: [] },
    { mostReplicas: MOST_REPLICAS, schedules, isFix: true },
  );
  for (const effect of effects) simulation.put(effect);
  const { findings } = await simulation.diagnose(object);
  // Nothing can be said of a value that the user has yet to fill in.
  return findings.filter((finding) => blocks(finding) && !BLANK.test(finding.message + finding.object.name));
}

/** What would block the changed pod or workload, with the fix's other actions carried out too. */
export async function blockersAfter(
  source: Cluster,
  finding: Assessment,
  result: Pod | Workload,
  actions: Action[],
): Promise<Assessment[]> {
  const own = actions.find((action) => action.type === 'editPod')?.pod;
  const present = result.kind === 'Pod' ? own : valueOf(await source.getObject<Workload>(refTo(result)));
  const { admission, schedules } = bearingOf(present, result, stepOf(finding) === 'schedule');
  // Asked for together, so that they cost one round trip.
  const [effects, ...answers] = await Promise.all([
    gather(actions, (action) => effectOf(source, action)),
    ...admission.map((query) => source.reader.read(query)),
  ]);
  // A quota counts the requests that a LimitRange fills in.
  const hasQuota = admission.some(
    ({ kind }, index) => kind === 'ResourceQuota' && itemsOf(answers[index] as Listing<unknown>).length > 0,
  );
  const needed = [
    ...admission.map(({ kind }) => kind),
    ...(hasQuota ? ['LimitRange'] : []),
    ...(hasQuota || schedules ? ROOM_KINDS : []),
  ];
  const cluster = without(
    source,
    [...ADMISSION_KINDS, ...ROOM_KINDS].filter((kind) => !needed.includes(kind)),
  );
  const after = await blockersOf(cluster, result, effects, schedules);
  // An inference that also holds for today's spec is not the change's doing, and the pods that exist speak against it.
  const isDoubtful = ({ certainty, cause }: Assessment): boolean => certainty === 'likely' && cause !== finding.cause;
  const before = present && after.some(isDoubtful) ? await blockersOf(cluster, present, [], schedules) : [];
  return after.filter((each) => !isDoubtful(each) || !before.some(({ message }) => message === each.message));
}

const stepOf = ({ step, cause }: Assessment): string => step ?? cause.step;

/** The scheduling check blames whichever node comes closest, so there the object says nothing. */
function faultOf(finding: Assessment, isOfScheduling = stepOf(finding) === 'schedule'): string {
  const { cause, aspect, object, container } = finding;
  return JSON.stringify([cause.name, aspect, ...(isOfScheduling ? [] : [idOf(object), container])]);
}

const faultsOf = (findings: Assessment[]): Set<string> =>
  new Set(findings.flatMap((finding) => [faultOf(finding, true), faultOf(finding, false)]));

/** `known` are the subject's findings today, which the output shows anyway. */
export function judge(finding: Assessment, known: Assessment[], after: Assessment[]): Rehearsed {
  const [today, own] = [faultsOf(known), faultsOf([finding])];
  const fresh = after.filter((each) => !today.has(faultOf(each)));
  const obstacle = after.find((each) => own.has(faultOf(each))) ?? fresh.find((each) => stepOf(each) === 'create');
  return { obstacle, uncovered: fresh.filter((each) => each !== obstacle) };
}

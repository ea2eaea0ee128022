import { causes } from '../../../causes/containers.ts';
import { valueOf } from '../../../cluster/cluster.ts';
import { shorten } from '../../../evidence/clues/index.ts';
import { accessStatus } from '../../../evidence/clues/tone.ts';
import type { Context } from '../../../evidence/context.ts';
import { containerEvents } from '../../../evidence/events.ts';
import { fromEvent, seenIn } from '../../../evidence/evidence.ts';
import { listenersInLog, listenersInSettings } from '../../../evidence/listeners.ts';
import { fromReading, lastRunText } from '../../../evidence/logs.ts';
import { sourceOf } from '../../../evidence/owners.ts';
import { setupOf } from '../../../evidence/settings.ts';
import type { Fix } from '../../../fixes/action.ts';
import { logs } from '../../../fixes/looks.ts';
import { lastSeen, messageOf } from '../../../kube/events.ts';
import type { Container, ContainerStatus, Event, Probe, Termination } from '../../../kube/objects.ts';
import { conditionOf } from '../../../kube/objects.ts';
import { gracePeriodOf, secondsRun } from '../../../kube/pods.ts';
import { isPrinted } from '../../../kube/printed.ts';
import type { ProbeKind } from '../../../kube/probes.ts';
import { describeProbe, isWithinStartupProbe, probedPort, secondsAllowed } from '../../../kube/probes.ts';
import { SECOND, timeOf } from '../../../kube/time.ts';
import type { Finding } from '../../finding.ts';
import { explainLog } from '../roots/index.ts';
import { knownEnding } from '../roots/known-endings.ts';
import type { FailedProbe } from './failed-probe.ts';
import { resultOf } from './results.ts';
import { probeRoots } from './roots.ts';
import { allowLongerAnswer, allowLongerStart } from './timing.ts';

const LONGEST = { probe: 60, output: 100, quote: 160 };

interface Failure {
  container: Container;
  status: ContainerStatus;
  kind: ProbeKind;
  event?: Event;
  /** The run that it ended. */
  ended?: Termination;
}

async function lastFailure(
  context: Context,
  container: string,
  kind: ProbeKind,
  since?: string,
): Promise<Event | undefined> {
  const failures = (await containerEvents(context, container)).filter(
    (event) =>
      event.reason === 'Unhealthy' &&
      messageOf(event).toLowerCase().startsWith(kind) &&
      lastSeen(event) >= (timeOf(since) ?? 0),
  );
  // Any server refuses a probe while it starts and stops, so an answer from about the same time says more.
  const [latest] = failures;
  const isAnswer = (event: Event): boolean =>
    ![undefined, 'refused', 'closed', 'no-connection'].includes(resultOf(messageOf(event)).kind) &&
    lastSeen(latest ?? event) - lastSeen(event) < 60 * SECOND;
  return failures.find(isAnswer) ?? latest;
}

/** The probe's own result, without the words of those who passed it on. */
function outputOf(event: Event | undefined): string {
  const message = event ? messageOf(event) : '';
  const { kind, whole = '' } = resultOf(message);
  if (kind === 'timeout') return 'timed out';
  if (kind === 'program-missing') return whole;
  return message
    .replace(
      /^\w{1,9} probe (?:failed|errored[^:]{0,40}): ?(?:Get "[^"]{0,500}": )?(?:dial tcp \S{1,60}: connect: )?/,
      '',
    )
    .trim();
}

/** With no root, say what is known, and leave the probe alone. */
function withoutRoot(failed: FailedProbe, output: string | undefined): Fix[] {
  const { context, container, probe, result, port, ended } = failed;
  const summary =
    result.kind === 'refused' && port !== undefined
      ? `${ended ? `It is killed before it listens on port ${port}` : `Nothing listens on port ${port}`} of the pod's address, and the cause is not known. Read the log to see how far the program gets.`
      : result.status?.startsWith('5')
        ? 'The program itself says that it is not healthy. See in the log what it lacks.'
        : "Read its log, and compare the probe's port, path and timing with what the program does.";
  const look = logs(context.pod, container.name, ended !== undefined);
  const { advice, best } = failed.reading;
  const known =
    knownEnding(failed, output) ?? (advice && best?.standing === 'last' ? `The program says: ${advice}` : undefined);
  const isWaiting = failed.reading.clues.some(({ kind, standing }) => kind === 'waiting' && standing === 'last');
  if (isWaiting)
    return [
      { summary: 'Check the address of what it waits for, and that this is up. The probe is not at fault.', look },
    ];
  if (known && !ended) return [{ summary: known }, { summary, look }];
  // Older kubelets and runtimes report a command that timed out as one that failed with no output.
  if (probe.exec && output === '' && (probe.timeoutSeconds ?? 1) === 1)
    return [
      { summary, look },
      allowLongerAnswer(failed, 'Its command prints nothing and has only 1s. If it is just slow, raise'),
    ];
  return [{ summary, look }, ...(ended ? [allowLongerStart(failed, 'If it only starts slowly, give it')] : [])];
}

async function failing(context: Context, { container, status, kind, event, ended }: Failure): Promise<Finding> {
  const { pod, cluster, optional } = context;
  const probe = container[`${kind}Probe`] ?? {};
  const [text, setup] = await Promise.all([
    ended ? lastRunText(context, status) : optional.logs(pod, container.name).then((log) => valueOf(log) ?? ''),
    setupOf(optional, pod, container),
  ]);
  const { reading, clue, ...explanation } = await explainLog(context, container, text);
  // The kubelet ended the run, so its exit code says nothing.
  const logged = clue ? explanation.roots : [];
  const heard = listenersInLog(reading);
  const listeners = heard.length > 0 ? heard : listenersInSettings(setup.settings);
  const result = resultOf(event ? messageOf(event) : '');
  const port = probedPort(container, probe);
  const failed: FailedProbe = { context, container, text, reading, kind, probe, port, result, ended, setup, listeners };
  const output = outputOf(event);
  const roots = await probeRoots(failed, output, logged, isWithinStartupProbe(container, status, cluster.now));
  // What a program says again and again is what it is stuck on, however mildly it says so.
  const isRepeated =
    reading.lastLines.length > 2 &&
    reading.lastLines.every((line) => line === reading.best?.text && accessStatus(line) === undefined);
  const isFailure = isRepeated || (reading.best?.isFailure && reading.best.standing === 'last');
  const said = roots === logged ? clue : roots.length === 0 && isFailure ? reading.best : undefined;
  const asked = shorten(describeProbe(probe), LONGEST.probe);
  return {
    cause: causes.ProbeFailing,
    object: sourceOf(pod),
    container: container.name,
    timing: 'now',
    message: [
      `"${container.name}" ${ended ? 'is killed for failing' : 'runs, but fails'} its ${kind} probe${asked ? ` (${asked})` : ''}`,
      output ? `: ${shorten(output, LONGEST.output)}` : '',
      said ? `; it logs: ${shorten(said.text, LONGEST.quote)}` : '',
    ].join(''),
    evidence: [
      event
        ? fromEvent(event)
        : seenIn(pod, `container "${container.name}" has a ${kind} probe: ${describeProbe(probe)}`),
      ...fromReading(pod, container.name, reading),
    ],
    ...(roots.length > 0 && { because: roots }),
    about: roots.length > 0 ? roots.flatMap(({ about = [] }) => about) : [`${kind}Probe`],
    fixes: roots[0]?.fixes ?? withoutRoot(failed, event && output),
  };
}

/** For a container that runs, and whose startup or readiness probe has not passed. */
export async function notPassing(context: Context, container: Container, status: ContainerStatus): Promise<Finding[]> {
  const since = status.state?.running?.startedAt;
  const kind = container.startupProbe && !status.started ? 'startup' : 'readiness';
  const probe = container[`${kind}Probe`];
  const due = since && new Date((timeOf(since) ?? 0) + (probe?.initialDelaySeconds ?? 0) * SECOND).toISOString();
  if (status.ready || context.isRecent(due) || context.isRecent(conditionOf(context.pod, 'Ready')?.lastTransitionTime))
    return [];
  const event = await lastFailure(context, container.name, kind, since);
  if (!probe && !event) return [];
  const finding = await failing(context, { container, status, kind, event });
  if (!finding.because && isWithinStartupProbe(container, status, context.cluster.now)) return [];
  return [{ ...finding, certainty: event || context.isOverdue(due) ? 'confirmed' : 'likely' }];
}

/** Without events, the tell is a run that a signal ended just as the probe's tries ran out. */
function lastedAsLongAs(probe: Probe, ended: Termination, grace: number): boolean {
  const { periodSeconds = 10 } = probe;
  const ran = secondsRun(ended) - (ended.exitCode === 137 ? grace : 0);
  return ran >= secondsAllowed(probe) - periodSeconds - 1 && ran <= secondsAllowed(probe) + periodSeconds + 3;
}

export async function killedByProbe(
  context: Context,
  container: Container,
  status: ContainerStatus,
  ended: Termination,
): Promise<Finding | undefined> {
  const events = await containerEvents(context, container.name);
  const isSignalled = [0, 137, 143].includes(ended.exitCode);
  for (const kind of ['startup', 'liveness'] as const) {
    const kills = events.filter((event) => messageOf(event).includes(`failed ${kind} probe`));
    const wasKilled = kills.some((event) => lastSeen(event) >= (timeOf(ended.startedAt) ?? 0));
    const probe = container[`${kind}Probe`];
    const isTimed =
      probe &&
      isSignalled &&
      lastedAsLongAs(probe, ended, probe.terminationGracePeriodSeconds ?? gracePeriodOf(context.pod));
    // kubectl describe does not print the grace period, so there the kill of an earlier run has to do.
    const isLikeEarlier =
      !isTimed && !wasKilled && isPrinted(context.pod) && ended.exitCode === 137 && kills.length > 0;
    const fitsTiming = isLikeEarlier || isTimed;
    // The spam filter soon holds back a crash loop's events, so the last one may be from an earlier run.
    const event = await lastFailure(
      context,
      container.name,
      kind,
      fitsTiming || wasKilled ? undefined : ended.startedAt,
    );
    // A clean exit may be a server's answer to SIGTERM, but not if events are on record and none is of a probe.
    const isInferred = fitsTiming && (ended.exitCode !== 0 || (events.length === 0 && secondsRun(ended) > 1));
    if (!wasKilled && !(event && isSignalled) && !isInferred) continue;
    return {
      ...(await failing(context, { container, status, kind, event, ended })),
      certainty: wasKilled || (event && !isLikeEarlier) ? 'confirmed' : 'likely',
    };
  }
  return undefined;
}

/** The same for a sidecar that holds up the containers after it, whatever time its startup probe has left. */
export async function startupNotPassed(
  context: Context,
  container: Container,
  status: ContainerStatus,
): Promise<Finding> {
  const event = await lastFailure(context, container.name, 'startup');
  return failing(context, { container, status, kind: 'startup', event });
}

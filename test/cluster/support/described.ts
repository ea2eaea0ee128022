// Diagnoses a staged fault again, from what a person would paste of it.
import assert from 'node:assert/strict';
import { list } from './api.ts';
import { kubectl, NODE } from './lab.ts';
import { diagnose } from './plugin.ts';
import { isAtLeast } from './versions.ts';
import { waitUntil } from './wait.ts';

const IN_NAMESPACE = 'pods,deploy,rs,sts,ds,jobs,cronjobs,pvc,svc,cm,secrets,quota,sa';

/** The causes that rest on what kubectl does not print, and what the text gives in their place. */
const NOT_SHOWN: Record<string, string[]> = {
  AccessModeUnsupported: ['ProvisionerNotRunning'],
  CronJobRunMissed: [],
  CronJobRunReplaced: [],
  CronJobStillRunning: [],
  // An older kubectl shows that a finished pod is being deleted.
  FinalizerPending: isAtLeast('1.34') ? [] : ['Unexplained'],
  NoDefaultStorageClass: ['NoMatchingVolume'],
  NodeMissing: ['Unexplained'],
  PathReadOnly: ['ContainerCrashing'],
  PodNotReplaced: ['ContainerCrashing'],
  PrivilegeMismatch: ['ContainerCrashing', 'FileAccessDenied'],
  PullSecretNotAttached: ['ImageAccessDenied'],
  PullSecretUnusable: ['ImageAccessDenied'],
  // Its surge is not printed.
  'QuotaExceeded in daemonset/app': [],
  RolloutOnDelete: [],
  RolloutPartitioned: [],
  SecretValueMalformed: ['ContainerCrashing', 'LoginRefused'],
  // An old kubelet has no event for it.
  ...(!isAtLeast('1.30') && { PullSecretMissing: ['ImageAccessDenied'] }),
};

/** A command that fails, as for a log that is not there yet, is left out. */
const typed = (...args: string[]): Promise<string> =>
  kubectl(args).then(
    (output) => `$ kubectl ${args.join(' ')}\n${output.trimEnd()}\n`,
    () => '',
  );

async function transcriptOf(namespace: string): Promise<string> {
  const [pods, claims] = await Promise.all([list('Pod', namespace), list('PersistentVolumeClaim', namespace)]);
  const nodes = new Set(pods.flatMap(({ spec }) => spec.nodeName ?? (claims.length > 0 ? NODE : [])));
  const logs = pods.flatMap(({ metadata, status }) =>
    [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])]
      .filter(({ ready, containerID }) => containerID && !ready)
      .map(({ name }) => typed('logs', metadata.name, '-c', name, '-n', namespace)),
  );
  const parts = await Promise.all([
    typed('describe', IN_NAMESPACE, '-n', namespace),
    ...(nodes.size > 0 ? [typed('describe', 'node', ...nodes)] : []),
    ...(claims.length > 0 ? [typed('describe', 'pv,sc')] : []),
    ...logs,
  ]);
  return `${parts.join('')}$ \n`;
}

/** The scheduler's message also counts the tainted nodes of the tests that run beside this one. */
const isOfOtherTests = ({ message }): boolean => /^the scheduler says .*\btaint/.test(message);

const blockersIn = ({ findings }): string[] =>
  findings.filter((each) => each.when !== 'advice' && !isOfOtherTests(each)).map(({ cause }) => cause);

/** The text must give the cause, no cause that the objects do not give, and never an all-clear. */
export function compareWithText(
  cause: string,
  namespace: string,
  args: string[],
  live: { findings },
): Promise<unknown> {
  const expected = NOT_SHOWN[`${cause} in ${args[0]}`] ?? NOT_SHOWN[cause] ?? [cause];
  const known = new Set([...blockersIn(live), ...expected]);
  // An event can come a moment after the state that it tells of.
  return waitUntil(
    `${cause} from the text of kubectl describe`,
    async () => {
      const input = await transcriptOf(namespace);
      const text = await diagnose([...args, '--from', '-'], { input });
      // A controller's back-off ends by itself.
      if (text.status === 0 && (await diagnose(args)).status === 0) return true;
      const said = `${JSON.stringify(text.findings.map((each) => `${each.cause}: ${each.message}`))}\n${input}`;
      assert.ok(text.causes.includes(cause) || expected.every((each) => text.causes.includes(each)), said);
      assert.notEqual(text.status, 0, said);
      const unknown = (): string[] => blockersIn(text).filter((each) => !known.has(each));
      // The fault may have moved on since the objects were read.
      if (unknown().length > 0) for (const each of blockersIn(await diagnose(args))) known.add(each);
      assert.deepEqual(unknown(), [], said);
      return true;
    },
    { everyMs: 2000 },
  );
}

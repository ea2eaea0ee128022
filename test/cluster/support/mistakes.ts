// Stages a mistake with a real program, and cures it with what the plugin prints.
import assert from 'node:assert/strict';
import { quote } from 'shlex';
import { create, dropNamespace, isReady, list } from './api.ts';
import { diagnose, whyStuck } from './plugin.ts';
import { carryOut } from './printed.ts';
import { PASSWORD } from './programs.ts';
import { PROVEN } from './proofs.ts';
import { stage } from './staging.ts';
import { waitUntil } from './wait.ts';

export interface Mistake {
  title: string;
  /** The root's cause. */
  cause: string;
  /** What a reader needs to find in the output. */
  shows: RegExp[];
  /** What is in order, and Ready before the mistake is made. */
  given?(namespace: string): object[] | Promise<object[]>;
  /** deployment/app, and what it uses. */
  objects(namespace: string): object[] | Promise<object[]>;
  /** What the user writes in the fix's blanks. */
  values?: Record<string, string>;
  /** What the user changes if the fix opens an editor, as a sed script. */
  edit?: string;
}

/** Long enough for a busy machine, where a container may take minutes to start. */
export const PATIENT = { seconds: 300, everyMs: 2000 };

/** Every Deployment has all its pods Ready, on its newest template. */
export const untilRolledOut = (namespace: string) =>
  waitUntil(
    `the pods of ${namespace} to be Ready`,
    async () => {
      for (const { metadata, spec, status } of await list('Deployment', namespace)) {
        const counts = [status.replicas, status.updatedReplicas, status.readyReplicas];
        const isDone = status.observedGeneration === metadata.generation && counts.every((n) => n === spec.replicas);
        assert.ok(isDone, `${metadata.name} has ${JSON.stringify(status)}`);
      }
      return true;
    },
    PATIENT,
  );

export const hasCrashed = ({ status }) =>
  [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])].some((each) => each.restartCount > 0);

const hasRunFor = (seconds: number, { status }) =>
  status.containerStatuses?.some(({ state }) => Date.now() - Date.parse(state.running?.startedAt) > seconds * 1000);

/** Asking the API server costs far less than running the plugin until the fault shows. */
export const untilFailing = (namespace: string) =>
  waitUntil(
    `a pod of ${namespace} to fail`,
    async () => {
      const unready = (await list('Pod', namespace)).filter((pod) => !isReady(pod));
      return unready.some((pod) => hasCrashed(pod) || hasRunFor(12, pod));
    },
    PATIENT,
  );

const rootsOf = (finding) => (finding.because?.length ? finding.because.flatMap(rootsOf) : [finding]);

/**
 * Waits until the plugin gives this root and no other, in JSON and in its default output. A program may still be
 * starting when it is first asked, or the kubelet may just have removed the log.
 */
export function waitForRoot(cause: string, asked: string[]) {
  // Twenty programs that start at once can keep a small machine's API server from answering for seconds.
  const args = [...asked, '--request-timeout=30s'];
  return waitUntil(
    `${cause} as the root`,
    async () => {
      const diagnosis = await diagnose(args);
      const roots = diagnosis.items.flatMap(({ findings }) => findings).flatMap(rootsOf);
      assert.deepEqual([...new Set(roots.map((root) => root.cause))], [cause], diagnosis.stdout);
      const { stdout: output } = await whyStuck(args);
      assert.ok(output.includes(cause), output);
      return { ...diagnosis, root: roots[0], output };
    },
    { ...PATIENT, everyMs: 5000 },
  );
}

export const about = (namespace: string) => ['deployment/app', '-n', namespace, '--min-age', '5s'];

export async function stageReady(objects: Mistake['objects'], prefix = 'program'): Promise<string> {
  const namespace = await stage(prefix, objects);
  await untilRolledOut(namespace);
  return namespace;
}

export async function stageMistake({ given, objects }: Pick<Mistake, 'given' | 'objects'>): Promise<string> {
  const namespace = await stageReady(given ?? (() => []));
  await create(namespace, ...(await objects(namespace)));
  await untilFailing(namespace);
  return namespace;
}

/** The fix's command, which the default output must have too. */
export function printed(fix, output: string): string {
  const isPrinted = fix?.command?.split('\n').every((line) => output.includes(line));
  assert.ok(isPrinted, `${JSON.stringify(fix)} is not a command in:\n${output}`);
  return fix.command;
}

export async function diagnoseAndCure(mistake: Mistake): Promise<void> {
  const { cause, shows, values, edit } = mistake;
  const namespace = await stageMistake(mistake);
  const { root, status, output } = await waitForRoot(cause, about(namespace));
  assert.equal(status, 1);
  for (const words of shows) assert.match(output, words);
  assert.ok(!output.includes(PASSWORD));
  const command = printed(root.fixes[0], output);

  await carryOut(`export KUBE_EDITOR=${quote(edit ? `sed -i ${quote(edit)}` : 'false')}\n${command}`, values);

  await untilRolledOut(namespace);
  PROVEN.add(cause);
  await dropNamespace(namespace);
}

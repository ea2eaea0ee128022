// Real programs, set up with mistakes that people make. Each has a root to find, and a printed fix that must cure it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { create, list, patch } from './support/api.ts';
import { withHelm, writeChart } from './support/helm.ts';
import { kubectl, lab, LAB_DIR } from './support/lab.ts';
import type { Mistake } from './support/mistakes.ts';
import {
  PATIENT,
  about,
  diagnoseAndCure,
  hasCrashed,
  printed,
  stageMistake,
  stageReady,
  untilFailing,
  untilRolledOut,
  waitForRoot,
} from './support/mistakes.ts';
import { whyStuck } from './support/plugin.ts';
import { carryOut } from './support/printed.ts';
import { deployment, env, PASSWORD, postgresServer, python, readyOn, secret, secretKey } from './support/programs.ts';
import { PROVEN } from './support/proofs.ts';
import { testEach } from './support/staging.ts';
import { waitUntil } from './support/wait.ts';

const FOLDER = new URL('mistakes/', import.meta.url);
const modules = await Promise.all(readdirSync(FOLDER).map((file) => import(new URL(file, FOLDER).href)));
const MISTAKES: Mistake[] = modules.flatMap((module) => module.MISTAKES);

/** Diagnoses a rollout that has broken, and gives the printed command that goes back. */
async function wayBack(namespace: string, cause: string, change: RegExp): Promise<string> {
  await untilFailing(namespace);
  // The JSON and the text are two runs, between which the rollout can move on.
  return waitUntil(
    'the way back',
    async () => {
      const { findings, output } = await waitForRoot(cause, about(namespace));
      assert.match(findings.map(({ whatChanged }) => whatChanged).join(), change);
      const fixes = findings.flatMap((finding) => finding.fixes);
      return printed(
        fixes.find(({ command }) => /rollout undo|helm rollback/.test(command)),
        output,
      );
    },
    PATIENT,
  );
}

async function undoRollout(cause: string) {
  const namespace = await stageReady(() => [deployment('app', 'memcached', { args: ['-m', '64'], ...readyOn(11211) })]);
  const args = [{ op: 'add', path: '/spec/template/spec/containers/0/args/-', value: '--max-connections=2048' }];
  await kubectl(['patch', 'deployment/app', '-n', namespace, '--type=json', '-p', JSON.stringify(args)]);
  const command = await wayBack(namespace, cause, /--max-connections/);
  assert.match(command, /^kubectl rollout undo .*--to-revision=1/);
  await carryOut(command);
  await untilRolledOut(namespace);
}

const rollBackRelease = (version: number) => async (cause: string) => {
  const app = python('billing.py', { PAYMENTS_TOKEN: 'none', VARIABLE: 'eu' });
  const chart = writeChart({ apiVersion: 'apps/v1', ...app }, { variable: 'PAYMENTS_REGION' });
  const namespace = await stageReady(() => []);
  await withHelm(version, `helm install shop ${chart} -n ${namespace}`);
  await untilRolledOut(namespace);
  // So that the release's revisions are not numbered as the Deployment's are.
  await withHelm(version, `helm upgrade shop ${chart} -n ${namespace}`);
  await withHelm(version, `helm upgrade shop ${chart} -n ${namespace} --set variable=BILLING_ZONE`);
  const command = await wayBack(namespace, cause, /PAYMENTS_REGION/);
  assert.match(command, /^helm rollback shop 2 /);
  await withHelm(version, command);
  await untilRolledOut(namespace);
};

async function startDatabase(cause: string) {
  const namespace = await stageReady(() => postgresServer('db'));
  await patch('Deployment', 'db', namespace, { spec: { replicas: 0 } });
  await waitUntil('the database to stop', async () => (await list('Pod', namespace)).length === 0, PATIENT);
  const client = (name: string) =>
    deployment(name, 'postgres', {
      replicas: 5,
      command: ['sh', '-c', 'psql -h db -U postgres -c "select 1" && exec nc -ll -p 8000 -e true'],
      env: env({ PGPASSWORD: secretKey('db-admin', 'password') }),
      ...readyOn(8000),
    });
  await create(namespace, ...['orders', 'invoices', 'returns', 'reports'].map(client));
  await waitUntil(
    'twenty pods to crash',
    async () => (await list('Pod', namespace)).filter(hasCrashed).length === 20,
    PATIENT,
  );

  // At any moment, the kubelet may just have removed the log of one of the twenty.
  await waitUntil('one row', async () => {
    const scan = await waitForRoot(cause, ['-n', namespace, '--min-age', '5s']);
    const [, ...rows] = scan.output.split('\n\n')[0].trim().split('\n');
    assert.equal(rows.length, 1, scan.output);
    assert.match(rows[0], /deployment\/db .*\+19 more/);
    return true;
  });
  const { root, output } = await waitForRoot(cause, ['deployment/orders', '-n', namespace, '--min-age', '5s']);
  await carryOut(printed(root.fixes[0], output));
  await kubectl(['rollout', 'status', 'deployment/db', '-n', namespace]);
  // By now the clients wait minutes between their tries.
  await kubectl(['delete', 'pods', '-l', 'app!=db', '-n', namespace, '--wait=false']);
  await untilRolledOut(namespace);
  PROVEN.add(cause);
}

async function hideEcho(cause: string) {
  const app = python('billing.py', { PAYMENTS_TOKEN: secretKey('payments', 'token') });
  const namespace = await stageMistake({ objects: () => [secret('payments', { token: PASSWORD }), app] });
  const args = about(namespace);
  const { stdout: json } = await waitForRoot(cause, args);
  await waitUntil('the echo', async () => (await kubectl(['logs', ...args.slice(0, 3)])).includes(PASSWORD));

  const file = join(LAB_DIR, `${namespace}.tar.gz`);
  const views = [args, [...args, '-o', 'wide', '-v', '9'], [...args, '-o', 'yaml'], args.slice(1)];
  const outputs = { json };
  // A run that has only just begun has not logged the error yet. What is printed meanwhile is judged too.
  await waitUntil('every view to have the error', async () => {
    rmSync(file, { force: true });
    for (const view of [...views, ['report', ...args, '--output-file', file], [...args, '--from', file]]) {
      const { stdout, stderr } = await whyStuck(view);
      outputs[view.join(' ')] += stdout + stderr;
      if (view[0] !== 'report') assert.match(stdout, /PAYMENTS_REGION/, stderr);
    }
    return true;
  });
  const report = gunzipSync(readFileSync(file)).toString();
  assert.match(report, /cannot use/);
  for (const [view, text] of Object.entries({ ...outputs, report })) {
    assert.ok(!text.includes(PASSWORD) && !text.includes(btoa(PASSWORD)), `${view} has the Secret's value`);
  }
}

const INCIDENTS = [
  { cause: 'ServiceScaledToZero', title: 'twenty pods on one database: one row of a scan', run: startDatabase },
  { cause: 'ArgumentInvalid', title: 'a rollout: the printed rollback cures it', run: undoRollout },
  { cause: 'VariableMissing', title: 'a release of Helm 3: the printed rollback cures it', run: rollBackRelease(3) },
  { cause: 'VariableMissing', title: 'a release of Helm 4: the printed rollback cures it', run: rollBackRelease(4) },
  { cause: 'VariableMissing', title: 'a program that echoes a Secret: no output or report has it', run: hideEcho },
];

describe('with real programs, the plugin finds the root and its printed fix works:', function () {
  // Each wait has a limit of its own, and says what it waited for.
  this.timeout(900_000);
  before(() => Promise.all([lab('load'), lab('start-network')]));

  const cures = MISTAKES.map((mistake) => ({ ...mistake, run: () => diagnoseAndCure(mistake) }));
  testEach([...INCIDENTS, ...cures], ({ cause, run }) => run(cause), 20);

  after(() => lab('stop-network'));
});

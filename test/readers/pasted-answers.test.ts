import assert from 'node:assert/strict';
import { assertRefused, run, runJson, scratch } from '../support/cli.ts';
import { pod } from '../support/objects.ts';
import {
  answerTo,
  columns,
  container,
  crashed,
  describePod,
  eventsSection,
  FAULTS,
  HEALTHY,
  load,
  PASTES,
  RUNNING,
  sample,
  waiting,
} from '../support/pasted.ts';

const IN_EVENTS = Object.entries(FAULTS).filter(([cause]) => cause !== 'ContainerOOMKilled');
const podsTable = (...rows) => columns([['NAME', 'READY', 'STATUS', 'RESTARTS', 'AGE'], ...rows]);
const eventsTable = (...rows) => columns([['LAST SEEN', 'TYPE', 'REASON', 'OBJECT', 'MESSAGE'], ...rows]);
const withLog = (text, log, flags = '') => `${text}$ kubectl logs web -n shop${flags}\n${log}\n$ `;
const sampleOf = (sign) =>
  sample('kubectl-1.34.txt')
    .split(/\n\n+(?=Name:)/)
    .find((text) => sign.test(text)) + '\n';

async function assertCauses(text, causes) {
  const answer = await answerTo(text);
  assert.deepEqual({ status: answer.status, causes: answer.causes }, { status: 1, causes });
  return answer;
}

describe('pasted text', () => {
  for (const [form, paste] of Object.entries(PASTES))
    it(`gives the causes that the objects give: ${form}`, async () => {
      for (const [cause, fault] of Object.entries(FAULTS)) await assertCauses(paste(describePod(fault)), [cause]);
      assert.equal((await answerTo(paste(HEALTHY))).status, 0);
    });

  it('gives the cause from the events alone, and no command for a pod that it does not name', async () => {
    for (const [cause, { events }] of IN_EVENTS) {
      const section = eventsSection(...events);
      for (const text of [section, section.split('\n').slice(3).join('\n')]) {
        const { commands } = await assertCauses(text, [cause]);
        assert.doesNotMatch(commands, /kubectl (delete|set|patch) .*pod/);
      }
    }
  });

  it('gives the cause from a table of events', async () => {
    for (const [cause, { events }] of IN_EVENTS) {
      const [[reason, from, message]] = events;
      await assertCauses(eventsTable(['25s', 'Warning', reason, 'pod/web', message]), [cause]);
      await assertCauses(eventsTable(['25s (x3 over 5m)', 'Warning', reason, 'Pod/web', message]), [cause]);
      const wide = columns([
        [
          'NAMESPACE',
          'LAST SEEN',
          'TYPE',
          'REASON',
          'OBJECT',
          'SUBOBJECT',
          'SOURCE',
          'MESSAGE',
          'FIRST SEEN',
          'COUNT',
          'NAME',
        ],
        ['shop', '25s', 'Warning', reason, 'pod/web', '', from, message, '5m', '3', 'web.17a'],
      ]);
      assert.equal((await assertCauses(wide, [cause])).items[0].namespace, 'shop');
    }
  });

  it('does not blame an event that the pod has got past, or one of a pod that is gone', async () => {
    const refused = ['5m', 'Warning', 'FailedScheduling', 'pod/web', '0/3 nodes are available: 3 Insufficient cpu.'];
    const placed = ['4m', 'Normal', 'Scheduled', 'pod/web', 'Successfully assigned shop/web to node-a'];
    assert.equal((await answerTo(eventsTable(refused, placed))).status, 2);
    const others = podsTable(['api', '1/1', 'Running', '0', '2d']);
    assert.equal(
      (await answerTo(`$ kubectl get events\n${eventsTable(refused)}$ kubectl get pods\n${others}$ `)).status,
      0,
    );
  });

  it("explains a controller's refusal from its event", async () => {
    const said =
      'Error creating: pods "web-7d9f-" is forbidden: error looking up service account shop/web: serviceaccount "web" not found';
    await assertCauses(eventsSection(['FailedCreate', 'replicaset-controller', said]), ['ServiceAccountMissing']);
    await assertCauses(eventsTable(['5s', 'Warning', 'FailedCreate', 'replicaset/web-7d9f', said]), [
      'ServiceAccountMissing',
    ]);
  });

  it("reads a Deployment's refusal from its event, and without that does not call it starting", async () => {
    const head = sampleOf(/StrategyType/)
      .replace(/^Events:.*\n/m, '')
      .replace(/ {2}Available .*/, '  Progressing    False   ReplicaSetCreateError');
    const said =
      'Failed to create new replica set "web-67d": replicasets.apps "web-67d" is forbidden: exceeded quota: objects, requested: count/replicasets.apps=1, used: count/replicasets.apps=1, limited: count/replicasets.apps=1';
    await assertCauses(head + eventsSection(['ReplicaSetCreateError', 'deployment-controller', said]), [
      'QuotaExceeded',
    ]);
    await assertCauses(head + eventsSection(), ['Unexplained']);
  });

  it("keeps a workload's events, though its date is the only one in the text", async () => {
    const said =
      'create Pod db-0 in StatefulSet db failed error: pods "db-0" is forbidden: error looking up service account shop/db: serviceaccount "db" not found';
    const head = sampleOf(/Volume Claims/)
      .replace('0 desired', '1 desired')
      .replace(/^Events:.*\n/m, '');
    await assertCauses(head + eventsSection(['FailedCreate', 'statefulset-controller', said]), [
      'ServiceAccountMissing',
    ]);
  });

  it('tells that a Job has failed, and not that its pods are gone', async () => {
    const head = sampleOf(/Pods Statuses/).replace(/^(Completed At|Events):.*\n/gm, '');
    const events = eventsSection([
      'BackoffLimitExceeded',
      'job-controller',
      'Job has reached the specified backoff limit',
    ]);
    assert.doesNotMatch((await assertCauses(head + events, ['JobFailed'])).findings[0].message, /gone/);
  });

  for (const [title, text, says] of [
    ['a CronJob', () => sampleOf(/Starting Deadline/).replace(/^(Suspend: +)True/m, '$1False'), /runs on time/],
    [
      'a StatefulSet with OnDelete',
      () => sampleOf(/Volume Claims/).replace('RollingUpdate', 'OnDelete'),
      /holds old pods/,
    ],
  ])
    it(`gives no all-clear for ${title}, whose trouble kubectl would not print`, async () => {
      const { code, stderr } = await run(['--from', '-'], { input: text() });
      assert.match(stderr, says);
      assert.equal(code, 2);
    });

  it('gives no all-clear for a scan in which a rollout may be held back', async () => {
    const set = sampleOf(/Volume Claims/);
    const daemons = sampleOf(/Misscheduled/).replace(/^(.*Number of Nodes Scheduled.*: )\d+/gm, '$12');
    const scanOf = async (text) => (await answerTo([HEALTHY, text], { targets: [] })).status;
    assert.equal(await scanOf(set), 0);
    assert.equal(await scanOf(set.replace('RollingUpdate', 'OnDelete')), 2);
    assert.equal(await scanOf(daemons), 0);
    const refused = eventsSection(['FailedCreate', 'daemonset-controller', 'Error creating: exceeded quota: team']);
    assert.equal(await scanOf(daemons.replace(/^Events:[^]*/m, refused)), 2);
    assert.notEqual(await scanOf(daemons.replace(/(Up-to-date Pods: )2/, '$11')), 0);
  });

  it('takes it from the events that a Job is suspended, where an old kubectl does not print it', async () => {
    const head = sampleOf(/Pods Statuses/).replace(/^(Completed At|Suspend|Events):.*\n/gm, '');
    const suspended = ['Suspended', 'job-controller', 'Job suspended'];
    await assertCauses(head + eventsSection(suspended), ['JobSuspended']);
    const { causes } = await answerTo(head + eventsSection(suspended, ['Resumed', 'job-controller', 'Job resumed']));
    assert.ok(!causes.includes('JobSuspended'));
  });

  it('gives no all-clear for a finished pod, whose deletion kubectl would not print', async () => {
    assert.equal((await answerTo(HEALTHY.replace(/^(Status: +)Running/m, '$1Succeeded'))).status, 2);
  });

  it("only suspects the probe of an earlier run's kill", async () => {
    const probe = '    Liveness:  http-get http://:80/ delay=0s timeout=1s period=10s #success=1 #failure=3\n';
    const { findings } = await answerTo(
      describePod({
        state: crashed('Error', 137),
        probe,
        events: [
          ['Unhealthy', 'kubelet', 'Liveness probe failed: HTTP probe failed with statuscode: 500', '50m'],
          ['Killing', 'kubelet', 'Container app failed liveness probe, will be restarted', '50m'],
          ['BackOff', 'kubelet', 'Back-off restarting failed container app'],
        ],
      }),
    );
    assert.deepEqual([findings[0].cause, findings[0].certainty], ['ProbeFailing', 'likely']);
  });

  it('follows a pod to its claim', async () => {
    const web = describePod({
      events: [
        [
          'FailedScheduling',
          'default-scheduler',
          '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.',
        ],
      ],
      volume:
        '    Type:       PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)\n    ClaimName:  data\n    ReadOnly:   false',
    });
    const claim = `Name:          data\nNamespace:     shop\nStorageClass:  fast\nStatus:        Pending\nVolume:\nLabels:        <none>
Annotations:   <none>\nCapacity:\nAccess Modes:\nVolumeMode:    Filesystem\nUsed By:       web
${eventsSection(['ProvisioningFailed', 'persistentvolume-controller', 'storageclass.storage.k8s.io "fast" not found'])}`;
    for (const text of [web + claim, [claim, web], claim]) await assertCauses(text, ['StorageClassMissing']);
  });

  it('tells which of two containers an event is about', async () => {
    const probe = (port) =>
      `    Readiness:  http-get http://:${port}/ delay=0s timeout=1s period=10s #success=1 #failure=3\n`;
    const text = describePod({
      state: RUNNING,
      probe: probe(80),
      others: container({ name: 'admin', state: RUNNING, probe: probe(8080) }),
      events: [['Unhealthy', 'kubelet', 'Readiness probe failed: Get "http://10.0.0.9:8080/": EOF']],
    });
    const { findings } = await answerTo(text);
    const quoting = findings.filter(({ cause, message }) => cause === 'ProbeFailing' && message.includes('EOF'));
    assert.deepEqual(
      quoting.map(({ message }) => message.split(' ')[0]),
      ['"admin"'],
    );
  });

  it('reads an excerpt that starts at the state of a container', async () => {
    const { findings } = await assertCauses(`${crashed('Error', 3)}    Ready:          False\n`, ['ContainerCrashing']);
    assert.match(findings[0].message, /exits with code 3/);
  });
});

describe('a transcript', () => {
  const crashing = describePod({ state: crashed(), owned: true, env: 'DB_URL:  postgres://db/shop' });
  const LOG = "Traceback (most recent call last):\nKeyError: 'DATABASE_URL'";

  it("holds a pod's log against its description", async () => {
    for (const flags of ['', ' -c app', ' --previous', ' --tail 20 app'])
      await assertCauses(withLog(crashing, LOG, flags), ['ContainerCrashing', 'VariableMissing']);
    await assertCauses(`% k -n shop logs deploy/web\n${LOG}\n% k describe po web\n${crashing}`, [
      'ContainerCrashing',
      'VariableMissing',
    ]);
  });

  it("does not take another container's log, or an error of kubectl, for the log", async () => {
    await assertCauses(withLog(crashing, LOG, ' -c proxy'), ['ContainerCrashing']);
    const { findings } = await answerTo(
      withLog(crashing, 'Error from server (BadRequest): container "app" is waiting'),
    );
    assert.equal(findings[0].message, '"app" exits with code 1');
  });

  it('quotes the log of a pod that is only a row, and concludes nothing about its variables or its exit code', async () => {
    const table = `$ kubectl get pods -n shop\n${podsTable(['web', '0/1', 'CrashLoopBackOff', '5 (20s ago)', '9m'])}`;
    const { findings } = await assertCauses(withLog(table, LOG), ['ContainerCrashing']);
    assert.equal(findings[0].message, "its container exits: KeyError: 'DATABASE_URL'");
  });

  it('concludes nothing from what a row does not have: a limit, a state, a finalizer', async () => {
    const rows = { a: ['1/3', 'OOMKilled'], b: ['0/1', 'Init:0/1'], c: ['1/1', 'Terminating'] };
    const table = podsTable(...Object.entries(rows).map(([name, row]) => [name, ...row, '3', '9m']));
    const { findings } = await assertCauses(table, ['ContainerOOMKilled', 'Unexplained', 'Unexplained']);
    assert.doesNotMatch(findings.map(({ message }) => message).join(), /no limit|not set up|still run/);
  });

  it('reads the YAML and JSON in it, which win over the text', async () => {
    const json = JSON.stringify({ apiVersion: 'v1', ...pod('web') }, null, 2);
    const { objectsOf } = await load(`${crashing}$ kubectl get pod web -o json\n${json}\n$ `);
    assert.deepEqual(
      objectsOf('Pod').map(({ metadata }) => [metadata.uid, metadata.printed]),
      [[pod('web').metadata.uid, undefined]],
    );
  });

  it('gives an all-clear for a table only if a prompt follows it, and no pod has just restarted again', async () => {
    const table = (restarts) =>
      `$ kubectl get pods\n${podsTable(['web', '1/1', 'Running', restarts, '9d'], ['job', '0/1', 'Completed', '0', '1h'])}`;
    const statuses = await Promise.all(
      [`${table('0')}$ `, table('0'), `${table('7 (20s ago)')}$ `].map((text) => answerTo(text)),
    );
    assert.deepEqual(
      statuses.map(({ status }) => status),
      [0, 2, 2],
    );
  });
});

describe('what pasted text does not show', () => {
  it('is not taken for a security context that lacks something', async () => {
    const volume = '    Type:       PersistentVolumeClaim (a claim)\n    ClaimName:  data\n    ReadOnly:   false';
    const text = withLog(
      describePod({ state: crashed(), volume }),
      "mkdir: cannot create directory '/data/db': Permission denied",
    );
    const { findings, commands } = await assertCauses(text, ['ContainerCrashing', 'FileAccessDenied']);
    assert.equal(findings[1].certainty, 'likely');
    assert.match(findings[1].message, /does not print/);
    assert.doesNotMatch(commands, /patch/);
  });

  it('is not taken for a lack of pull secrets', async () => {
    const said =
      'Failed to pull image "shop/app:1": pull access denied, repository does not exist or may require authorization';
    const text = describePod({ state: waiting('ImagePullBackOff'), events: [['Failed', 'kubelet', said]] });
    assert.doesNotMatch((await assertCauses(text, ['ImageAccessDenied'])).commands, /create secret/);
  });

  it('is taken from an event, where that names a pull secret', async () => {
    const events = [
      [
        'FailedToRetrieveImagePullSecret',
        'kubelet',
        'Unable to retrieve some image pull secrets (regcred); attempting to pull the image may not succeed.',
      ],
      ['Failed', 'kubelet', 'Failed to pull image "shop/app:1": 401 Unauthorized'],
    ];
    const { causes } = await answerTo(describePod({ state: waiting('ImagePullBackOff'), events }));
    assert.ok(causes.includes('PullSecretMissing'), causes.join());
  });

  it('is not taken for a lack of affinity, by which a node would seem to fit or be blamed', async () => {
    const events = [
      [
        'FailedScheduling',
        'default-scheduler',
        "0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector.",
      ],
    ];
    const cordoned = sampleOf(/System Info/);
    const free = cordoned.replace(/^Taints:[^]*?Unschedulable: +true/m, 'Taints:  <none>\nUnschedulable:  false');
    for (const node of [cordoned, free]) {
      const { findings } = await assertCauses(describePod({ events }) + node, ['NodeSelectorMismatch']);
      assert.doesNotMatch(findings[0].message, /seem to fit/);
    }
  });

  it('does not let a cordoned node, which the pod may not want, hide that the others are outside its affinity', async () => {
    const said =
      "0/4 nodes are available: 1 node(s) were unschedulable, 3 node(s) didn't match Pod's node affinity/selector.";
    const { findings } = await answerTo(describePod({ events: [['FailedScheduling', 'default-scheduler', said]] }));
    const certainties = Object.fromEntries(findings.map(({ cause, certainty }) => [cause, certainty]));
    assert.deepEqual(certainties, { NodeSelectorMismatch: 'confirmed', NodeCordoned: 'likely' });
  });

  it('is not overwritten by a patch of a whole list', async () => {
    const args = '    Args:\n      --port 8080\n      --verbose\n';
    const text = withLog(
      describePod({ state: crashed('Error', 2), owned: true, args }),
      'flag provided but not defined: -port 8080',
    );
    const { commands } = await assertCauses(text, ['ContainerCrashing', 'ArgumentInvalid']);
    assert.match(commands, /kubectl edit deployment\/web -n shop/);
    assert.doesNotMatch(commands, /patch/);
  });

  it('does not keep a fix from changing one field', async () => {
    const { commands } = await answerTo(describePod({ ...FAULTS.ContainerOOMKilled, owned: true }));
    assert.match(commands, /kubectl set resources deployment\/web -n shop .*--limits=memory=/);
  });

  it('is not taken for a key that a Secret lacks, where the text may end before it', async () => {
    const web = describePod({
      ...FAULTS.ImageNotFound,
      env: "A:  <set to the key 'zone' in secret 'db'>  Optional: false",
    });
    await assertCauses(web + sampleOf(/bytes\ntoken/), ['ImageNotFound']);
    await assertCauses(`${web}${sampleOf(/bytes\ntoken/)}$ `, ['ImageNotFound', 'KeyMissing']);
  });
});

describe('--from, with pasted text', () => {
  it('reads standard input, and names the fix', async () => {
    const { code, stdout } = await run(['--from', '-'], { input: PASTES.quoted(describePod(FAULTS.SecretMissing)) });
    assert.equal(code, 1);
    assert.match(stdout, /SecretMissing +secret\/tls[^]*kubectl create secret generic tls -n shop/);
  });

  it('reads the .txt files of a directory', async () => {
    const cwd = scratch({ 'web.txt': describePod(FAULTS.ImageNotFound), 'api.txt': HEALTHY });
    assert.deepEqual((await runJson(['--from', '.'], { cwd })).causes, ['ImageNotFound']);
  });

  it('says what is lacking in text that shows nothing to diagnose', async () => {
    assertRefused(
      await run(['--from', '-'], { input: 'Name:  web\nNamespace:  shop\n' }),
      /lacks part of the object at/,
    );
  });

  it('refuses text past the limit', async () => {
    assertRefused(await run(['--from', '-'], { input: HEALTHY + '\n'.repeat(20_000_000) }), /limit of 20 MB/);
  });

  it('still reads an object that quotes such text as an object', async () => {
    const quoting = `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: notes}\ndata:\n  a: |\n${describePod(FAULTS.ImageNotFound).replace(/^/gm, '    ')}`;
    assert.deepEqual((await answerTo(quoting)).causes, []);
  });
});

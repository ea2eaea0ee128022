import assert from 'node:assert/strict';
import { changesBetween } from '../../src/evidence/template-changes.ts';
import { diagnose } from '../support/diagnose.ts';
import {
  aged,
  ago,
  annotated,
  configMap,
  container,
  crashLooping,
  creating,
  labelled,
  log,
  mainIs,
  mounts,
  node,
  object,
  ownedBy,
  pod,
  secret,
  usesClaim,
  waiting,
  workload,
} from '../support/objects.ts';

const REVISION = 'deployment.kubernetes.io/revision';
const image = (tag) => container({ image: `app:${tag}` });
const variable = (name, value) => container({ env: [{ name, value }] });
const SERVING = { replicas: 1, readyReplicas: 1 };

/** The first finding of a pod of the last of these revisions, each a list of traits, and then its status. */
async function findingAfter(
  revisions,
  status,
  { said = 'it went wrong', old = [SERVING], others = [], marks = [] } = {},
) {
  const models = revisions.map((traits) => pod('app', ...traits));
  const deployment = workload(
    'Deployment',
    'web',
    models.at(-1),
    annotated({ [REVISION]: String(models.length) }),
    ...marks,
  );
  const sets = models.map((model, index) => ({
    ...workload(
      'ReplicaSet',
      `web-h${index}`,
      model,
      labelled({ app: 'web', 'pod-template-hash': `h${index}` }),
      annotated({ [REVISION]: String(index + 1) }),
      aged(`${models.length - index}h`),
      { status: old[index] ?? {} },
    ),
  }));
  for (const set of sets) {
    set.metadata.ownerReferences = [{ kind: 'Deployment', name: 'web', controller: true }];
    set.spec.template.metadata.labels = { app: 'web' };
  }
  const stuck = pod('app', ...revisions.at(-1), ownedBy(deployment, `h${models.length - 1}`), status);
  const {
    findings: [finding],
  } = await diagnose([stuck, deployment, ...sets, node(), log(stuck, said), ...others]);
  const fixes = [finding, ...(finding.because ?? [])].flatMap((each) => each.fixes);
  return { ...finding, rollback: fixes.find(({ type }) => type === 'rollback') };
}

const crashing = mainIs(crashLooping());
const noImage = mainIs(waiting('ErrImagePull', 'manifest unknown'));

describe('what changed', () => {
  it('leads with the difference that the clue points at, and offers the rollback', async () => {
    const { whatChanged, rollback } = await findingAfter(
      [
        [image(1), variable('DATABASE_URL', 'db')],
        [image(2), variable('DB_URL', 'db')],
      ],
      crashing,
      { said: "KeyError: 'DATABASE_URL'" },
    );
    assert.match(
      whatChanged,
      /revision 1, it renamed the variable DATABASE_URL to DB_URL(,| and) changed image of "main" from app:1 to app:2/,
    );
    assert.equal(rollback.command, 'kubectl rollout undo deployment/web -n shop --to-revision=1');
  });

  it('sets a variable again as the last good revision had it', async () => {
    const fixFor = async (...now) =>
      (
        await findingAfter([[variable('DATABASE_URL', 'postgres://db/shop')], now], crashing, {
          said: "KeyError: 'DATABASE_URL'",
        })
      ).because[0];
    const [renamed, removed] = [await fixFor(variable('STORE', 'postgres://db/shop')), await fixFor()];
    assert.match(renamed.message, /renamed it to STORE/);
    assert.equal(removed.fixes[0].command, 'kubectl set env deployment/web -n shop DATABASE_URL=postgres://db/shop');
  });

  it('passes over a revision that is seen to fail', async () => {
    const { rollback } = await findingAfter([[image(1)], [image(2)], [image(3)]], noImage, {
      old: [SERVING, { replicas: 1 }],
    });
    assert.match(rollback.command, /--to-revision=1$/);
    assert.equal(rollback.precondition, undefined);
  });

  it('does not claim that a revision worked of which no pod is left', async () => {
    const { rollback } = await findingAfter([[image(1)], [image(2)]], noImage, { old: [] });
    assert.equal(rollback.precondition, 'Revision 1 worked.');
  });

  it('offers no rollback where the change cannot be the cause', async () => {
    const needsSecret = mounts({ secret: { secretName: 'tls' } });
    for (const [revisions, status] of [
      [[[variable('A', '1')], [variable('A', '2')]], noImage],
      [
        [
          [needsSecret, image(1)],
          [needsSecret, image(2)],
        ],
        creating,
      ],
    ]) {
      const { whatChanged, rollback } = await findingAfter(revisions, status);
      assert.ok(whatChanged);
      assert.equal(rollback, undefined);
    }
  });

  it('offers none where the old revision would be blocked by the same thing', async () => {
    const uses = (name) => container({ envFrom: [{ secretRef: { name } }] });
    const offer = async (...others) =>
      (await findingAfter([[uses('old')], [uses('new')]], creating, { old: [], others })).rollback;
    assert.equal((await offer(secret('old'))).warning, undefined);
    assert.equal(await offer(), undefined);
  });

  it('warns before it starts an older program on data that a newer one has opened', async () => {
    const revisions = [
      [image(1), usesClaim()],
      [image(2), usesClaim()],
    ];
    const others = [
      object('PersistentVolumeClaim', 'data', { spec: { volumeName: 'pv' }, status: { phase: 'Bound' } }),
      object('PersistentVolume', 'pv'),
    ];
    assert.equal((await findingAfter(revisions, crashing, { others })).rollback.risk, 'data-loss');
    assert.equal((await findingAfter(revisions, noImage, { others })).rollback.risk, 'disruptive');
  });

  it("offers Helm's rollback for a release, to its revision before the change", async () => {
    const release = (version, age) =>
      secret(`sh.helm.release.v1.shop.v${version}`, [], labelled({ owner: 'helm', name: 'shop', version }), aged(age));
    const others = [release('3', '2h'), release('4', '1h'), release('5', '10m')];
    const { rollback } = await findingAfter([[image(1)], [image(2)]], noImage, {
      others,
      marks: [annotated({ 'meta.helm.sh/release-name': 'shop' })],
    });
    assert.equal(rollback.command, 'helm rollback shop 3 -n shop');
  });

  it('names a ConfigMap that was edited since', async () => {
    const uses = mounts({ configMap: { name: 'settings' } });
    const edited = configMap('settings', ['a'], aged('9h'), {
      metadata: { managedFields: [{ manager: 'kubectl-edit', time: ago('12m') }] },
    });
    const { whatChanged, rollback } = await findingAfter([[uses], [uses]], crashing, { others: [edited] });
    assert.deepEqual([whatChanged, rollback], ['configmap/settings was changed 12m ago.', undefined]);
  });

  it('names the variable, also when it was the only one', () => {
    const template = (env) => ({ spec: pod('app', container({ env })).spec });
    const [{ text }] = changesBetween(template([{ name: 'MODE', value: 'a' }]), template(undefined));
    assert.equal(text, 'removed the variable MODE of "main"');
  });

  it('takes a label that is called env for a label', () => {
    const [before, after] = ['staging', 'prod'].map((env) => ({ metadata: { labels: { env } }, spec: pod().spec }));
    assert.equal(changesBetween(before, after)[0].text, 'changed labels.env from staging to prod');
  });

  it('shows no credential', () => {
    const template = (word) => ({
      spec: pod(
        'app',
        container({ env: [{ name: 'DB_PASSWORD', value: word }], args: ['--token', word, `--api-key=${word}`] }),
      ).spec,
    });
    const texts = changesBetween(template('hunter2'), template('letmein')).map(({ text }) => text);
    assert.equal(texts.length, 2);
    assert.doesNotMatch(texts.join(), /hunter2|letmein/);
  });
});

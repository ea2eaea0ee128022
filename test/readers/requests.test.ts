import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { groupBy } from '../../src/collections.ts';
import { isSuspect } from '../../src/kube/pods.ts';
import { certificate } from '../support/certificates.ts';
import { assertRefused, run, runJson, scratch, scratchFile } from '../support/cli.ts';
import { concurrently } from '../support/concurrently.ts';
import { kubeconfigOf } from '../support/fake-api.ts';
import {
  condition,
  container,
  crashLooping,
  dead,
  deleted,
  inNamespace,
  labelled,
  mainIs,
  node,
  NOW,
  on,
  pod,
  runningFor,
  unschedulable,
  usesClaim,
  waiting,
  workload,
} from '../support/objects.ts';
import { startProxy } from '../support/proxy.ts';
import {
  clusterAt,
  crashingPod,
  EXEC_VERSION,
  execPlugin,
  healthyPod,
  inCluster,
  podWithoutSecret,
} from './samples.ts';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const isWholePodList = ({ verb, kind, namespace, params }) =>
  verb === 'list' && kind === 'Pod' && !namespace && !/spec\.nodeName=/.test(params.fieldSelector);

/** A wave is a round trip that the user waits for. The counts are limits: fewer is fine. */
const costs = (objects, args, cause, limits) => () =>
  inCluster(objects, { waves: true, logs: { 'shop/web/main': 'fatal: no\n' } }, async (api) => {
    const { code, stdout } = await run([...args, '--request-timeout=20s'], api);
    const { requests } = api;
    const log = requests.map(({ wave, url }) => `${wave} ${decodeURIComponent(url)}`).join('\n');
    assert.equal(code, cause ? 1 : 0);
    if (cause) assert.ok(stdout.includes(cause), stdout);
    assert.ok(requests.length <= limits.requests && requests.at(-1).wave <= limits.waves, log);
    assert.equal(groupBy(requests, ({ url, form }) => url + form).size, requests.length, log);
    assert.ok(
      requests.every(
        ({ method, verb, kind, params, form }) =>
          method === 'GET' &&
          (verb === 'get' || !kind || (params.limit && (kind !== 'Secret' || form === 'PartialObjectMetadataList'))),
      ),
      log,
    );
    if (!args.includes('-A')) assert.ok(!requests.some(isWholePodList), log);
  });

const tooBig = pod(
  'web',
  container({ resources: { requests: { cpu: '3' } } }),
  unschedulable('0/3 nodes are available: 3 Insufficient cpu.'),
);
const NO_CLAIM = '0/1 nodes are available: persistentvolumeclaim "data" not found.';
const busyNodes = ['node-a', 'node-b', 'node-c'].flatMap((name) => [
  ...(name === 'node-a' ? [] : [node(name)]),
  healthyPod(`on-${name}`, on(name), container({ resources: { requests: { cpu: '2' } } })),
]);
const noImage = mainIs(
  waiting('ErrImagePull', 'failed to resolve reference "registry.example/app:1": registry.example/app:1: not found'),
);
const replicas = many(40, (index) => podWithoutSecret(`web-${index}`));
const scattered = [
  ...many(40, (index) => [node(`node-${index}`), podWithoutSecret(`web-${index}`, on(`node-${index}`))]).flat(),
  node('small', labelled({ pool: 'a' })),
  pod(
    'big',
    { spec: { nodeSelector: { pool: 'a' } } },
    container({ resources: { requests: { cpu: '99' } } }),
    unschedulable(),
  ),
];

describe('the cost of a diagnosis', () => {
  concurrently({
    'a healthy pod': costs([healthyPod('web')], ['web'], undefined, { requests: 3, waves: 2 }),
    'a missing Secret': costs([podWithoutSecret('web')], ['web'], 'SecretMissing', { requests: 5, waves: 2 }),
    'a missing image': costs([pod('web', noImage)], ['web'], 'ImageNotFound', { requests: 3, waves: 2 }),
    'a crash': costs([crashingPod('web')], ['web'], 'ContainerCrashing', { requests: 4, waves: 2 }),
    'a missing claim': costs([pod('web', usesClaim(), unschedulable(NO_CLAIM))], ['web'], 'ClaimMissing', {
      requests: 7,
      waves: 3,
    }),
    'the same, before the scheduler says so': costs(
      [pod('web', usesClaim(), unschedulable())],
      ['web'],
      'ClaimMissing',
      {
        requests: 8,
        waves: 3,
      },
    ),
    'an unschedulable pod': costs([tooBig, ...busyNodes], ['web'], 'InsufficientResources', { requests: 7, waves: 3 }),
    'forty replicas behind one Secret': costs(replicas, [], 'SecretMissing', { requests: 15, waves: 2 }),
    'the same, across all namespaces': costs(replicas, ['-A'], 'SecretMissing', { requests: 19, waves: 3 }),
    'stuck pods on forty nodes, and one without a node': costs(scattered, [], 'SecretMissing', {
      requests: 17,
      waves: 4,
    }),
  });
});

describe('a scan of all namespaces', () => {
  const finished = { status: { phase: 'Succeeded' } };
  const flapping = { ...crashLooping(), state: undefined, ...runningFor('10s'), ready: true };
  const stuck = [
    podWithoutSecret('pending'),
    crashingPod('crashing'),
    crashingPod('twin', inNamespace('other')),
    healthyPod('stranded', on('node-b'), condition('Ready', 'False')),
    healthyPod('gated', { spec: { readinessGates: [{ conditionType: 'lb' }] } }, condition('Ready', 'False')),
    healthyPod('held', finished, deleted()),
    healthyPod('leaving', deleted()),
    pod('flapping', mainIs(flapping), condition('Ready', 'True')),
  ];
  const objects = [node('node-b', dead), ...stuck, healthyPod('twin'), healthyPod('done', finished)];
  const namesOf = (found) => found.map(({ metadata }) => `${metadata.namespace}/${metadata.name}`).sort();
  const SERVERS = {
    'by the Table form': () => false,
    'where nodes are forbidden': ({ kind }, reply) => kind === 'Node' && reply.forbid(),
    'where the Table form is refused': ({ form }, reply) => form === 'Table' && reply.status(406),
    'where the Table form is ignored': (request) => delete request.form && false,
  };
  for (const [title, hook] of Object.entries(SERVERS)) {
    it(`finds the same pods as a full read, ${title}`, () =>
      inCluster(objects, { hook, pageSize: 2 }, async (api) => {
        const cluster = await clusterAt(api);
        const found = namesOf((await cluster.list('Pod', { keep: 'suspects' })).value);
        assert.deepEqual(found, namesOf(stuck));
        assert.deepEqual(found, namesOf((await cluster.list('Pod')).value.filter((each) => isSuspect(each, NOW))));
      }));
  }

  it('reports each of them once', () =>
    inCluster(objects, {}, async (api) => {
      const { items } = await runJson(['-A'], api);
      assert.deepEqual(namesOf(items.map((metadata) => ({ metadata }))), namesOf(stuck));
    }));

  for (const kind of ['Deployment', 'ReplicaSet', 'StatefulSet', 'DaemonSet', 'Job']) {
    it(`finds the ${kind} that lacks its pods`, () => {
      const counts =
        'replicas readyReplicas availableReplicas updatedReplicas active currentNumberScheduled updatedNumberScheduled desiredNumberScheduled observedGeneration';
      const status = Object.fromEntries(counts.split(' ').map((field) => [field, 1]));
      return inCluster([workload(kind, 'empty'), workload(kind, 'full', pod(), { status })], {}, async (api) => {
        assert.deepEqual(namesOf((await (await clusterAt(api)).list(kind, { keep: 'suspects' })).value), [
          'shop/empty',
        ]);
      });
    });
  }

  it('finds a suspended Job only if it is in a queue', () => {
    const suspended = (name, ...traits) =>
      workload('Job', name, pod(), { spec: { suspend: true } }, condition('Suspended', 'True'), ...traits);
    const jobs = [suspended('paused'), suspended('queued', labelled({ 'kueue.x-k8s.io/queue-name': 'ci' }))];
    return inCluster(jobs, {}, async (api) => {
      const { value } = await (await clusterAt(api)).list('Job', { keep: 'suspects' });
      assert.deepEqual(namesOf(value), ['shop/queued']);
    });
  });

  it('keeps to sixteen connections, and reuses them', () =>
    inCluster([], {}, async (api) => {
      const cluster = await clusterAt(api);
      await Promise.all(many(100, (index) => cluster.get('Pod', `web-${index}`, 'shop')));
      assert.equal(api.requests.length, 100);
      assert.ok(new Set(api.requests.map(({ socket }) => socket)).size <= 16);
    }));
});

describe('TLS connections', () => {
  const needing = (index) =>
    podWithoutSecret(`web-${index}`, container({ envFrom: [{ secretRef: { name: `db-${index}` } }] }));
  const areKept = (via) => () =>
    inCluster(many(60, needing), { tls: true }, async (api) => {
      const proxy = await startProxy();
      const kubeconfig = scratchFile('config', kubeconfigOf({ ...api.cluster, 'proxy-url': proxy[via] }));
      await runJson(['-n', 'shop'], { kubeconfig }).finally(proxy.close);
      assert.ok(api.requests.length > 60);
      assert.ok(new Set(api.requests.map(({ socket }) => socket)).size <= 32);
    });
  concurrently({
    'are kept': areKept(),
    'are kept through a proxy': areKept('url'),
    'are kept through SOCKS': areKept('socksUrl'),
    'are opened ahead of need while a far server has yet to answer': async () => {
      const sockets = [];
      const server = createServer((socket) => sockets.push(socket.on('error', () => {})));
      await once(server.listen(0, '127.0.0.1'), 'listening');
      const args = ['web', '--server', `https://127.0.0.1:${server.address().port}`, '--request-timeout=2s'];
      await run(args).finally(() => server.close());
      assert.ok(sockets.length >= 7, `${sockets.length} connections for two requests`);
    },
  });
});

describe('a name from the user', () => {
  const NAMES = [
    '..',
    '.',
    'a/../../secrets/db',
    '%2e%2e',
    'a?watch=true',
    'a#b',
    'a&limit=1',
    'a,status.phase=Running',
    'a\\',
    '..\\secrets',
    'a b+c',
    'a\r\nHost: x',
    'é',
    '\ud800',
  ];

  it('is one segment of the path, or is not sent', () =>
    inCluster([healthyPod('a')], {}, async (api) => {
      const cluster = await clusterAt(api);
      for (const name of NAMES) {
        assert.equal((await cluster.get('Pod', name, 'shop')).state, 'absent');
        assert.notEqual((await cluster.get('Pod', 'a', name)).state, 'found');
      }
      const sent = NAMES.slice(4, -1).flatMap((name) => [
        ['pods', 'shop', name, {}],
        ['pods', name, 'a', {}],
      ]);
      assert.deepEqual(
        api.requests.map(({ resource, namespace, name, params }) => [resource, namespace, name, params]),
        sent,
      );
    }));

  it('is one value of a selector', () =>
    inCluster(
      NAMES.slice(0, -1).map((name, index) => healthyPod(`on-${index}`, on(name))),
      {},
      async (api) => {
        const cluster = await clusterAt(api);
        for (const name of NAMES.slice(0, -1)) {
          const { value } = await cluster.list('Pod', { fields: [['spec.nodeName', '=', name]] });
          assert.deepEqual(
            value.map(({ spec }) => spec.nodeName),
            [name],
          );
        }
      },
    ));

  const refused = (args, pattern) => () =>
    inCluster([healthyPod('web', labelled({ a: 'b' }))], {}, async (api) => {
      assertRefused(await run(args, api), pattern);
      assert.deepEqual(
        api.requests.filter(({ kind, params }) => kind === 'Secret' || params.watch),
        [],
      );
    });
  concurrently({
    'cannot reach another resource as a namespace': refused(['-n', 'shop/secrets/db#'], /invalid namespace/),
    'cannot add a parameter as a pod': refused(['web?watch=true'], /not found/),
    'cannot add a parameter as a label selector': refused(['-l', 'a=b&watch=true'], /selector/),
  });
});

describe('-v 6', () => {
  const SECRET = 'hunter2hunter2';
  const traces = (arrange) => () =>
    inCluster([podWithoutSecret('web')], { tls: true }, async (api) => {
      const proxy = await startProxy();
      const { user, cluster, args = [] } = arrange(api, proxy);
      const config = kubeconfigOf({ ...api.cluster, ...cluster }, user, { namespace: 'shop' });
      const cwd = scratch({ config, plugin: execPlugin({ token: SECRET }) });
      const { code, stdout, stderr } = await run(['web', '-v', '6', '-o', 'wide', ...args], {
        cwd,
        kubeconfig: 'config',
      }).finally(proxy.close);
      assert.equal(code, 1, stderr);
      assert.match(stderr, /^GET https:\/\/127\.0\.0\.1:\d+\/api\/v1\/namespaces\/shop\/pods\/web 200 OK in \d+ ms/m);
      assert.equal(stderr.match(/^GET /gm).length, api.requests.length);
      const sent = api.requests[0].headers.authorization.split(' ')[1];
      for (const secret of [SECRET, sent, 'PRIVATE KEY']) assert.ok(!(stdout + stderr).includes(secret));
    });
  const withLogin = (url) => url.replace('//', `//ann:${SECRET}@`);
  concurrently({
    'never prints --token, or a key': traces(() => ({
      user: { 'client-certificate': certificate('ann').certFile, 'client-key': certificate('ann').keyFile },
      args: ['--token', SECRET],
    })),
    "never prints a plugin's token": traces(() => ({
      user: { exec: { apiVersion: EXEC_VERSION, command: './plugin' } },
    })),
    "never prints a password, the user's or a proxy's": traces((_, proxy) => ({
      user: { username: 'ann', password: SECRET },
      cluster: { 'proxy-url': withLogin(proxy.url) },
    })),
    'never prints a password in --server': traces(({ url }) => ({ args: ['--server', withLogin(url)] })),
  });
});

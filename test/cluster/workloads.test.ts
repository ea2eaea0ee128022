import assert from 'node:assert/strict';
import { create, get, list, patch, patchStatus, remove } from './support/api.ts';
import { cure } from './support/cure.ts';
import { reportCpu, startMetrics, stopMetrics } from './support/fake-metrics.ts';
import type { Fixable } from './support/fixable.ts';
import { NODE } from './support/lab.ts';
import { container, mounting, podSpec, shell, workload } from './support/objects.ts';
import { diagnose, waitForCause, whyStuck } from './support/plugin.ts';
import { stage, testEach } from './support/staging.ts';
import { isAtLeast } from './support/versions.ts';
import { waitUntil } from './support/wait.ts';

const quota = (hard: object) => ({ kind: 'ResourceQuota', metadata: { name: 'team' }, spec: { hard } });
const running = (script: string) => podSpec({}, shell(script));
const statusOf = async (kind, namespace: string, name = 'app') => (await get(kind, name, namespace))?.status ?? {};

/** Runs `first` in the first pod, and succeeds in every later one. */
const atFirst = (namespace: string, first: string) =>
  mounting(
    { hostPath: { path: `/var/lib/volumes/${namespace}`, type: 'DirectoryOrCreate' } },
    {},
    shell(`test -e /data/ran || { touch /data/ran; ${first}; }`),
  );

// Rollouts.

const isUp = (kind) => async (namespace: string) => {
  const { spec, status } = await get(kind, 'app', namespace);
  return (status.readyReplicas ?? status.numberReady) === (spec.replicas ?? 1);
};

const NEW_TEMPLATE = { spec: { template: { metadata: { labels: { new: 'yes' } } } } };

/** A fault that shows when the template of a workload that runs is changed. */
const onUpdate = (cause: string, kind, spec: object, fields = {}, more: Partial<Fixable> = {}): Fixable => ({
  cause,
  target: `${kind.toLowerCase()}/app`,
  objects: () => [workload(kind, 'app', spec, fields)],
  async afterwards(namespace) {
    await waitUntil('the first rollout', () => isUp(kind)(namespace));
    await patch(kind, 'app', namespace, NEW_TEMPLATE);
  },
  isCured: async (namespace) =>
    (await list('Pod', namespace)).every(({ metadata }) => metadata.labels.new) && isUp(kind)(namespace),
  ...more,
});

const onPort = (hostPort: number) => podSpec({}, { ports: [{ containerPort: 80, hostPort }] });
const APART = { topologyKey: 'kubernetes.io/hostname', labelSelector: { matchLabels: { app: 'app' } } };
const SURGE = { updateStrategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } };
const ON_DELETE = { updateStrategy: { type: 'OnDelete' } };
const PARTITIONED = { replicas: 2, updateStrategy: { rollingUpdate: { partition: 1 } } };

const ROLLOUTS: Fixable[] = [
  onUpdate('RolloutPartitioned', 'StatefulSet', podSpec(), PARTITIONED),
  onUpdate('RolloutOnDelete', 'DaemonSet', podSpec(), ON_DELETE),
  onUpdate('RolloutOnDelete', 'StatefulSet', podSpec(), { replicas: 2, ...ON_DELETE }, { fix: /RollingUpdate/ }),
  onUpdate('HostPortConflict', 'Deployment', onPort(18091)),
  onUpdate('HostPortConflict', 'DaemonSet', onPort(18092), SURGE),
  onUpdate(
    'PodAntiAffinityConflict',
    'Deployment',
    podSpec({ affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [APART] } } }),
  ),
  {
    ...onUpdate('InsufficientResources', 'Deployment', podSpec()),
    async objects() {
      const memory = `${Math.round(0.6 * parseInt((await get('Node', NODE)).status.allocatable.memory))}Ki`;
      return [workload('Deployment', 'app', podSpec({}, { resources: { requests: { memory } } }))];
    },
  },
  {
    ...onUpdate('QuotaExceeded', 'DaemonSet', podSpec()),
    objects: () => [quota({ pods: '1' }), workload('DaemonSet', 'app', podSpec(), SURGE)],
  },
  // Without the probe the pod is Ready for a moment at each start, and may be replaced then.
  {
    cause: 'PodNotReplaced',
    target: 'statefulset/app',
    objects: () => [
      workload(
        'StatefulSet',
        'app',
        podSpec({}, { ...shell('echo no such mode; exit 1'), readinessProbe: { tcpSocket: { port: 80 } } }),
      ),
    ],
    async afterwards(namespace) {
      await waitUntil('the broken pod', () => get('Pod', 'app-0', namespace));
      await patch('StatefulSet', 'app', namespace, { spec: { template: { spec: podSpec() } } });
    },
    isCured: isUp('StatefulSet'),
  },
];

// Jobs and CronJobs.

const hasSucceeded = async (namespace: string) => (await list('Job', namespace)).some(({ status }) => status.succeeded);

const ofCronJob = (cause: string, objects: Fixable['objects'], more: Partial<Fixable> = {}): Fixable => ({
  cause,
  target: 'cronjob/app',
  objects,
  afterwards: makeDue,
  isCured: hasSucceeded,
  ...more,
});
const cronJob = (fields: object, spec = running('true')) => workload('CronJob', 'app', spec, fields);

/** Makes a run overdue, which the controller starts at once, so that the test need not wait for the next minute. */
const makeDue = (namespace: string) =>
  patchStatus('CronJob', 'app', namespace, {
    lastScheduleTime: new Date(Date.now() - (Date.now() % 60_000) - 120_000),
  });

const JOBS: Fixable[] = [
  {
    cause: 'JobFailed',
    target: 'job/app',
    objects: (namespace) => [workload('Job', 'app', atFirst(namespace, 'exit 3'), { backoffLimit: 0 })],
    isCured: hasSucceeded,
  },
  {
    cause: 'JobSuspended',
    target: 'job/app',
    objects: () => [workload('Job', 'app', running('true'), { suspend: true })],
    isCured: hasSucceeded,
  },
  ofCronJob('CronJobSuspended', () => [cronJob({ suspend: true })]),
  ofCronJob('CronJobScheduleInvalid', () => [cronJob({ schedule: '0 3 30 2 *' })], {
    values: () => ({ schedule: "'* * * * *'" }),
  }),
  ofCronJob('CronJobRunMissed', () => [cronJob({ startingDeadlineSeconds: 0 })]),
  ofCronJob('CronJobStillRunning', (namespace) => [cronJob({}, atFirst(namespace, 'sleep 600'))], {
    async afterwards(namespace) {
      await makeDue(namespace);
      // Only a pod that has left its mark makes the next one succeed.
      await waitUntil('the first run', async () => (await list('Job', namespace))[0]?.status.ready);
    },
  }),
  // Jobs are named by the minute, so one is replaced only when the next minute begins.
  ofCronJob(
    'CronJobRunReplaced',
    () => [
      cronJob({ schedule: '@every 2s', concurrencyPolicy: 'Replace' }, running('sleep $((68 - $(date +%s) % 60))')),
    ],
    { afterwards: undefined },
  ),
  ofCronJob('QuotaExceeded', () => [quota({ 'count/jobs.batch': '0' }), cronJob({})]),
];

// Autoscalers. Every container uses 10m of CPU.

const requesting = (cpu: string, ...sidecars: object[]) =>
  podSpec({ containers: [container({ resources: { requests: { cpu } } }), ...sidecars] });

const autoscaler = (fields = {}, name = 'app') => ({
  kind: 'HorizontalPodAutoscaler',
  metadata: { name },
  spec: {
    scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'worker' },
    maxReplicas: 2,
    metrics: [{ type: 'Resource', resource: { name: 'cpu', target: { type: 'Utilization', averageUtilization: 50 } } }],
    ...fields,
  },
});

async function isScaling(namespace: string): Promise<boolean> {
  const { conditions = [] } = await statusOf('HorizontalPodAutoscaler', namespace);
  return conditions.some(({ type, status }) => type === 'ScalingActive' && status === 'True');
}

const ofAutoscaler = (cause: string, spec: object, autoscalers: object[], more = {}, fields = {}): Fixable => ({
  cause,
  target: 'hpa/app',
  objects(namespace) {
    reportCpu(namespace, '10m');
    return [workload('Deployment', 'worker', spec, fields), ...autoscalers];
  },
  isCured: isScaling,
  ...more,
});

const CALM = requesting('20m');
const WITH_SIDECAR = requesting('20m', container({ name: 'shipper' }));

const AUTOSCALERS: Fixable[] = [
  ofAutoscaler('AutoscalerTargetMissing', CALM, [
    autoscaler({ scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'wroker' } }),
  ]),
  ofAutoscaler('AutoscalerRequestMissing', WITH_SIDECAR, [autoscaler()], { values: () => ({ cpu: '20m' }) }),
  ofAutoscaler('AutoscalerRequestMissing', WITH_SIDECAR, [autoscaler()], {
    fix: /Measure only/,
    title: 'a sidecar',
    since: '1.27',
  }),
  ofAutoscaler('AutoscalerConflict', CALM, [autoscaler(), autoscaler({}, 'old')]),
  ofAutoscaler('AutoscalerDisabled', CALM, [autoscaler()], {}, { replicas: 0 }),
  // The figures do not fall as pods are added, so the load is ended by hand once the autoscaler has acted.
  ofAutoscaler('AutoscalerAtMaximum', requesting('10m'), [autoscaler({ maxReplicas: 1 })], {
    async isCured(namespace) {
      if ((await statusOf('Deployment', namespace, 'worker')).readyReplicas !== 2) return false;
      const target = { type: 'Utilization', averageUtilization: 100 };
      const metrics = [{ type: 'Resource', resource: { name: 'cpu', target } }];
      return patch('HorizontalPodAutoscaler', 'app', namespace, { spec: { metrics } });
    },
  }),
];

// What has no fix to run.

interface Scene {
  cause: string;
  title: string;
  check(): Promise<void>;
}

const SOON = ['--min-age', '5s'];

async function assertClear(args: string[]): Promise<void> {
  const { status, stdout, items } = await diagnose([...args, ...SOON]);
  assert.equal(status, 0, stdout);
  assert.ok(
    items.every(({ starting }) => !starting),
    stdout,
  );
}

const SCENES: Scene[] = [
  {
    cause: 'nothing',
    title: 'the healthy look-alikes',
    async check() {
      const namespace = await stage('healthy', (name) => {
        reportCpu(name, '10m');
        return [
          workload('StatefulSet', 'partitioned', podSpec(), { ...PARTITIONED, replicas: 1 }),
          workload('DaemonSet', 'manual', podSpec(), ON_DELETE),
          workload('Deployment', 'idle', podSpec(), { replicas: 0 }),
          workload('Deployment', 'worker', requesting('100m')),
          autoscaler(),
          workload('Job', 'done', running('true')),
          workload('CronJob', 'leap', running('true'), {
            schedule: '0 3 29 2 *',
            ...(isAtLeast('1.25') && { timeZone: 'Asia/Tokyo' }),
          }),
          cronJob({ startingDeadlineSeconds: 120 }),
        ];
      });
      await makeDue(namespace);
      await waitUntil('the autoscaler', () => isScaling(namespace));
      const targets = ['sts/partitioned', 'ds/manual', 'deploy/idle', 'hpa/app', 'job/done', 'cj/leap', 'cj/app'];
      await waitUntil('all to be clear', () => assertClear([...targets, '-n', namespace]).then(() => true), {
        everyMs: 2000,
      });
    },
  },
  {
    cause: 'AutoscalerMetricUnavailable',
    title: 'one of two metrics',
    async check() {
      const external = { metric: { name: 'queue_length' }, target: { type: 'Value', value: '10' } };
      const metrics = [...autoscaler().spec.metrics, { type: 'External', external }];
      const namespace = await stage('external', (name) => {
        reportCpu(name, '10m');
        return [workload('Deployment', 'worker', CALM), autoscaler({ metrics })];
      });
      await waitUntil('ScalingActive', () => isScaling(namespace));
      const { finding } = await waitForCause('AutoscalerMetricUnavailable', ['hpa/app', '-n', namespace, ...SOON]);
      assert.match(finding.message, /queue_length, so it never scales down: nothing serves the API external/);
    },
  },
  {
    cause: 'RolloutStalled',
    title: 'a Recreate that waits for an old pod',
    async check() {
      const spec = podSpec({ terminationGracePeriodSeconds: 600 }, shell('trap "" TERM; sleep 600 & wait'));
      const fields = { strategy: { type: 'Recreate' } };
      const namespace = await stage('recreate', () => [workload('Deployment', 'app', spec, fields)]);
      await waitUntil('the first rollout', () => isUp('Deployment')(namespace));
      const [old] = await list('Pod', namespace);
      await patch('Deployment', 'app', namespace, { spec: { template: { spec: podSpec() } } });
      try {
        const { finding } = await waitForCause('RolloutStalled', ['deploy/app', '-n', namespace, ...SOON]);
        assert.match(finding.message, new RegExp(`until pod/${old.metadata.name} has stopped`));
      } finally {
        await remove('Pod', old.metadata.name, namespace, { gracePeriodSeconds: 1 });
      }
    },
  },
  {
    cause: 'JobFailed and RolloutPartitioned',
    title: 'a scan',
    async check() {
      const namespace = await stage('scan', () => [
        workload('Job', 'migrate-1', running('echo no such table; exit 1'), { backoffLimit: 0 }),
        workload('Job', 'later', running('true'), { suspend: true }),
        cronJob({ suspend: true }),
        workload('StatefulSet', 'app', podSpec(), { ...PARTITIONED, replicas: 1 }),
      ]);
      await waitUntil('the first rollout', () => isUp('StatefulSet')(namespace));
      await patch('StatefulSet', 'app', namespace, NEW_TEMPLATE);
      const scanned = (expected: string[], ...scope: string[]) =>
        waitUntil(
          `a scan to list ${expected.join()}`,
          async () => {
            const { items, stdout } = await diagnose([...scope, ...SOON]);
            const own = items.filter((item) => item.namespace === namespace).map(({ kind, name }) => `${kind}/${name}`);
            assert.deepEqual(own, expected, `${scope.join(' ')} gave ${own.join()}: ${stdout.slice(-1000)}`);
            return true;
          },
          { everyMs: 2000 },
        );
      await scanned(['StatefulSet/app', 'Job/migrate-1'], '-n', namespace);
      await scanned(['StatefulSet/app', 'Job/migrate-1'], '-A');
      const names = (...flags: string[]) => whyStuck(['-n', namespace, '-o', 'name', ...SOON, ...flags]);
      assert.equal((await names()).stdout, '');
      assert.equal((await names('--all-kinds')).stdout, 'statefulset/app\njob/migrate-1\n');
      await create(namespace, workload('Job', 'migrate-2', running('true')));
      await scanned(['StatefulSet/app'], '-n', namespace);
    },
  },
];

describe('rollouts, Jobs, CronJobs and autoscalers', () => {
  before(startMetrics);
  const all = [...JOBS.toReversed(), ...AUTOSCALERS, ...ROLLOUTS, ...SCENES];
  testEach<Fixable | Scene>(all, (each) => ('check' in each ? each.check() : cure(each)), 12);
  after(stopMetrics);
});

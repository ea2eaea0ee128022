import { create, get, list, patchStatus, remove, waitForPod } from '../support/api.ts';
import { addFakeNode, onGroup } from '../support/fake-nodes.ts';
import { NEVER_DUE, runCronJob } from '../support/faults.ts';
import type { Fixable } from '../support/fixable.ts';
import { inSpec } from '../support/fixable.ts';
import { kubectl, NODE } from '../support/lab.ts';
import {
  claim,
  mounting,
  mountingClaim,
  persistentVolume,
  pod,
  podSpec,
  shell,
  storageClass,
  workload,
} from '../support/objects.ts';
import { waitUntil } from '../support/wait.ts';

const user = pod('app', mountingClaim('data'));
const reservedFor = (namespace: string, name = 'data') => ({ claimRef: { namespace, name } });
const sized = (storage: string) => ({ resources: { requests: { storage } } });
const claimOf = (namespace: string, name = 'data') => get('PersistentVolumeClaim', name, namespace);
const MOUNTED = { volumeMounts: [{ name: 'data', mountPath: '/data' }] };

const allRun = async (namespace: string) => {
  const pods = await list('Pod', namespace);
  return pods.length > 0 && pods.every(({ status }) => status.phase === 'Running');
};

/** A pod that writes a file to the claim and ends, and one that is Ready only if that file is there. */
const writer = pod(
  'writer',
  mounting({ persistentVolumeClaim: { claimName: 'data' } }, { restartPolicy: 'Never' }, shell('touch /data/kept')),
);
const reading = mounting(
  { persistentVolumeClaim: { claimName: 'data' } },
  {},
  { readinessProbe: { exec: { command: ['ls', '/data/kept'] }, periodSeconds: 1 } },
);
const written = (namespace: string) => waitForPod('writer', namespace, ({ status }) => status.phase === 'Succeeded');
const withData = (name: string, fields = {}) => [
  persistentVolume(name, { storageClassName: name, ...fields }),
  claim('data', { storageClassName: name, volumeName: name }),
  writer,
];

async function release(namespace: string): Promise<void> {
  await written(namespace);
  await remove('Pod', 'writer', namespace);
  await remove('PersistentVolumeClaim', 'data', namespace);
  await waitUntil(
    'the volume to be Released',
    async () => (await get('PersistentVolume', namespace)).status.phase === 'Released',
  );
}

/** The lab has no provisioner. The test plays it, and makes a volume once `isReady` says that a real one would. */
const provisionedWhen =
  (isReady: (pending, namespace: string) => boolean | Promise<boolean>) => async (namespace: string) => {
    const pending = await claimOf(namespace);
    const { storageClassName } = pending.spec;
    if (!(await get('PersistentVolume', namespace)) && (await isReady(pending, namespace)))
      await create(undefined, persistentVolume(namespace, { storageClassName, ...reservedFor(namespace) }));
    return allRun(namespace);
  };
const isHandedTo = ({ metadata }, driver: string) =>
  metadata.annotations?.['volume.kubernetes.io/storage-provisioner'] === driver;

const misspeltClass = (name: string, volumes = [name]) => [
  storageClass(`${name}-fast`),
  ...volumes.map((each) => persistentVolume(each, { storageClassName: `${name}-fast` })),
];

/** With nodeName, the pod keeps its Pending claim from being deleted. */
const heldBy = (kind): Fixable => ({
  cause: 'StorageClassMissing',
  target: `${kind.toLowerCase()}/app`,
  objects: (name) => {
    const work = kind.endsWith('Job') ? shell('true') : {};
    const spec = mounting({ persistentVolumeClaim: { claimName: 'data' } }, { nodeName: NODE }, work);
    return [
      ...misspeltClass(name),
      claim('data', { storageClassName: `${name}-fsat` }),
      kind === 'Pod' ? pod('app', spec) : workload(kind, 'app', spec, kind === 'CronJob' ? NEVER_DUE : {}),
    ];
  },
  afterwards: async (namespace) => kind === 'CronJob' && runCronJob(namespace),
});

const fromTemplate = (storageClassName: string, fields = {}) =>
  workload('StatefulSet', 'app', podSpec({}, MOUNTED), {
    volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: claim('data', { storageClassName }).spec }],
    ...fields,
  });

const CLAIMS: Fixable[] = [
  {
    cause: 'ClaimMissing',
    target: 'pod/app',
    objects: (namespace) => [persistentVolume(namespace, reservedFor(namespace)), user],
  },
  {
    cause: 'ClaimMissing',
    target: 'pod/app',
    objects: (name) => withData(name),
    afterwards: (namespace) => release(namespace).then(() => create(namespace, pod('app', reading))),
  },
  {
    // The claim with the similar name is in use, and the quota has no room for another.
    cause: 'ClaimMissing',
    target: 'deployment/app',
    objects: (name) => [
      persistentVolume(name, reservedFor(name, 'date')),
      persistentVolume(`${name}-new`, { capacity: { storage: '9Gi' } }),
      claim('date'),
      pod('live', mountingClaim('date')),
      { kind: 'ResourceQuota', metadata: { name: 'storage' }, spec: { hard: { persistentvolumeclaims: '1' } } },
    ],
    async afterwards(namespace) {
      await waitUntil(
        'the quota to count',
        async () => (await get('ResourceQuota', 'storage', namespace)).status?.used,
      );
      await create(namespace, workload('Deployment', 'app', mountingClaim('data')));
    },
    values: () => ({ size: '9Gi' }),
    isCured: async (namespace) => Boolean(await claimOf(namespace)) && allRun(namespace),
  },
  {
    // A finished pod holds it, and its volume would be deleted with it.
    cause: 'ClaimTerminating',
    target: 'deployment/app',
    objects: (name) => withData(name, { persistentVolumeReclaimPolicy: 'Delete' }),
    async afterwards(namespace) {
      await written(namespace);
      await remove('PersistentVolumeClaim', 'data', namespace);
      await create(namespace, workload('Deployment', 'app', reading));
    },
  },
  {
    cause: 'ClaimTerminating',
    target: 'pvc/data',
    objects: (name) => [
      persistentVolume(name, reservedFor(name)),
      claim('data'),
      workload('Deployment', 'app', mountingClaim('data')),
    ],
    async afterwards(namespace) {
      await waitUntil('the pod to run', () => allRun(namespace));
      await remove('PersistentVolumeClaim', 'data', namespace);
    },
    removes: true,
    isCured: async (namespace) => !(await claimOf(namespace)),
  },
  {
    cause: 'StorageClassMissing',
    target: 'pod/app',
    objects: (name) => [...misspeltClass(name), claim('data', { storageClassName: `${name}-fsat` }), user],
  },
  {
    // Deleted by mistake, under a replica that has written to it.
    cause: 'ClaimTerminating',
    target: 'pvc/data-app-0',
    objects: (name) => [
      persistentVolume(name, { storageClassName: name, persistentVolumeReclaimPolicy: 'Delete' }),
      fromTemplate(name),
    ],
    async afterwards(namespace) {
      await waitForPod('app-0', namespace);
      await kubectl(['exec', 'app-0', '-n', namespace, '--', 'touch', '/data/kept']);
      await remove('PersistentVolumeClaim', 'data-app-0', namespace);
    },
    fix: /create it again on/,
    isCured: async (namespace) =>
      (await kubectl(['exec', 'app-0', '-n', namespace, '--', 'ls', '/data'])).includes('kept'),
  },
  ...['Pod', 'Deployment', 'StatefulSet', 'DaemonSet', 'Job', 'CronJob'].map(heldBy),
  {
    cause: 'StorageClassMissing',
    target: 'statefulset/app',
    objects: (name) => [
      ...misspeltClass(name, [`${name}-0`, `${name}-1`]),
      fromTemplate(`${name}-fsat`, { replicas: 2, podManagementPolicy: 'Parallel' }),
    ],
  },
  {
    // No other test has a volume of this size.
    cause: 'NoDefaultStorageClass',
    target: 'pod/app',
    objects: (name) => [
      persistentVolume(name, { storageClassName: name, capacity: { storage: '50Gi' } }),
      claim('data', sized('50Gi')),
      user,
    ],
    values: (name) => ({ class: name }),
  },
  {
    cause: 'NoMatchingVolume',
    target: 'pod/app',
    objects: (name) => [
      persistentVolume(name, { storageClassName: name }),
      claim('data', { storageClassName: name, ...sized('2Gi') }),
      user,
    ],
  },
  {
    cause: 'NoMatchingVolume',
    target: 'pod/app',
    objects: (name) => [
      persistentVolume(`a-${name}`, {
        storageClassName: name,
        claimRef: { namespace: name, name: 'billing', uid: 'gone' },
      }),
      ...withData(name),
    ],
    afterwards: (namespace) =>
      release(namespace).then(() =>
        create(namespace, claim('data', { storageClassName: namespace }), pod('app', reading)),
      ),
  },
  {
    cause: 'NoMatchingVolume',
    target: 'deployment/app',
    objects: (name) => [
      { ...storageClass(name, 'example.com/late'), volumeBindingMode: 'WaitForFirstConsumer' },
      persistentVolume(name, { storageClassName: name }),
      claim('data', { storageClassName: name }),
      workload('Deployment', 'app', mountingClaim('data', { nodeName: NODE })),
    ],
  },
];

const PROVISIONING: Fixable[] = [
  {
    cause: 'ProvisionerNotRunning',
    target: 'pod/app',
    objects: (name) => [
      storageClass(name, `example.com/${name}`),
      workload(
        'Deployment',
        'provisioner',
        podSpec({}, { env: [{ name: 'PROVISIONER_NAME', value: `example.com/${name}` }] }),
        { replicas: 0 },
      ),
      claim('data', { storageClassName: name }),
      user,
    ],
    isCured: provisionedWhen(
      async (_, namespace) => (await get('Deployment', 'provisioner', namespace)).status.readyReplicas,
    ),
  },
  {
    cause: 'ProvisionerNotRunning',
    target: 'pod/app',
    objects: (name) => [
      { kind: 'CSIDriver', metadata: { name: 'rook-ceph.rbd.csi.ceph.com' }, spec: {} },
      storageClass(name, 'rbd.csi.ceph.com'),
      claim('data', { storageClassName: name }),
      user,
    ],
    isCured: provisionedWhen((pending) => isHandedTo(pending, 'rook-ceph.rbd.csi.ceph.com')),
  },
  {
    cause: 'ProvisionerMismatch',
    target: 'pod/app',
    objects: (name) => [
      storageClass(name, 'ebs.csi.eks.amazonaws.com'),
      claim('data', { storageClassName: name }),
      user,
    ],
    isCured: provisionedWhen((pending) => isHandedTo(pending, 'ebs.csi.aws.com')),
  },
  {
    cause: 'AccessModeUnsupported',
    target: 'pod/app',
    objects: (name) => [
      storageClass(name, 'cinder.csi.openstack.org'),
      claim('data', { storageClassName: name, accessModes: ['ReadWriteMany'] }),
      user,
    ],
    isCured: provisionedWhen(({ spec }) => spec.accessModes.join() === 'ReadWriteOnce'),
  },
  {
    cause: 'ProvisioningFailed',
    target: 'pod/app',
    objects: (name) => [
      storageClass(name, 'example.com/plain'),
      claim('data', { storageClassName: name, selector: { matchLabels: { tier: 'db' } } }),
      user,
    ],
    // The test sends the provisioner's event too.
    async afterwards(namespace) {
      const { name, uid } = (await claimOf(namespace)).metadata;
      await create(namespace, {
        kind: 'Event',
        metadata: { name: 'refusal' },
        involvedObject: { kind: 'PersistentVolumeClaim', namespace, name, uid },
        type: 'Warning',
        reason: 'ProvisioningFailed',
        message: 'failed to provision volume: claim Selector is not supported',
        lastTimestamp: new Date(),
      });
    },
    isCured: provisionedWhen(({ spec }) => !spec.selector),
  },
];

const twoOnOneClaim = (name: string) => {
  const fields = { storageClassName: name, accessModes: ['ReadWriteOncePod'] };
  return [
    persistentVolume(name, fields),
    claim('data', fields),
    workload('Deployment', 'app', mountingClaim('data'), { replicas: 2 }),
  ];
};

const MOUNTING: Fixable[] = [
  { cause: 'VolumeInUse', target: 'deployment/app', since: '1.27', objects: twoOnOneClaim },
  {
    cause: 'VolumeInUse',
    since: '1.27',
    target: 'deployment/app',
    objects: (name) => [
      ...twoOnOneClaim(name),
      {
        kind: 'HorizontalPodAutoscaler',
        metadata: { name: 'app' },
        spec: {
          minReplicas: 2,
          maxReplicas: 4,
          scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'app' },
        },
      },
    ],
  },
  {
    // The pod is placed on a node with no kubelet, and the volume is on the real one.
    cause: 'VolumeZoneConflict',
    target: 'deployment/app',
    async objects(name) {
      await addFakeNode(name, { group: name });
      const onRealNode = { matchExpressions: [{ key: 'kubernetes.io/hostname', operator: 'In', values: [NODE] }] };
      return [
        persistentVolume(name, {
          ...reservedFor(name),
          nodeAffinity: { required: { nodeSelectorTerms: [onRealNode] } },
        }),
        claim('data'),
        workload(
          'Deployment',
          'app',
          mountingClaim('data', { nodeName: name, tolerations: onGroup(name).tolerations }),
        ),
      ];
    },
    async afterwards(namespace) {
      const { metadata } = await waitUntil('a pod', async () => (await list('Pod', namespace))[0]);
      const waiting = {
        name: 'app',
        image: '',
        imageID: '',
        ready: false,
        restartCount: 0,
        state: { waiting: { reason: 'ContainerCreating' } },
      };
      await patchStatus('Pod', metadata.name, namespace, { containerStatuses: [waiting] });
    },
    // The test plays that kubelet, which would confirm that the old pod has gone.
    async isCured(namespace) {
      for (const { metadata } of await list('Pod', namespace))
        if (metadata.deletionTimestamp) await remove('Pod', metadata.name, namespace, { gracePeriodSeconds: 0 });
      return allRun(namespace);
    },
  },
  inSpec('HostPathMismatch', 'DaemonSet', mounting({ hostPath: { path: '/var/lib/absent', type: 'Directory' } })),
];

export const FAULTS: Fixable[] = [...CLAIMS, ...PROVISIONING, ...MOUNTING];

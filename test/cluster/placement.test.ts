import assert from 'node:assert/strict';
import { ingest } from '../../src/cluster/ingest.ts';
import { decodeNodes } from '../../src/cluster/live/node-protobuf.ts';
import { decodePlacements } from '../../src/cluster/live/placement-protobuf.ts';
import { placementOf } from '../../src/cluster/live/placement.ts';
import { PROTOBUF } from '../../src/cluster/live/paths.ts';
import { api, get, patch, patchStatus, pathOf, remove, send } from './support/api.ts';
import { addFakeNode } from './support/fake-nodes.ts';
import { claim, container, pod } from './support/objects.ts';
import { clearStage, stage } from './support/staging.ts';
import { isAtLeast } from './support/versions.ts';

const NODE = 'placement';
const requesting = (requests) => ({ resources: { requests } });
const term = {
  labelSelector: { matchLabels: { app: 'web', empty: '' } },
  namespaceSelector: {},
  namespaces: ['shop'],
  topologyKey: 'kubernetes.io/hostname',
};
const byExpression = {
  labelSelector: { matchExpressions: [{ key: 'tier', operator: 'In', values: ['', 'front'] }] },
  topologyKey: 'zone',
};
const SPEC = {
  nodeName: NODE,
  priorityClassName: 'below-zero',
  affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term, byExpression] } },
  initContainers: [
    container({ name: 'proxy', ...requesting({ cpu: '50m' }), ...(isAtLeast('1.29') && { restartPolicy: 'Always' }) }),
  ],
  containers: [
    container({
      ...requesting({ cpu: '1500m', memory: '1Gi' }),
      ports: [{ containerPort: 53, hostPort: 5353, protocol: 'UDP', hostIP: '192.0.2.7' }],
    }),
  ],
  ...(isAtLeast('1.34') && requesting({ cpu: '2' })),
  volumes: [
    { name: 'claim', persistentVolumeClaim: { claimName: 'data', readOnly: true } },
    { name: 'ebs', awsElasticBlockStore: { volumeID: 'vol-1' } },
    { name: 'pd', gcePersistentDisk: { pdName: 'disk', readOnly: true } },
    { name: 'cinder', cinder: { volumeID: 'one' } },
    { name: 'vsphere', vsphereVolume: { volumePath: 'a.vmdk' } },
    { name: 'scratch', emptyDir: {} },
  ],
};

/** These have required fields that the scheduler does not look at. */
const PARTLY_READ = [
  [{ iscsi: { iqn: 'iqn.2026-01.test.why-stuck:disk', readOnly: true } }, { targetPortal: '192.0.2.1', lun: 1 }],
  [{ rbd: { monitors: ['192.0.2.1'], image: 'disk', pool: 'fast' } }, {}],
  [{ azureFile: { shareName: 'share' } }, { secretName: 'key' }],
  [{ azureDisk: { diskURI: 'https://disk.invalid/a.vhd' } }, { diskName: 'a' }],
  [{ ephemeral: {} }, { volumeClaimTemplate: { spec: claim('').spec } }],
];

const placed = (object) => JSON.parse(JSON.stringify(placementOf(ingest('Pod', object))));

async function throughProtobuf(namespace: string) {
  const { body } = await send('GET', pathOf('Pod', '', namespace), undefined, PROTOBUF);
  return placed(decodePlacements(body).items[0]);
}

describe('a pod that is read as protobuf', () => {
  before(() => addFakeNode(NODE, { group: NODE }));
  after(clearStage);

  it('takes up the same room as in JSON', async () => {
    const owner = { apiVersion: 'example.com/v1', kind: 'Owner', name: 'web', uid: 'one', controller: true };
    const namespace = await stage('protobuf', () => [
      { kind: 'PriorityClass', metadata: { name: 'below-zero' }, value: -10 },
      pod('app', SPEC, { labels: { app: 'web', empty: '' }, ownerReferences: [owner] }),
    ]);
    const held = { allocatedResources: { cpu: '2' }, ...requesting({ cpu: '1' }) };
    await patchStatus('Pod', 'app', namespace, {
      conditions: [{ type: 'PodResizePending', status: 'True', reason: 'Infeasible' }],
      containerStatuses: [{ name: 'app', image: 'app', imageID: '', ready: false, restartCount: 0, ...held }],
    });
    await remove('Pod', 'app', namespace, { gracePeriodSeconds: 60 });
    assert.deepEqual(await throughProtobuf(namespace), placed(await get('Pod', 'app', namespace)));
  });

  it('has what tells its disks apart', async () => {
    const named = (source, index) => ({ name: `disk-${index}`, ...source });
    const volumes = PARTLY_READ.map(([read, rest]) => {
      const [[type, fields]] = Object.entries(read);
      return { [type]: { ...fields, ...rest } };
    });
    const namespace = await stage('protobuf', () => [
      pod('app', { nodeName: NODE, containers: [container()], volumes: volumes.map(named) }),
    ]);
    assert.deepEqual(
      (await throughProtobuf(namespace)).spec.volumes,
      PARTLY_READ.map(([read], index) => named(read, index)),
    );
  });

  it('gives the message of a refusal', async () => {
    const { body } = await send('GET', `${pathOf('Pod')}?fieldSelector=spec.colour=red`, undefined, PROTOBUF);
    assert.deepEqual(decodePlacements(body), { kind: 'Status', message: 'field label not supported: spec.colour' });
  });
});

describe('a node that is read as protobuf', () => {
  after(clearStage);

  it('is the same as in JSON', async () => {
    await addFakeNode('whole', { group: 'whole' });
    const taint = { key: 'example.com/since', effect: 'NoExecute', timeAdded: '2026-01-02T03:04:05Z' };
    const spec = { providerID: 'test://whole', podCIDR: '192.0.2.0/24', unschedulable: true, taints: [taint] };
    await patch('Node', 'whole', undefined, { metadata: { annotations: { empty: '' } }, spec });
    const volume = 'kubernetes.io/csi/disk^one';
    await patchStatus('Node', 'whole', undefined, {
      volumesInUse: [volume],
      volumesAttached: [{ name: volume, devicePath: '' }],
    });
    // A node changes with each heartbeat, so both forms are read at one version.
    const { metadata, items } = await api('GET', pathOf('Node'));
    const path = `${pathOf('Node')}?resourceVersion=${metadata.resourceVersion}&resourceVersionMatch=Exact`;
    const { body } = await send('GET', path, undefined, PROTOBUF);
    const tidied = (nodes) => nodes.map((each) => ingest('Node', each));
    assert.deepEqual(tidied(decodeNodes(body).items), tidied(items));
  });
});

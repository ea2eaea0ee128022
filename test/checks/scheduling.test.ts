import { scheduling } from '../../src/checks/scheduling/index.ts';
import { testCauses } from '../support/cause-table.ts';
import { BEYOND_VIEW } from '../support/diagnose.ts';
import {
  aged,
  all,
  annotated,
  attachment,
  boundTo,
  claim,
  condition,
  container,
  csiNode,
  dead,
  deleted,
  DRIVER,
  event,
  initContainer,
  inNamespace,
  inZone,
  labelled,
  mounts,
  node,
  object,
  on,
  ownedBy,
  pod,
  ready,
  storageClass,
  tainted,
  unschedulable,
  usesClaim,
  volume,
  workload,
} from '../support/objects.ts';
import { apartFrom, asks, HOST, near, selecting, spreads, stuck, ZONE } from './scheduling-objects.ts';

const resident = (name, nodeName, ...traits) => pod(name, ...traits, on(nodeName), ready);
const told = (reasons, ...traits) => ({
  objects: [pod('app', ...traits, unschedulable(`0/5 nodes are available: ${reasons}.`))],
  forbidden: BEYOND_VIEW,
});
const tolerating = (toleration) => ({ spec: { tolerations: [toleration] } });
const listens = (port = {}) => container({ ports: [{ containerPort: 80, hostPort: 9100, ...port }] });
const web = labelled({ app: 'web' });
const batch = node('batch-1', tainted('dedicated', 'batch'));
const controlPlane = node('control', tainted('node-role.kubernetes.io/control-plane'));
const cordoned = node('node-a', { spec: { unschedulable: true } }, tainted('node.kubernetes.io/unschedulable'));
const allowing = (allocatable) => ({ status: { allocatable } });
const deployment = (...traits) => workload('Deployment', 'web', pod('web', web, apartFrom('web')), ...traits);
const replica = (hash) => all(web, apartFrom('web'), ownedBy(deployment(), hash));
const zones = [node('node-a', inZone('a')), node('node-b', inZone('b'), { spec: { unschedulable: true } })];
const gated = all(
  { spec: { schedulingGates: [{ name: 'example.com/quota' }] } },
  condition('PodScheduled', 'False', { reason: 'SchedulingGated' }),
);
const claimsDevice = { spec: { resourceClaims: [{ name: 'gpu', resourceClaimName: 'gpu' }] } };
const nominated = { spec: { priority: 10 }, status: { nominatedNodeName: 'node-a' } };
const big = stuck(asks({ cpu: '6' }));
const scaler = (reason, message, more = {}) =>
  event(big, reason, message, { source: { component: 'cluster-autoscaler' }, ...more });
const within = (key, ...values) => ({ nodeSelectorTerms: [{ matchExpressions: [{ key, operator: 'In', values }] }] });
const placedIn = (zone) => ({ spec: { nodeAffinity: { required: within(ZONE, zone) } } });
const stored = (name, ...traits) => [
  claim(name, boundTo(`pv-${name}`)),
  volume(`pv-${name}`, { spec: { claimRef: { namespace: 'shop', name } }, status: { phase: 'Bound' } }, ...traits),
];
const late = (...traits) => storageClass('standard', { volumeBindingMode: 'WaitForFirstConsumer' }, ...traits);
const onlyIn = (zone) => ({ allowedTopologies: [{ matchLabelExpressions: [{ key: ZONE, values: [zone] }] }] });
const capacity = (size) => [
  object('CSIDriver', DRIVER, { spec: { storageCapacity: true } }),
  object('CSIStorageCapacity', 'a', { storageClassName: 'standard', nodeTopology: {}, capacity: size }),
];
const disk = (readOnly) => mounts({ iscsi: { iqn: 'iqn.disk', readOnly } });
const sharing = (mode) => [
  stuck(usesClaim()),
  node(),
  resident('holder', 'node-a', usesClaim()),
  claim('data', boundTo(), { spec: { accessModes: [mode] } }),
  volume(),
];

testCauses(scheduling, {
  UntoleratedTaint: {
    fires: {
      'with the toleration that would do': {
        objects: [stuck(), batch],
        object: 'node/batch-1',
        says: /1\/1 nodes have dedicated=batch:NoSchedule/,
        fix: /^Tolerate dedicated=batch: then batch-1 fits[^]*"tolerations"/,
      },
      'a toleration for another value': [stuck(tolerating({ key: 'dedicated', value: 'ml' })), batch],
      'and the shortage that it hides': {
        objects: [stuck(asks({ memory: '9Gi' })), batch, resident('other', 'batch-1', asks({ memory: '1Gi' }))],
        also: ['InsufficientResources'],
        fix: /^Tolerate dedicated=batch and request at most 7Gi memory: then batch-1 fits/,
      },
      'admitting that the toleration is not enough': {
        objects: [stuck(asks({ 'nvidia.com/gpu': '1' })), batch],
        also: ['InsufficientResources'],
        fix: /not enough for batch-1: too little nvidia/,
        neverFix: /fits/,
      },
      'promising no room that could not be read': {
        objects: [stuck(), batch],
        forbidden: ['pods'],
        fix: /unless something that could not be read/,
      },
      'reserved nodes, where a pool comes first': {
        objects: [stuck(), controlPlane],
        fix: /^These nodes are reserved[^]*pool for workloads/,
      },
      'a start-up taint, which is not to be tolerated': {
        objects: [stuck(), node('node-a', tainted('ebs.csi.aws.com/agent-not-ready'))],
        neverFix: /tolerat/i,
      },
      'a node that is being removed': {
        objects: [stuck(), node('node-a', tainted('karpenter.sh/disrupted'))],
        neverFix: /tolerat/i,
      },
      'by the message of 1.23': {
        ...told("5 node(s) had taint {dedicated: batch}, that the pod didn't tolerate"),
        says: /dedicated=batch/,
        fix: /"tolerations"/,
      },
      'by a message that names no taint': {
        ...told('5 node(s) had untolerated taint(s)'),
        certainty: 'confirmed',
        fix: /get nodes/,
      },
    },
    spares: {
      tolerated: [stuck(tolerating({ key: 'dedicated', operator: 'Exists' })), batch],
      PreferNoSchedule: [stuck(), node('node-a', tainted('dedicated', 'batch', 'PreferNoSchedule'))],
      'the control plane, beside a full worker': {
        objects: [stuck(asks({ cpu: '3' })), controlPlane, node(), resident('other', 'node-a', asks({ cpu: '2' }))],
        instead: ['InsufficientResources'],
      },
      'the control plane, in a message': {
        ...told('1 node(s) had untolerated taint {node-role.kubernetes.io/master: }, 4 Insufficient cpu'),
        instead: ['InsufficientResources'],
      },
      'a node that the pod does not select': {
        objects: [stuck(selecting({ [HOST]: 'node-a' })), batch, cordoned],
        instead: ['NodeCordoned'],
      },
      "a dead node's taint": { objects: [stuck(), node('node-a', dead)], instead: ['NodeNotReady'] },
      'a pressure taint': {
        objects: [stuck(), node('node-a', tainted('node.kubernetes.io/memory-pressure'))],
        instead: ['NodeUnderPressure'],
      },
      'a node without its network': {
        objects: [
          stuck(),
          node(
            'node-a',
            condition('Ready', 'False', { message: 'NetworkReady=false' }),
            tainted('node.kubernetes.io/not-ready'),
          ),
        ],
        instead: ['CniNotConfigured'],
      },
    },
  },
  NodeSelectorMismatch: {
    fires: {
      'a slip': {
        objects: [stuck(selecting({ pool: 'analytcs' })), node(), node('node-b', labelled({ pool: 'analytics' }))],
        object: 'pod/app',
        says: /no node has pool=analytcs; the nodes have analytics/,
        fix: /^Select pool=analytics: then node-b fits/,
      },
      'another zone, which is no slip': {
        objects: [stuck(selecting({ [ZONE]: 'east-1c' })), node('node-a', inZone('east-1a'))],
        fix: /^Add a node with[^]*Stop requiring/,
        neverFix: /Select topology/,
      },
      'labels that no one node has together': {
        objects: [
          stuck(selecting({ a: '1', b: '1' })),
          node('node-a', labelled({ a: '1' })),
          node('node-b', labelled({ b: '1' })),
        ],
        says: /do not have the other labels/,
      },
      'an empty term': [
        stuck({
          spec: {
            affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{}] } } },
          },
        }),
        node(),
      ],
      'by the message': told("5 node(s) didn't match Pod's node affinity/selector"),
    },
    spares: {
      'while one node is inside it': {
        objects: [stuck(selecting({ [HOST]: 'batch-1' })), node(), batch],
        instead: ['UntoleratedTaint'],
      },
      "a DaemonSet's other nodes, in a message": {
        ...told("1 Too many pods, 4 node(s) didn't satisfy plugin(s) [NodeAffinity]"),
        instead: ['TooManyPods'],
      },
    },
  },
  NodeCordoned: {
    fires: {
      'once, though the node has the taint too': {
        objects: [stuck(), cordoned],
        object: 'node/node-a',
        fix: /kubectl uncordon node-a/,
      },
      'by the message': told('5 node(s) were unschedulable'),
    },
    spares: {
      tolerated: [stuck(tolerating({ key: 'node.kubernetes.io/unschedulable', operator: 'Exists' })), cordoned],
    },
  },
  NoNodes: {
    fires: {
      'an empty list': [stuck()],
      'by the message': {
        objects: [pod('app', unschedulable('no nodes available to schedule pods'))],
        forbidden: ['nodes'],
      },
    },
    spares: { 'nodes that may not be read': { objects: [stuck()], forbidden: ['nodes'] } },
  },
  InsufficientResources: {
    fires: {
      'larger than any node': { objects: [big, node()], says: /requests 6 cpu; no node is that large/ },
      fragmented: {
        objects: [
          stuck(asks({ cpu: '2' })),
          node(),
          node('node-b'),
          resident('a', 'node-a', asks({ cpu: '2500m' })),
          resident('b', 'node-b', asks({ cpu: '3' }), inNamespace('other')),
        ],
        says: /2 nodes have 2500m free.*1500m free \(node-a\)/,
        fix: /at most 1500m cpu: then node-a fits/,
      },
      'a GPU that no node offers': {
        objects: [stuck(asks({ 'nvidia.com/gpu': '1' })), node()],
        says: /no node offers any/,
        fix: /device plugin/,
        neverFix: /at most/,
      },
      'an init container, which alone is cut': {
        objects: [stuck(asks({ cpu: '1' }), initContainer({ resources: { requests: { cpu: '5' } } })), node()],
        fix: /then node-a fits[^]*"initContainers"/,
        neverFix: /"containers"/,
      },
      'overhead, by a millicore': [stuck(asks({ cpu: '4' }), { spec: { overhead: { cpu: '1m' } } }), node()],
      'room that is kept for a nominated pod': [
        stuck(asks({ cpu: '3' })),
        node(),
        pod('first', asks({ cpu: '3' }), nominated),
      ],
      'room that a victim leaves to a nominated pod': {
        objects: [
          stuck(asks({ cpu: '3' })),
          node(),
          resident('victim', 'node-a', asks({ cpu: '2' }), deleted('5s')),
          pod('first', asks({ cpu: '1' }), nominated),
        ],
        says: /has 1 free/,
      },
      'by the message, where pods cannot be read': {
        objects: [pod('app', unschedulable('0/1 nodes are available: 1 Insufficient memory.')), node()],
        forbidden: ['pods'],
        certainty: 'confirmed',
      },
      'in doubt, where the objects show room': {
        objects: [pod('app', unschedulable('0/1 nodes are available: 1 Insufficient cpu.')), node()],
        certainty: 'likely',
        says: /though node-a would seem to fit/,
      },
      'with a node on its way': {
        objects: [big, node(), scaler('TriggeredScaleUp', 'pod triggered scale-up: [{pool 1->2 (max: 5)}]')],
        fix: /^A node is on its way/,
      },
    },
    spares: {
      'an old message, once a node has been chosen for its volume': {
        objects: [
          pod('app', usesClaim(), unschedulable('0/1 nodes are available: 1 Insufficient cpu.')),
          node(),
          late(),
          claim('data', annotated({ 'volume.kubernetes.io/selected-node': 'node-a' })),
        ],
        instead: ['ProvisionerNotRunning'],
      },
      'an exact fit': [stuck(asks({ cpu: '1500m' })), node(), resident('other', 'node-a', asks({ cpu: '2.5' }))],
      'what a finished pod asked for': [
        stuck(asks({ cpu: '3' })),
        node(),
        pod('done', asks({ cpu: '3' }), on('node-a'), { status: { phase: 'Succeeded' } }),
      ],
      'a nominated pod of lower priority': [
        stuck(asks({ cpu: '3' }), { spec: { priority: 20 } }),
        node(),
        pod('first', asks({ cpu: '3' }), nominated),
      ],
      "a reason in the preemption's suffix": {
        ...told('5 node(s) were unschedulable. preemption: 0/5 nodes are available: 5 Insufficient cpu'),
        instead: ['NodeCordoned'],
      },
    },
  },
  TooManyPods: {
    fires: {
      'a full node': {
        objects: [stuck(), node('node-a', allowing({ pods: '1' })), resident('other', 'node-a')],
        says: /allows 1/,
      },
    },
    spares: { 'one place left': [stuck(), node('node-a', allowing({ pods: '2' })), resident('other', 'node-a')] },
  },
  HostPortConflict: {
    fires: {
      'one address against all': {
        objects: [stuck(listens({ hostIP: '192.0.2.1' })), node(), resident('exporter', 'node-a', listens())],
        object: 'pod/exporter',
        says: /9100\/TCP/,
      },
      "the host's network, where the port cannot be given up": {
        objects: [stuck(listens(), { spec: { hostNetwork: true } }), node(), resident('exporter', 'node-a', listens())],
        neverFix: /patch/,
      },
    },
    spares: {
      'another protocol': [stuck(listens({ protocol: 'UDP' })), node(), resident('exporter', 'node-a', listens())],
      'two addresses': [
        stuck(listens({ hostIP: '192.0.2.1' })),
        node(),
        resident('exporter', 'node-a', listens({ hostIP: '192.0.2.2' })),
      ],
    },
  },
  PodAffinityUnmet: {
    fires: {
      'a match only in another namespace': {
        objects: [stuck(near('web')), node(), resident('web', 'node-a', web, inNamespace('other'))],
        says: /in namespace shop/,
        fix: /preference: then node-a fits/,
      },
      'by the message': {
        ...told("5 node(s) didn't match pod affinity rules", near('web')),
        fix: /preference. Whether it then fits could not be checked/,
      },
    },
    spares: {
      'the first of pods that attract each other': [stuck(web, near('web')), node()],
      'pods that cannot be read': { objects: [stuck(near('web')), node()], forbidden: ['pods'] },
    },
  },
  PodAntiAffinityConflict: {
    fires: {
      'its own rule': {
        objects: [stuck(apartFrom('web')), node(), resident('web', 'node-a', web)],
        object: 'pod/web',
        fix: /preference: then node-a fits/,
      },
      "another pod's rule, which no change to this one lifts": {
        objects: [stuck(web), node(), resident('loner', 'node-a', apartFrom('web'))],
        says: /rule of its own/,
        neverFix: /patch/,
      },
      'a rule from a node that is no candidate': [
        pod('app', web, selecting({ [HOST]: 'node-a' }), unschedulable('0/2 nodes are available: 2 something.')),
        node('node-a', inZone('a')),
        node('node-b', inZone('a')),
        resident('loner', 'node-b', apartFrom('web', ZONE)),
      ],
      'replicas, whose old rule must go too': {
        objects: [stuck(replica()), deployment(), node(), resident('web-1', 'node-a', replica())],
        fix: /then node-a fits[^]*"Recreate"/,
      },
      'a rollout behind its old pod': {
        objects: [stuck(replica('new')), deployment(), node(), resident('web-1', 'node-a', replica('old'))],
        says: /old pod/,
        fix: /"maxUnavailable":1/,
        neverFix: /Recreate/,
      },
      'a rollout, by the message': {
        objects: [
          pod(
            'app',
            replica('new'),
            unschedulable("0/1 nodes are available: 1 node(s) didn't match pod anti-affinity rules."),
          ),
          deployment(),
          resident('web-1', 'node-a', replica('old')),
        ],
        forbidden: BEYOND_VIEW,
        fix: /"maxUnavailable":1/,
      },
    },
    spares: {
      'a pod in another namespace': [
        stuck(apartFrom('web')),
        node(),
        resident('web', 'node-a', web, inNamespace('other')),
      ],
      'a node without the key': [stuck(apartFrom('web', ZONE)), node(), resident('web', 'node-a', web)],
    },
  },
  TopologySpreadViolated: {
    fires: {
      'an empty zone that is closed': {
        objects: [stuck(web, spreads()), ...zones, resident('web', 'node-a', web)],
        also: ['NodeCordoned'],
        says: /b=0 and a=1/,
        fix: /ScheduleAnyway/,
      },
      'a tainted zone, which can be left out': {
        objects: [stuck(web, spreads()), zones[0], node('node-b', inZone('b'), dead), resident('web', 'node-a', web)],
        also: ['NodeNotReady'],
        fix: /"nodeTaintsPolicy":"Honor"/,
      },
      'too few domains': {
        objects: [stuck(web, spreads({ minDomains: 2 })), zones[0], resident('web', 'node-a', web)],
        says: /minDomains 2/,
      },
      'a missing label': { objects: [stuck(web, spreads()), node()], says: /missing from node-a/ },
    },
    spares: {
      ScheduleAnyway: [
        stuck(web, spreads({ whenUnsatisfiable: 'ScheduleAnyway' })),
        ...zones,
        resident('web', 'node-a', web),
      ],
      'a pod that is terminating': [stuck(web, spreads()), ...zones, resident('web', 'node-a', web, deleted())],
    },
  },
  SchedulingGated: {
    fires: { 'naming the gate': { objects: [pod('app', gated), node()], says: /example.com\/quota/ } },
    spares: { 'an empty list': [stuck({ spec: { schedulingGates: [] } }), node()] },
  },
  ResourceClaimPending: {
    fires: {
      'a missing claim': { objects: [pod('app', claimsDevice), node()], object: 'resourceclaim/gpu' },
      'one that was never generated': {
        objects: [
          pod('app', { spec: { resourceClaims: [{ name: 'gpu', resourceClaimTemplateName: 'gpus' }] } }),
          node(),
        ],
        object: 'resourceclaimtemplate/gpus',
      },
      'devices on another node': [
        stuck(claimsDevice),
        node(),
        object('ResourceClaim', 'gpu', { status: { allocation: { nodeSelector: within(HOST, 'node-b') } } }),
      ],
      'no free device': {
        objects: [
          pod(
            'app',
            claimsDevice,
            unschedulable(
              '0/1 nodes are available: 1 cannot allocate all claims. still not schedulable, preemption: 0/1 nodes are available.',
            ),
          ),
          node(),
          object('ResourceClaim', 'gpu'),
        ],
        certainty: 'confirmed',
      },
    },
    spares: {
      'the note that every pod gets': {
        ...told('5 Insufficient cpu. no new claims to deallocate, preemption: 0/5 nodes are available'),
        instead: ['InsufficientResources'],
      },
    },
  },
  PreemptionInProgress: {
    fires: {
      'in place of the shortage': {
        objects: [
          stuck(asks({ cpu: '3' }), nominated),
          node(),
          resident('victim', 'node-a', asks({ cpu: '3' }), deleted('1s')),
        ],
        object: 'pod/victim',
      },
    },
    spares: { 'a nomination with no victim': [pod('app', nominated), node()] },
  },
  SchedulerNotRunning: {
    fires: {
      'another name': {
        objects: [pod('app', { spec: { schedulerName: 'batch' } }), node()],
        certainty: 'likely',
        says: /10m.*"batch"/,
        fix: /default-scheduler/,
      },
      'the default one': [pod(), node()],
    },
    spares: {
      'a new pod': [pod('app', aged('5s')), node()],
      'one that waits for a volume on its chosen node': {
        objects: [
          pod('app', usesClaim()),
          node(),
          late(),
          claim('data', annotated({ 'volume.kubernetes.io/selected-node': 'node-a' })),
        ],
        instead: ['ProvisionerNotRunning'],
      },
    },
  },
  ScaleUpBlocked: {
    fires: {
      'a full group': {
        objects: [
          big,
          node(),
          scaler('NotTriggerScaleUp', "pod didn't trigger scale-up: 1 max node group size reached"),
        ],
        also: ['InsufficientResources'],
        fix: /maximum size/,
      },
      "Karpenter's limits": {
        objects: [
          big,
          node(),
          scaler(
            'FailedScheduling',
            'Failed to schedule pod, all available instance types exceed limits for nodepool "a"',
            { source: { component: 'karpenter' } },
          ),
        ],
        also: ['InsufficientResources'],
        says: /^Karpenter/,
        fix: /NodePool's limits/,
      },
    },
    spares: {
      'a refusal that has been overtaken': {
        objects: [
          big,
          node(),
          scaler('NotTriggerScaleUp', 'in backoff', { age: '5m' }),
          scaler('TriggeredScaleUp', 'pod triggered scale-up'),
        ],
        instead: ['InsufficientResources'],
      },
      'a pod that only lacks its claim': {
        objects: [stuck(usesClaim()), node(), scaler('NotTriggerScaleUp', "pod didn't trigger scale-up:")],
        instead: ['ClaimMissing'],
      },
    },
  },
  VolumeZoneConflict: {
    fires: {
      'no node in its zone': {
        objects: [stuck(usesClaim()), zones[0], ...stored('data', placedIn('c'))],
        object: 'pvc/data',
        says: /in c, where there is no node.* in a/,
      },
      'zone labels': [stuck(usesClaim()), zones[0], ...stored('data', inZone('b__c'))],
      'two volumes in two zones': {
        objects: [
          stuck(usesClaim(), usesClaim('logs')),
          zones[0],
          node('node-b', inZone('b')),
          ...stored('data', placedIn('a')),
          ...stored('logs', placedIn('b')),
        ],
        also: ['VolumeZoneConflict'],
        says: /no node reaches both/,
      },
      'by the wording of 1.32': {
        forbidden: BEYOND_VIEW,
        objects: [...told('5 node(s) had volume node affinity conflict', usesClaim()).objects, ...stored('data')],
        object: 'pvc/data',
      },
    },
    spares: { 'one of its zones': [stuck(usesClaim()), zones[0], ...stored('data', inZone('a__c'))] },
  },
  VolumeLimitReached: {
    fires: {
      "another pod's volume": {
        objects: [
          stuck(usesClaim()),
          node(),
          csiNode('node-a', [DRIVER], 1),
          ...stored('data'),
          ...stored('logs'),
          resident('other', 'node-a', usesClaim('logs')),
        ],
        says: /1 volume .* allows 1/,
      },
      'an attachment without a pod': [
        stuck(usesClaim('logs')),
        node(),
        csiNode('node-a', [DRIVER], 1),
        ...stored('data'),
        ...stored('logs'),
        attachment('node-a'),
      ],
    },
    spares: {
      'a volume that is already there': [
        stuck(usesClaim()),
        node(),
        csiNode('node-a', [DRIVER], 1),
        ...stored('data'),
        resident('other', 'node-a', usesClaim()),
      ],
    },
  },
  VolumeInUse: {
    fires: {
      ReadWriteOncePod: { objects: sharing('ReadWriteOncePod'), object: 'pod/holder' },
      'an inline disk': [stuck(disk(true)), node(), resident('holder', 'node-a', disk(false))],
    },
    spares: {
      ReadWriteOnce: sharing('ReadWriteOnce'),
      'two readers': [stuck(disk(true)), node(), resident('holder', 'node-a', disk(true))],
    },
  },
  NoMatchingVolume: {
    fires: {
      'a local volume elsewhere': {
        objects: [
          stuck(usesClaim()),
          zones[0],
          claim(),
          late({ provisioner: 'kubernetes.io/no-provisioner' }),
          volume('pv-data', placedIn('c')),
        ],
        object: 'pvc/data',
        says: /are on c/,
      },
      allowedTopologies: [stuck(usesClaim()), zones[0], claim(), late(onlyIn('c'))],
    },
    spares: { 'an allowed zone': [stuck(usesClaim()), zones[0], claim(), late(onlyIn('a'))] },
  },
  StorageQuotaExceeded: {
    fires: { 'too little capacity': [stuck(usesClaim()), node(), claim(), late(), ...capacity('9Gi')] },
    spares: {
      'a driver that declares nothing': [stuck(usesClaim()), node(), claim(), late(), object('CSIDriver', DRIVER)],
      'just enough': [stuck(usesClaim()), node(), claim(), late(), ...capacity('10Gi')],
    },
  },
});

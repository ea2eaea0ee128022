import { volumes } from '../../src/checks/volumes/index.ts';
import { testCauses } from '../support/cause-table.ts';
import { BEYOND_PODS, BEYOND_VIEW } from '../support/diagnose.ts';
import {
  aged,
  annotated,
  attachment,
  boundTo,
  claim,
  container,
  crashLooping,
  creating,
  csiNode,
  dead,
  deleted,
  DRIVER,
  event,
  inNamespace,
  inZone,
  labelled,
  log,
  mainIs,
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
  waiting,
  workload,
  withKubelet,
} from '../support/objects.ts';

// Before the pod has a node.

const pending = pod(
  'app',
  usesClaim(),
  unschedulable('0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims.'),
);
const ofClass = (storageClassName) => claim('data', { spec: { storageClassName } });
const shared = (more = {}) => claim('data', { spec: { accessModes: ['ReadWriteMany'], ...more } });
const provisionedBy = (provisioner, ...traits) => storageClass('standard', { provisioner }, ...traits);
const staticClass = provisionedBy('kubernetes.io/no-provisioner');
const late = { volumeBindingMode: 'WaitForFirstConsumer' };
const isDefault = annotated({ 'storageclass.kubernetes.io/is-default-class': 'true' });
const autoMode = labelled({ 'eks.amazonaws.com/compute-type': 'auto' });
const refusal = (error) => [
  pending,
  claim(),
  event(claim(), 'ProvisioningFailed', `failed to provision volume with StorageClass "standard": rpc error: ${error}`),
];
const controller = (status) =>
  pod('ebs-csi-controller-x', inNamespace('kube-system'), container({ name: 'csi-provisioner' }), status);
const controllerSays = (text) => [controller(ready), log(controller(ready), text, 'csi-provisioner')];
const inZoneOnly = (zone) => ({
  spec: {
    nodeAffinity: {
      required: {
        nodeSelectorTerms: [
          { matchExpressions: [{ key: 'topology.kubernetes.io/zone', operator: 'In', values: [zone] }] },
        ],
      },
    },
  },
});

// Once it has one.

const app = pod('app', usesClaim(), creating);
const bound = [claim('data', boundTo()), volume()];
const attached = [app, ...bound, attachment('node-a')];
const holder = (...traits) => pod('old', usesClaim(), on('node-b'), ready, ...traits);
const elsewhere = [...bound, attachment('node-b'), node('node-b')];
const attachError = (message) => [
  app,
  ...bound,
  attachment('node-a', { status: { attached: false, attachError: { message } } }),
];
const mountError = (error) => [
  ...attached,
  event(app, 'FailedMount', `MountVolume.MountDevice failed for volume "pv-data" : ${error}`),
];
const output = (args, text) =>
  mountError(
    `mount failed: exit status 32\nMounting command: mount\nMounting arguments: ${args} /var/lib/kubelet/x\nOutput: ${text}`,
  );
const nfs = (text) => output('-t nfs files.example:/export', text);
const disk = (text, type = 'ext4') => output(`-t ${type} /dev/nvme1n1`, text);
const plugin = (...traits) =>
  pod('ebs-csi-node-x', inNamespace('storage'), container({ name: 'node-driver-registrar' }), ...traits);
const withGroup = (more = {}) =>
  pod('app', usesClaim(), { spec: { securityContext: { fsGroup: 1000, ...more } } }, creating);
const subPathError = (message) => [pod('app', mainIs(waiting('CreateContainerConfigError', message)))];
const web = workload('Deployment', 'web', app);
const replica = (hash) => pod('app', usesClaim(), ownedBy(web, hash), creating);

const NO_OIDC =
  'InvalidIdentityToken: No OpenIDConnect provider found in your account for https://oidc.eks.example/id/A1';
const WRONG_TYPE =
  'wrong fs type, bad option, bad superblock on /dev/nvme1n1, missing codepage or helper program, or other error.';
const MULTI_ATTACH = 'Multi-Attach error for volume "pv-data" Volume is already used by pod(s) old';

testCauses(
  volumes,
  {
    ClaimMissing: {
      fires: {
        'a slip in its name': {
          objects: [pending, claim('date', boundTo()), volume()],
          object: 'pvc/data',
          says: /did you mean "date"/,
        },
        "a StatefulSet's": {
          objects: [pod('db-0', usesClaim('data-db-0'), ownedBy(workload('StatefulSet', 'db')), unschedulable())],
          fix: /delete pod\/db-0/,
        },
        "an ephemeral one that is another's": [
          pod('app', mounts({ ephemeral: {} }), unschedulable()),
          claim('app-data', boundTo()),
          volume(),
        ],
        'by the scheduler, where claims are forbidden': {
          objects: [
            pod('app', usesClaim(), unschedulable('0/1 nodes are available: persistentvolumeclaim "data" not found.')),
          ],
          forbidden: BEYOND_PODS,
        },
      },
      spares: {
        'one that may not be read': { objects: [app], forbidden: ['persistentvolumeclaims'] },
        'an ephemeral one that is about to be made': [pod('app', aged('2s'), mounts({ ephemeral: {} }))],
      },
    },
    ClaimTerminating: {
      fires: {
        'whose volume is retained already': {
          objects: [
            pending,
            claim('data', boundTo(), deleted()),
            volume('pv-data', { spec: { persistentVolumeReclaimPolicy: 'Retain' } }),
          ],
          neverFix: /Retain/,
        },
        'with the pod that holds it': {
          objects: [pending, claim('data', boundTo(), deleted()), volume(), holder()],
          says: /pod\/old/,
          fix: /Retain/,
        },
        'by the kubelet, where claims are forbidden': {
          objects: [
            app,
            event(
              app,
              'FailedMount',
              'Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[]: error processing PVC shop/data: PVC is being deleted',
            ),
          ],
          forbidden: BEYOND_PODS,
        },
      },
      spares: {
        'the pod that runs on it': [pod('app', usesClaim(), ready), claim('data', boundTo(), deleted()), volume()],
      },
    },
    ClaimLost: {
      fires: {
        'its volume is gone': {
          objects: [pending, claim('data', boundTo(), { status: { phase: 'Lost' } })],
          says: /pv-data/,
        },
      },
      spares: { 'its volume may not be read': { objects: [app, claim('data', boundTo())], forbidden: BEYOND_VIEW } },
    },
    StorageClassMissing: {
      fires: {
        'a slip in its name': {
          objects: [pending, ofClass('standart')],
          says: /did you mean "standard"/,
          fix: /Pending[^]*delete pvc\/data/,
        },
        'by its event, where claims are forbidden too': {
          objects: [pending, event(claim(), 'ProvisioningFailed', 'storageclass.storage.k8s.io "fast" not found')],
          forbidden: BEYOND_PODS,
          object: 'storageclass/fast',
          certainty: 'likely',
        },
        'by its event': {
          objects: [
            pending,
            ofClass('fast'),
            event(claim(), 'ProvisioningFailed', 'storageclass.storage.k8s.io "fast" not found'),
          ],
          forbidden: BEYOND_VIEW,
        },
      },
      spares: {
        'a class that only labels a volume': [
          pod('app', aged('5s'), usesClaim()),
          ofClass('manual'),
          volume('pv-data', { spec: { storageClassName: 'manual' } }),
        ],
      },
    },
    NoDefaultStorageClass: {
      fires: {
        'no class and no default': { objects: [pending, ofClass(undefined)], fix: /"storageClassName":"standard"/ },
        'in a release in which no class can be set later': {
          objects: [pending, ofClass(undefined), node('node-a', withKubelet('v1.25.9'))],
          fix: /kubectl replace|kubectl delete/,
        },
      },
      spares: {
        'a default that has come since': [
          pod('app', aged('5s'), usesClaim()),
          claim('data', aged('5s'), { spec: { storageClassName: undefined } }),
          storageClass('standard', isDefault),
        ],
        'the empty class, which never gets one': { objects: [pending, ofClass('')], instead: ['NoMatchingVolume'] },
      },
    },
    NoMatchingVolume: {
      fires: {
        'one that is too small': {
          objects: [pending, claim(), staticClass, volume('pv-data', { spec: { capacity: { storage: '5Gi' } } })],
          says: /holds 5Gi, less than 10Gi/,
        },
        'one that is Released': {
          objects: [
            pending,
            claim(),
            staticClass,
            volume('pv-data', {
              spec: { claimRef: { namespace: 'shop', name: 'data', uid: 'earlier' } },
              status: { phase: 'Released' },
            }),
          ],
          fix: /^Give pv\/pv-data back[^]*"claimRef":\{"uid":null/,
        },
        'a late claim of a pod that goes round the scheduler': {
          objects: [app, claim(), storageClass('standard', late)],
          fix: /"nodeName":null/,
        },
        'a named one that is absent': {
          objects: [pending, claim('data', { spec: { volumeName: 'pv-x' } })],
          says: /pv-x, which does not exist/,
        },
      },
      spares: { 'one that matches': [pod('app', aged('5s'), usesClaim()), claim(), staticClass, volume()] },
    },
    ProvisionerNotRunning: {
      fires: {
        'by its silence': { objects: [pending, claim()], certainty: 'likely' },
        'through to its controller': {
          objects: [pending, claim(), controller(mainIs(crashLooping()))],
          because: ['ContainerCrashing'],
        },
      },
      spares: {
        'a new claim': [pod('app', aged('5s'), usesClaim()), claim('data', aged('5s'))],
        'a claim that waits for its first consumer': {
          objects: [
            pod(
              'app',
              usesClaim(),
              container({ resources: { requests: { cpu: '64' } } }),
              unschedulable('0/1 nodes are available: 1 Insufficient cpu.'),
            ),
            claim(),
            storageClass('standard', late),
          ],
          instead: ['InsufficientResources'],
        },
      },
    },
    ProvisionerMismatch: {
      fires: {
        'the in-tree class on Auto Mode nodes': {
          objects: [pending, claim(), provisionedBy('kubernetes.io/aws-ebs'), node('node-a', autoMode)],
          fix: /ebs.csi.eks.amazonaws.com.*WaitForFirstConsumer.*gp3/,
        },
        'the reverse': [pending, claim(), provisionedBy('ebs.csi.eks.amazonaws.com')],
      },
      spares: {
        'a mixed cluster': {
          objects: [pending, claim(), node('node-b', autoMode)],
          instead: ['ProvisionerNotRunning'],
        },
      },
    },
    AccessModeUnsupported: {
      fires: { 'ReadWriteMany on a disk': { objects: [pending, shared()], fix: /ReadWriteOnce/ } },
      spares: {
        'on a file server': {
          objects: [pending, shared(), provisionedBy('efs.csi.aws.com')],
          instead: ['ProvisionerNotRunning'],
        },
        'as a raw block device': {
          objects: [pending, shared({ volumeMode: 'Block' })],
          instead: ['ProvisionerNotRunning'],
        },
      },
    },
    OidcProviderMissing: {
      fires: {
        'by its event': {
          objects: refusal(NO_OIDC),
          fix: /--url https:\/\/oidc.eks.example\/id\/A1 --client-id-list sts.amazonaws.com/,
        },
        'by the log, behind a timeout in the event': [
          ...refusal('context deadline exceeded'),
          ...controllerSays(NO_OIDC),
        ],
        "by the controller's log": [pending, claim(), ...controllerSays(NO_OIDC)],
      },
      spares: {
        'an error that the log shows to be over': {
          objects: [pending, claim(), ...controllerSays(`E0101 ${NO_OIDC}\nI0101 successfully created PV`)],
          instead: ['ProvisioningFailed'],
        },
      },
    },
    CloudAccessDenied: {
      fires: {
        'where claims are forbidden': {
          objects: refusal('UnauthorizedOperation'),
          forbidden: BEYOND_PODS,
          object: 'storageclass/standard',
        },
        'a missing action': {
          objects: refusal('User is not authorized to perform: ec2:CreateVolume'),
          says: /ec2:CreateVolume/,
        },
      },
      spares: {
        'a 403 for a quota': {
          objects: refusal("googleapi: Error 403: Quota 'SSD_TOTAL_GB' exceeded"),
          instead: ['StorageQuotaExceeded'],
        },
      },
    },
    StorageQuotaExceeded: {
      fires: { 'a full account': refusal('VolumeLimitExceeded: You have exceeded your maximum gp3 storage limit') },
      spares: {
        'too many requests': {
          objects: refusal('RequestLimitExceeded: Request limit exceeded.'),
          instead: ['ProvisioningFailed'],
        },
      },
    },
    ProvisioningFailed: {
      fires: {
        'a timeout that the log does not explain': {
          objects: [...refusal('context deadline exceeded'), ...controllerSays('started')],
          certainty: 'confirmed',
        },
        'a wrong parameter': refusal('code = InvalidArgument desc = Invalid parameter key tpye'),
        'a volume that vanishes': {
          objects: refusal('InvalidVolume.NotFound: The volume does not exist'),
          says: /KMS/,
          certainty: 'likely',
        },
      },
      spares: {
        'a claim that has been bound since': [
          ...attached,
          event(claim(), 'ProvisioningFailed', 'context deadline exceeded'),
        ],
      },
    },
    VolumeZoneConflict: {
      fires: {
        'no node in its zone': {
          objects: [
            pod(
              'app',
              usesClaim(),
              unschedulable('0/1 nodes are available: 1 node(s) had volume node affinity conflict.'),
            ),
            ...bound,
            volume('pv-data', inZoneOnly('zone-c')),
            node('node-a', inZone('zone-a')),
          ],
          says: /zone-c/,
        },
        'by the attach error': attachError(
          'InvalidVolume.ZoneMismatch: The volume is not in the same availability zone as instance',
        ),
        'a pod that was put on a node outside it': {
          objects: [app, ...bound, volume('pv-data', inZoneOnly('zone-c')), node('node-a', inZone('zone-a'))],
          says: /zone-c.*zone-a/,
        },
        'the same, by its event': {
          objects: [
            app,
            ...bound,
            event(
              app,
              'FailedMount',
              'MountVolume.NodeAffinity check failed for volume "pv-data" : no matching NodeSelectorTerms',
            ),
          ],
          forbidden: BEYOND_VIEW,
        },
      },
      spares: {
        'a node in its zone': [...attached, volume('pv-data', inZoneOnly('zone-a')), node('node-a', inZone('zone-a'))],
      },
    },
    VolumeLimitReached: {
      fires: {
        'by the attach error': {
          objects: attachError('AttachmentLimitExceeded: too many attachments'),
          fix: /cordon node-a/,
        },
      },
      spares: {
        'a limit on requests': {
          objects: attachError('rpc error: code = ResourceExhausted desc = googleapi: Error 429: Rate Limit Exceeded'),
          instead: ['AttachFailed'],
        },
      },
    },
    VolumeInUse: {
      fires: {
        'a rolling update': {
          objects: [replica('new'), holder(ownedBy(web, 'old')), web, ...elsewhere],
          object: 'pod/old',
          fix: /patch deployment\/web.*Recreate/,
          neverFix: /--force|delete/,
        },
        'two replicas': {
          objects: [replica('same'), holder(ownedBy(web, 'same')), web, ...elsewhere],
          fix: /--replicas=1[^]*StatefulSet/,
        },
        'a holder that is shutting down': {
          objects: [app, holder(deleted('1s')), ...elsewhere],
          fix: /^Wait/,
          neverFix: /--force/,
        },
        'by its event, long after it was sent': {
          objects: [app, holder(), ...bound, event(app, 'FailedAttachVolume', MULTI_ATTACH, { age: '50m' })],
          forbidden: BEYOND_VIEW,
          object: 'pod/old',
        },
        'by the pods alone': { objects: [app, holder(), ...bound], forbidden: BEYOND_VIEW, certainty: 'likely' },
      },
      spares: {
        'a holder on the same node': [...attached, pod('old', usesClaim(), ready)],
        'a volume for many nodes': [
          app,
          holder(),
          ...elsewhere,
          volume('pv-data', { spec: { accessModes: ['ReadWriteMany'] } }),
        ],
        'a volume that has moved since the event': [...attached, event(app, 'FailedAttachVolume', MULTI_ATTACH)],
      },
    },
    VolumeHeldByDeadNode: {
      fires: {
        'with a pod that cannot terminate': {
          objects: [app, holder(deleted()), ...elsewhere, node('node-b', dead)],
          object: 'node/node-b',
          fix: /powered off[^]*taint node node-b \S+out-of-service[^]*--force/,
        },
      },
      spares: { 'a dead node that does not hold it': [...attached, node('node-b', dead)] },
    },
    StaleVolumeAttachment: {
      fires: {
        'to a node that is gone': {
          objects: [app, ...bound, attachment('node-z')],
          fix: /^Wait[^]*delete volumeattachment/,
        },
        'where no pod wants it': { objects: [app, ...elsewhere], neverFix: /delete volumeattachment/ },
        'whose detaching fails': {
          objects: [
            app,
            ...elsewhere,
            attachment('node-b', deleted(), { status: { detachError: { message: 'API is down' } } }),
          ],
          says: /API is down/,
        },
      },
      spares: { 'a volume that is just being moved': [pod('app', aged('10s'), usesClaim(), creating), ...elsewhere] },
    },
    AttachFailed: {
      fires: {
        'by its error': attachError('rpc error: code = Internal desc = instance is stopping'),
        'through to a stuck attacher': {
          objects: [
            app,
            ...bound,
            attachment('node-a', { status: { attached: false } }),
            pod(
              'ebs-csi-controller-x',
              inNamespace('kube-system'),
              container({ name: 'csi-attacher' }),
              mainIs(crashLooping()),
            ),
          ],
          because: ['ContainerCrashing'],
        },
      },
      spares: {
        'one that has just begun': [app, ...bound, attachment('node-a', aged('5s'), { status: { attached: false } })],
        'one that has worked since': {
          objects: [
            app,
            ...bound,
            event(app, 'FailedAttachVolume', 'AttachVolume.Attach failed for volume "pv-data" : timed out'),
            event(app, 'SuccessfulAttachVolume', 'AttachVolume.Attach succeeded for volume "pv-data"', { age: '5s' }),
          ],
          forbidden: BEYOND_VIEW,
        },
      },
    },
    BackingDiskMissing: {
      fires: { 'a deleted disk': attachError("InvalidVolume.NotFound: The volume 'vol-1' does not exist.") },
      spares: {
        'a deleted machine': {
          objects: attachError('Could not attach volume "vol-1" to node "i-1": instance not found'),
          instead: ['AttachFailed'],
        },
      },
    },
    CsiDriverUnavailable: {
      fires: {
        'through to its stuck pod': {
          objects: [...attached, csiNode('node-a', []), plugin(mainIs(waiting('ErrImagePull', 'manifest unknown')))],
          object: 'pod/ebs-csi-node-x',
          because: ['ImageNotFound'],
        },
        'kept off the node by a taint': {
          objects: [
            ...attached,
            csiNode('node-a', []),
            workload('DaemonSet', 'ebs-csi-node', plugin()),
            node('node-a', tainted('gpu')),
          ],
          object: 'daemonset/ebs-csi-node',
          says: /gpu:NoSchedule/,
        },
        'running, but not registered': {
          objects: [...attached, csiNode('node-a', []), plugin(ready)],
          fix: /kubelet's real directory/,
        },
      },
      spares: {
        "another driver's stuck pod": [
          ...attached,
          pod('efs-csi-node-x', container({ name: 'node-driver-registrar' }), mainIs(crashLooping())),
        ],
        "one whose name only contains the driver's": [
          ...attached,
          pod('openebs-node', container({ name: 'node-driver-registrar' }), mainIs(crashLooping())),
        ],
        'registered since the event': [
          ...mountError(`driver name ${DRIVER} not found in the list of registered CSI drivers`),
          plugin(ready),
        ],
      },
    },
    MountHelperMissing: {
      fires: {
        "by the node's system": {
          objects: [
            ...nfs(
              'bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.',
            ),
            node('node-a', { status: { nodeInfo: { osImage: 'Ubuntu 24.04' } } }),
          ],
          fix: /apt-get install -y nfs-common/,
          neverFix: /fsck/,
        },
      },
      spares: { 'the same words for a device': { objects: disk(WRONG_TYPE), instead: ['FilesystemUnreadable'] } },
    },
    FilesystemUnreadable: {
      fires: {
        ext4: { objects: disk("can't read superblock on /dev/nvme1n1."), fix: /snapshot[^]*e2fsck/ },
        'XFS, which may be a clone': { objects: disk(WRONG_TYPE, 'xfs'), fix: /nouuid[^]*xfs_repair/ },
      },
      spares: {
        'the same words for a share': {
          objects: nfs(WRONG_TYPE.replace('/dev/nvme1n1', 'files.example:/export')),
          instead: ['MountHelperMissing'],
        },
      },
    },
    StaleMount: {
      fires: {
        'a dead FUSE mount': {
          objects: mountError('stat /var/lib/kubelet/x/mount: transport endpoint is not connected'),
          fix: /umount -l \/var\/lib\/kubelet\/x\/mount/,
        },
      },
      spares: {
        'a server that is not connected': {
          objects: nfs('mount.nfs: Connection refused'),
          instead: ['ShareUnreachable'],
        },
      },
    },
    DeviceBusy: {
      fires: { 'already mounted': disk('/dev/nvme1n1 already mounted or mount point busy.') },
      spares: {
        'an image that another node has mapped': {
          objects: mountError('rbd image pool/csi-vol-1 is still being used'),
          instead: ['VolumeInUse'],
        },
      },
    },
    ShareUnreachable: {
      fires: {
        "a Service's name": {
          objects: output('-t nfs files.shop.svc.cluster.local:/', 'mount.nfs: Failed to resolve server'),
          fix: /cluster IP/,
        },
      },
      spares: {
        "a disk's driver that times out": { objects: mountError('connection timed out'), instead: ['MountFailed'] },
      },
    },
    ShareAccessDenied: {
      fires: {
        'an export for other addresses': {
          objects: nfs('mount.nfs: access denied by server while mounting'),
          says: /files.example refuses node-a/,
        },
      },
      spares: { 'a local refusal': { objects: disk('permission denied'), instead: ['MountFailed'] } },
    },
    SharePathMissing: {
      fires: {
        'no such export': nfs(
          'mount.nfs: mounting files.example:/export failed, reason given by server: No such file or directory',
        ),
      },
      spares: {
        'a local path': {
          objects: disk('mount point does not exist: No such file or directory'),
          instead: ['MountFailed'],
        },
      },
    },
    SlowOwnershipChange: {
      fires: {
        'by its event': {
          objects: [
            withGroup(),
            ...attached.slice(1),
            event(app, 'VolumePermissionChangeInProgress', 'Setting volume ownership is taking longer than expected'),
          ],
          certainty: 'confirmed',
        },
        'attached, with no error': {
          objects: [withGroup(), ...attached.slice(1)],
          certainty: 'likely',
          fix: /"fsGroupChangePolicy":"OnRootMismatch"/,
        },
      },
      spares: {
        OnRootMismatch: [withGroup({ fsGroupChangePolicy: 'OnRootMismatch' }), ...attached.slice(1)],
        'a driver that changes no ownership': [
          withGroup(),
          ...attached.slice(1),
          object('CSIDriver', DRIVER, { spec: { fsGroupPolicy: 'None' } }),
        ],
        'beside an error': { objects: [withGroup(), ...disk(WRONG_TYPE).slice(1)], instead: ['FilesystemUnreadable'] },
      },
    },
    HostPathMismatch: {
      fires: {
        'a type check': {
          objects: [
            pod('app', mounts({ hostPath: { path: '/srv', type: 'Directory' } }), creating),
            event(
              app,
              'FailedMount',
              'MountVolume.SetUp failed for volume "data" : hostPath type check failed: /srv is not a directory',
            ),
          ],
          fix: /DirectoryOrCreate/,
        },
        'a directory that cannot be made': [
          pod('app', mounts({ hostPath: { path: '/srv', type: 'DirectoryOrCreate' } }), creating),
          event(app, 'FailedMount', 'MountVolume.SetUp failed for volume "data" : mkdir /srv: read-only file system'),
        ],
        "a local volume's path": mountError('path "/mnt/disks/a" does not exist'),
      },
      spares: {
        'with no error on record': [pod('app', mounts({ hostPath: { path: '/srv', type: 'Directory' } }), creating)],
      },
    },
    SubPathFailed: {
      fires: {
        'a variable that is not set': { objects: subPathError('missing value for POD_NAME'), fix: /Set POD_NAME/ },
        'one that cannot be prepared': subPathError(
          'failed to prepare subPath for volumeMount "data" of container "main"',
        ),
      },
      spares: {
        'a stale mount under it': {
          objects: subPathError('failed to create subPath directory: stat /var/lib/kubelet/x: stale NFS file handle'),
          instead: ['StaleMount'],
        },
      },
    },
    MountFailed: {
      fires: {
        'exit status 32 and no more': {
          objects: mountError('mount failed: exit status 32'),
          fix: /\/proc\/mounts.*dmesg/,
        },
      },
      spares: {
        'a pod that has got past its mounts': [
          ...mountError('exit status 32'),
          event(app, 'Pulling', 'Pulling image', { age: '5s' }),
        ],
      },
    },
  },
  [node(), csiNode(), storageClass()],
);

// The fields of `placementOf`. They are read as protobuf, which the server writes several times as fast as JSON.
import type { Message } from './protobuf.ts';
import { flag, inline, integer, listDecoder, many, map, message, METADATA, one, quantity } from './protobuf.ts';

const RESOURCES = message({ 2: map('requests', quantity) });

const CONTAINER = message({
  1: one('name'),
  6: many(
    'ports',
    message({ 2: one('hostPort', integer), 3: one('containerPort', integer), 4: one('protocol'), 5: one('hostIP') }),
  ),
  8: one('resources', RESOURCES),
  24: one('restartPolicy'),
});

const SELECTOR = message({
  1: map('matchLabels'),
  2: many('matchExpressions', message({ 1: one('key'), 2: one('operator'), 3: many('values') })),
});

const TERM = message({
  1: one('labelSelector', SELECTOR),
  2: many('namespaces'),
  3: one('topologyKey'),
  4: one('namespaceSelector', SELECTOR),
  5: many('matchLabelKeys'),
  6: many('mismatchLabelKeys'),
});

const DISKS: Message = {
  3: one('gcePersistentDisk', message({ 1: one('pdName'), 4: one('readOnly', flag) })),
  4: one('awsElasticBlockStore', message({ 1: one('volumeID') })),
  8: one('iscsi', message({ 2: one('iqn'), 6: one('readOnly', flag) })),
  10: one('persistentVolumeClaim', message({ 1: one('claimName'), 2: one('readOnly', flag) })),
  11: one('rbd', message({ 1: many('monitors'), 2: one('image'), 4: one('pool'), 8: one('readOnly', flag) })),
  13: one('cinder', message({ 1: one('volumeID') })),
  18: one('azureFile', message({ 2: one('shareName') })),
  20: one('vsphereVolume', message({ 1: one('volumePath') })),
  22: one('azureDisk', message({ 2: one('diskURI') })),
  29: one('ephemeral', message({})),
};

const SPEC = message({
  1: many('volumes', message({ 1: one('name'), 2: inline(DISKS) })),
  2: many('containers', CONTAINER),
  10: one('nodeName'),
  18: one(
    'affinity',
    message({
      3: one('podAntiAffinity', message({ 1: many('requiredDuringSchedulingIgnoredDuringExecution', TERM) })),
    }),
  ),
  20: many('initContainers', CONTAINER),
  25: one('priority', integer),
  32: map('overhead', quantity),
  40: one('resources', RESOURCES),
});

const CONTAINER_STATUS = message({
  1: one('name'),
  10: map('allocatedResources', quantity),
  11: one('resources', RESOURCES),
});

const STATUS = message({
  1: one('phase'),
  2: many('conditions', message({ 1: one('type'), 2: one('status'), 5: one('reason'), 6: one('message') })),
  8: many('containerStatuses', CONTAINER_STATUS),
  10: many('initContainerStatuses', CONTAINER_STATUS),
  11: one('nominatedNodeName'),
  14: one('resize'),
});

export const decodePlacements = listDecoder('Pod', {
  1: one('metadata', message(METADATA)),
  2: one('spec', SPEC),
  3: one('status', STATUS),
});

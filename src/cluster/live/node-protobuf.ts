// A node, without the images and the field managers that are most of it.
import type { Message } from './protobuf.ts';
import { always, flag, integer, listDecoder, many, map, message, METADATA, one, quantity, time } from './protobuf.ts';

const SPEC = message({
  1: one('podCIDR'),
  3: one('providerID'),
  4: one('unschedulable', flag),
  5: many('taints', message({ 1: one('key'), 2: one('value'), 3: one('effect'), 4: one('timeAdded', time) })),
  7: many('podCIDRs'),
});

const CONDITION = message({
  1: one('type'),
  2: one('status'),
  3: one('lastHeartbeatTime', time),
  4: one('lastTransitionTime', time),
  5: one('reason'),
  6: one('message'),
});

const SYSTEM = message({
  1: always('machineID'),
  2: always('systemUUID'),
  3: always('bootID'),
  4: always('kernelVersion'),
  5: always('osImage'),
  6: always('containerRuntimeVersion'),
  7: always('kubeletVersion'),
  8: always('kubeProxyVersion'),
  9: always('operatingSystem'),
  10: always('architecture'),
  11: one('swap', message({ 1: always('capacity', integer) })),
});

const HANDLER = message({
  1: always('name'),
  2: one('features', message({ 1: always('recursiveReadOnlyMounts', flag), 2: always('userNamespaces', flag) })),
});

const STATUS = message({
  1: map('capacity', quantity),
  2: map('allocatable', quantity),
  3: one('phase'),
  4: many('conditions', CONDITION),
  5: many('addresses', message({ 1: one('type'), 2: one('address') })),
  6: one('daemonEndpoints', message({ 1: one('kubeletEndpoint', message({ 1: always('Port', integer) })) })),
  7: one('nodeInfo', SYSTEM),
  9: many('volumesInUse'),
  10: many('volumesAttached', message({ 1: one('name'), 2: always('devicePath') })),
  12: many('runtimeHandlers', HANDLER),
  13: one('features', message({ 1: always('supplementalGroupsPolicy', flag) })),
});

const WHOLE_METADATA: Message = {
  ...METADATA,
  6: one('resourceVersion'),
  8: one('creationTimestamp', time),
  12: map('annotations'),
  14: many('finalizers'),
};

export const decodeNodes = listDecoder('Node', {
  1: one('metadata', message(WHOLE_METADATA)),
  2: one('spec', SPEC),
  3: one('status', STATUS),
});

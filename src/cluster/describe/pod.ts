import type { Pod, PodSpec, PodTemplate, SpreadConstraint, Toleration } from '../../kube/objects.ts';
import { UNNAMED } from '../../kube/printed.ts';
import type { Shown } from './containers.ts';
import { containerOf, containersIn } from './containers.ts';
import type { Describer } from './describer.ts';
import { Fields, layout } from './fields.ts';
import type { Line } from './lines.ts';
import { conditionsOf, dateOf, metadataOf, pairsOf, quantitiesOf, selectorOf, withPlainQuotes } from './values.ts';
import { volumesIn } from './volumes.ts';

const TOLERATION = /^(?:([\w./-]+?)(?:=([\w.-]*))?)??(?::(\w+))?(?: ?(op=Exists))?(?: for (\d+)s)?$/;

function tolerationsOf(lines: string[]): Toleration[] {
  return lines.flatMap((text): Toleration[] => {
    if (text.startsWith('op=Exists')) return [{ operator: 'Exists' }];
    const [whole, key, value, effect, exists, seconds] = TOLERATION.exec(text.slice(0, 500)) ?? [];
    const tolerationSeconds = seconds === undefined ? undefined : Number(seconds);
    return whole ? [{ key, operator: exists ? 'Exists' : undefined, value, effect, tolerationSeconds }] : [];
  });
}

function spreadOf(lines: string[]): SpreadConstraint[] | undefined {
  const constraints = lines.flatMap((text) => {
    const [, topologyKey, whenUnsatisfiable, skew, selector] =
      /^([^\s:]+):(\w+) when max skew (\d+) is exceeded(?: for selector (.+))?$/.exec(text) ?? [];
    if (!topologyKey || !whenUnsatisfiable) return [];
    return { topologyKey, whenUnsatisfiable, maxSkew: Number(skew), labelSelector: selectorOf(selector) };
  });
  return constraints.length > 0 ? constraints : undefined;
}

function specOf(fields: Fields, init: Shown[], main: Shown[]): PodSpec {
  const selector = fields.list('Node-Selectors');
  return {
    serviceAccountName: fields.text('Service Account'),
    priorityClassName: fields.text('Priority Class Name'),
    initContainers: init.length > 0 ? init.map(({ container }) => container) : undefined,
    containers: main.map(({ container }) => container),
    volumes: volumesIn(fields.body('Volumes')),
    nodeSelector: selector.length > 0 ? pairsOf(selector) : undefined,
    tolerations: fields.has('Tolerations') ? tolerationsOf(fields.list('Tolerations')) : undefined,
    topologySpreadConstraints: spreadOf(fields.list('Topology Spread Constraints')),
  };
}

const TEMPLATE = layout(
  'Labels, Annotations, Service Account',
  'Init Containers',
  'Containers',
  'Volumes',
  'Topology Spread Constraints, Priority Class Name, Node-Selectors, Tolerations, SchedulingGroup',
);

export function templateOf(body: Line[]): PodTemplate & { spec: PodSpec } {
  const fields = new Fields(body, TEMPLATE);
  const { labels, annotations } = metadataOf(fields);
  const spec = specOf(fields, containersIn(fields.body('Init Containers')), containersIn(fields.body('Containers')));
  return { metadata: { labels, annotations }, spec };
}

/** An excerpt may start in the middle of a container, whose name it then lacks. */
function excerptIn({ lead }: Fields): Shown[] {
  const margin = lead.find(({ text }) => text.startsWith('State:'))?.indent;
  if (margin === undefined) return [];
  const next = lead.findIndex(({ text }, at) => text.endsWith(':') && lead[at + 1]?.text.startsWith('Container ID:'));
  return [containerOf(UNNAMED.container, next === -1 ? lead : lead.slice(0, next), margin), ...containersIn(lead)];
}

function readPod(fields: Fields): Pod {
  const listed = containersIn(fields.body('Containers'));
  const [before, isInit] = [excerptIn(fields), fields.has('Containers')];
  const init = [...(isInit ? before : []), ...containersIn(fields.body('Init Containers'))];
  const main = isInit ? listed : before;
  const [nodeName, hostIP] = fields.text('Node')?.split('/') ?? [];
  const statusesOf = (shown: Shown[]): NonNullable<Shown['status']>[] => shown.flatMap(({ status }) => status ?? []);
  const gates = fields.list('Readiness Gates').filter((text) => !/^Type +Status$/.test(text));
  const [shared = '', requested = ''] = fields.list('Resources').join('\n').split('Requests:');
  return {
    kind: 'Pod',
    metadata: { ...metadataOf(fields), deletionGracePeriodSeconds: fields.number('Termination Grace Period') },
    spec: {
      ...specOf(fields, init, main),
      nodeName,
      priority: fields.number('Priority'),
      runtimeClassName: fields.text('Runtime Class Name'),
      readinessGates: gates.length > 0 ? gates.map((text) => ({ conditionType: text.split(' ')[0] ?? '' })) : undefined,
      resources: fields.has('Resources')
        ? { limits: quantitiesOf(shared.split('\n')), requests: quantitiesOf(requested.split('\n')) }
        : undefined,
    },
    status: {
      phase: /^(?:Pending|Running|Succeeded|Failed|Unknown)$/.exec(fields.text('Status') ?? '')?.[0],
      reason: fields.text('Reason'),
      message: withPlainQuotes(fields.list('Message').join(' ')) || undefined,
      hostIP: hostIP || undefined,
      podIP: fields.text('IP'),
      startTime: dateOf(fields.text('Start Time')),
      nominatedNodeName: fields.text('NominatedNodeName'),
      qosClass: fields.text('QoS Class'),
      conditions: conditionsOf(fields.body('Conditions')),
      initContainerStatuses: statusesOf(init),
      containerStatuses: statusesOf(main),
    },
  };
}

export const pod: Describer = {
  kind: 'Pod',
  sign: /^(?:Node|QoS Class|Container ID):|^State: +(?:Running|Waiting|Terminated)$/,
  titles: layout(
    `Name, Namespace, Priority, Priority Class Name, Runtime Class Name, Service Account, Node, Start Time, Labels,
     Annotations`,
    'Status, Termination Grace Period, Reason, Message, SeccompProfile, LocalhostProfile, IP',
    'IPs, Controlled By, NominatedNodeName, Resources',
    'Init Containers',
    'Containers',
    'Ephemeral Containers',
    'Readiness Gates, Conditions',
    'Volumes',
    'QoS Class, Node-Selectors, Tolerations, Topology Spread Constraints, SchedulingGroup',
    'Events',
  ),
  required: ['Node', 'Status', 'Containers', 'Volumes', 'Tolerations'],
  read: (fields) => [readPod(fields)],
};

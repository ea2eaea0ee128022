import type { Claim, Condition, Job, ReplicaSet } from '../../kube/objects.ts';
import { MAY_BE_REFUSED } from '../../kube/printed.ts';
import type { Describer } from './describer.ts';
import type { EventRow } from './events.ts';
import { Fields, layout } from './fields.ts';
import type { Line } from './lines.ts';
import { templateOf } from './pod.ts';
import { conditionsOf, countOf, dateOf, joinedPairsOf, metadataOf, ownerNamed, portOf, selectorOf } from './values.ts';

const COMMON = 'Name, Namespace, CreationTimestamp, Selector, Labels, Annotations, Controlled By';
const titles = (before: string, after = 'Conditions'): Describer['titles'] =>
  layout(`${COMMON}, ${before}`, 'Pod Template', after, 'Events');
/** Only the title after the template shows that all of it is there. */
const required = ['Pod Template', 'Events'];

const podsOf = (
  fields: Fields,
): Pick<NonNullable<ReplicaSet['spec']>, 'selector'> & { template: ReturnType<typeof templateOf> } => ({
  selector: selectorOf(fields.text('Selector')) ?? {},
  template: templateOf(fields.body('Pod Template')),
});

/** A condition's message is not printed, but an event with the same reason repeats it. */
function withMessages(conditions: Condition[], events: EventRow[]): Condition[] {
  const messages = new Map(events.map(({ reason, message }) => [reason, message]));
  return conditions.map((condition) => ({ ...condition, message: messages.get(condition.reason ?? '') }));
}

/** The line `NewReplicaSet:` ties that ReplicaSet's events to the Deployment, whose template it has. */
function newReplicaSet(fields: Fields): ReplicaSet[] {
  const [, name, current, desired] = /^(\S+) \((\d+)\/(\d+) /.exec(fields.text('NewReplicaSet') ?? '') ?? [];
  if (!name) return [];
  const { name: owner, namespace } = metadataOf(fields);
  const pods = podsOf(fields);
  const labels = { ...pods.template.metadata?.labels, 'pod-template-hash': name.slice(owner.length + 1) };
  const metadata = { name, namespace, labels, ownerReferences: [ownerNamed('Deployment', owner)] };
  const spec = { ...pods, replicas: Number(desired) };
  return [{ kind: 'ReplicaSet', metadata, spec, status: { replicas: Number(current) } }];
}

export const deployment: Describer = {
  kind: 'Deployment',
  sign: /^StrategyType:/,
  titles: titles(
    'Replicas, StrategyType, MinReadySeconds, RollingUpdateStrategy',
    'Conditions, OldReplicaSets, NewReplicaSet',
  ),
  required: ['Replicas', ...required],
  read(fields, events) {
    const count = (word: string): number | undefined => countOf(fields.text('Replicas'), word);
    const [, unavailable, surge] =
      /^(\S+) max unavailable, (\S+)/.exec(fields.text('RollingUpdateStrategy') ?? '') ?? [];
    const rollingUpdate =
      unavailable && surge ? { maxUnavailable: portOf(unavailable), maxSurge: portOf(surge) } : undefined;
    const conditions = withMessages(conditionsOf(fields.body('Conditions')), events);
    const spec = {
      ...podsOf(fields),
      replicas: count('desired'),
      minReadySeconds: fields.number('MinReadySeconds'),
      strategy: { type: fields.text('StrategyType'), rollingUpdate },
      paused: conditions.some(({ reason }) => reason === 'DeploymentPaused') || undefined,
    };
    const status = {
      replicas: count('total'),
      updatedReplicas: count('updated'),
      readyReplicas: count('available'),
      availableReplicas: count('available'),
      unavailableReplicas: count('unavailable'),
      conditions,
    };
    return [{ kind: 'Deployment', metadata: metadataOf(fields), spec, status }, ...newReplicaSet(fields)];
  },
};

export const replicaSet: Describer = {
  kind: 'ReplicaSet',
  sign: /^Replicas: +\d+ current \/ \d+ desired/,
  titles: titles('Replicas, Pods Status'),
  required,
  read(fields) {
    const spec = { ...podsOf(fields), replicas: countOf(fields.text('Replicas'), 'desired') };
    const replicas = countOf(fields.text('Replicas'), 'current') ?? 0;
    const status = { replicas, conditions: conditionsOf(fields.body('Conditions')) };
    return [{ kind: 'ReplicaSet', metadata: metadataOf(fields), spec, status }];
  },
};

const CLAIM_TEMPLATE = layout('Name, StorageClass, Labels, Annotations, Capacity, Access Modes');

function claimTemplatesOf(body: Line[]): Omit<Claim, 'kind'>[] {
  const parts: Line[][] = [];
  for (const line of body) {
    if (line.text.startsWith('Name:')) parts.push([]);
    parts.at(-1)?.push(line);
  }
  return parts.map((lines) => {
    const fields = new Fields(lines, CLAIM_TEMPLATE);
    const storage = fields.text('Capacity');
    const spec = {
      storageClassName: fields.text('StorageClass'),
      accessModes: fields.text('Access Modes')?.match(/\w+/g) ?? undefined,
      resources: storage ? { requests: { storage } } : undefined,
    };
    return { metadata: { name: fields.text('Name') ?? '' }, spec };
  });
}

export const statefulSet: Describer = {
  kind: 'StatefulSet',
  sign: /^Replicas: +\d+ desired \| \d+ total/,
  titles: titles(
    'Service Name, Pod Management Policy, Replicas, Update Strategy, Persistent Volume Claim Retention Policy, Pods Status',
    'Volume Claims',
  ),
  required,
  read(fields) {
    const partition = new Fields(fields.body('Update Strategy'), layout('Partition')).number('Partition');
    const spec = {
      ...podsOf(fields),
      replicas: countOf(fields.text('Replicas'), 'desired'),
      serviceName: fields.text('Service Name'),
      podManagementPolicy: fields.text('Pod Management Policy'),
      updateStrategy: { type: fields.text('Update Strategy'), rollingUpdate: partition ? { partition } : undefined },
      volumeClaimTemplates: claimTemplatesOf(fields.body('Volume Claims')),
    };
    const status = { replicas: countOf(fields.text('Replicas'), 'total') ?? 0 };
    return [{ kind: 'StatefulSet', metadata: metadataOf(fields), spec, status }];
  },
};

const NODES = {
  desired: 'Desired Number of Nodes Scheduled',
  current: 'Current Number of Nodes Scheduled',
  updated: 'Number of Nodes Scheduled with Up-to-date Pods',
  available: 'Number of Nodes Scheduled with Available Pods',
  misscheduled: 'Number of Nodes Misscheduled',
};

export const daemonSet: Describer = {
  kind: 'DaemonSet',
  sign: /^Number of Nodes Misscheduled:/,
  titles: titles(`Node-Selector, ${Object.values(NODES).join(', ')}, Pods Status`),
  required,
  read(fields, events) {
    const spec = podsOf(fields);
    const selector = fields.text('Node-Selector');
    if (selector) spec.template.spec.nodeSelector = joinedPairsOf(selector);
    const count = (title: string): number => fields.number(title) ?? 0;
    const creation = events.findLast(({ reason }) => reason === 'FailedCreate' || reason === 'SuccessfulCreate');
    const status = {
      // The counts are there, so the controller has seen it.
      observedGeneration: count(NODES.desired) > 0 ? 1 : undefined,
      desiredNumberScheduled: count(NODES.desired),
      currentNumberScheduled: count(NODES.current),
      updatedNumberScheduled: count(NODES.updated),
      numberReady: count(NODES.available),
      numberAvailable: count(NODES.available),
      numberMisscheduled: count(NODES.misscheduled),
      conditions: creation?.reason === 'FailedCreate' ? [MAY_BE_REFUSED] : undefined,
    };
    return [{ kind: 'DaemonSet', metadata: metadataOf(fields), spec, status }];
  },
};

const JOB_SPEC = 'Parallelism, Completions, Active Deadline Seconds, Suspend';
const JOB_FAILURES = /^(?:BackoffLimitExceeded|DeadlineExceeded|PodFailurePolicy|(?:Max)?FailedIndexes(?:Exceeded)?)$/;

const jobSpecOf = (fields: Fields): NonNullable<Job['spec']> => ({
  ...podsOf(fields),
  parallelism: fields.number('Parallelism'),
  completions: fields.number('Completions'),
  activeDeadlineSeconds: fields.number('Active Deadline Seconds'),
});

/** An old kubectl does not print the field, but the controller reports each change of it. */
function isSuspended(fields: Fields, events: EventRow[]): boolean {
  const change = events.findLast(({ reason }) => reason === 'Suspended' || reason === 'Resumed');
  return fields.has('Suspend') ? fields.text('Suspend') === 'true' : change?.reason === 'Suspended';
}

/** A Job's conditions are not printed, but its events and counts repeat them. */
function jobConditions(fields: Fields, events: EventRow[]): Condition[] {
  if (fields.has('Completed At')) return [{ type: 'Complete', status: 'True' }];
  if (isSuspended(fields, events)) return [{ type: 'Suspended', status: 'True' }];
  const { reason, message } = events.findLast((event) => JOB_FAILURES.test(event.reason)) ?? {};
  if (reason) return [{ type: 'Failed', status: 'True', reason, message }];
  const isOver = (countOf(fields.text('Pods Statuses'), 'Failed') ?? 0) > (fields.number('Backoff Limit') ?? Infinity);
  return isOver ? [{ type: 'Failed', status: 'True', reason: 'BackoffLimitExceeded' }] : [];
}

export const job: Describer = {
  kind: 'Job',
  sign: /^Pods Statuses:.* Failed$/,
  titles: titles(
    `${JOB_SPEC}, Completion Mode, Backoff Limit, TTL Seconds After Finished, Start Time, Completed At, Duration,
     Pods Statuses, Completed Indexes`,
  ),
  required,
  read(fields, events) {
    const count = (word: string): number | undefined => countOf(fields.text('Pods Statuses'), word);
    const spec = {
      ...jobSpecOf(fields),
      completionMode: fields.text('Completion Mode'),
      backoffLimit: fields.number('Backoff Limit'),
      suspend: isSuspended(fields, events),
    };
    const status = {
      startTime: dateOf(fields.text('Start Time')),
      completionTime: dateOf(fields.text('Completed At')),
      active: count('Active') ?? count('Running'),
      ready: count('Ready'),
      succeeded: count('Succeeded'),
      failed: count('Failed'),
      conditions: jobConditions(fields, events),
    };
    return [{ kind: 'Job', metadata: metadataOf(fields), spec, status }];
  },
};

export const cronJob: Describer = {
  kind: 'CronJob',
  sign: /^Starting Deadline Seconds:/,
  titles: titles(
    `Schedule, Concurrency Policy, Time Zone, Successful Job History Limit, Failed Job History Limit,
     Starting Deadline Seconds, ${JOB_SPEC}`,
    'Last Schedule Time, Active Jobs',
  ),
  required,
  read(fields) {
    const metadata = metadataOf(fields);
    const spec = {
      schedule: fields.text('Schedule') ?? '',
      timeZone: fields.text('Time Zone'),
      concurrencyPolicy: fields.text('Concurrency Policy'),
      suspend: fields.text('Suspend') === 'True',
      startingDeadlineSeconds: fields.number('Starting Deadline Seconds'),
      jobTemplate: { spec: { ...jobSpecOf(fields), selector: undefined } },
    };
    const active = fields.text('Active Jobs')?.split(', ');
    const status = {
      lastScheduleTime: dateOf(fields.text('Last Schedule Time')),
      active: active?.map((name) => ({ kind: 'Job', namespace: metadata.namespace, name })),
    };
    return [{ kind: 'CronJob', metadata, spec, status }];
  },
};

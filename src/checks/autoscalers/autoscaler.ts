import type { ObjectContext } from '../../evidence/context.ts';
import type { Evidence } from '../../evidence/evidence.ts';
import { seenIn } from '../../evidence/evidence.ts';
import { unlessControlled } from '../../findings/controllers.ts';
import type { Action, Fix, Risked } from '../../fixes/action.ts';
import { doing } from '../../fixes/action.ts';
import type { Condition, Node, ObjectOf, Pod, Workload } from '../../kube/objects.ts';
import { conditionOf } from '../../kube/objects.ts';
import type { Patch } from '../../kube/patch.ts';

export type Autoscaler = ObjectOf<'HorizontalPodAutoscaler'>;
export type Metric = NonNullable<Autoscaler['spec']['metrics']>[number];

/** An autoscaler, with what it scales. */
export interface Scaling {
  context: ObjectContext;
  autoscaler: Autoscaler;
  /** Undefined for a custom resource, or one that could not be read. */
  workload?: Workload;
  /** All that the workload's selector matches, since the controller does not ask whose they are. */
  pods: Pod[];
  /** That of one of the pods, for the cluster's release. */
  node?: Node;
}

const DEFAULT_METRIC: Metric = { type: 'Resource', resource: { name: 'cpu', target: { type: 'Utilization' } } };

export const metricsOf = ({ spec }: Autoscaler): Metric[] => (spec.metrics?.length ? spec.metrics : [DEFAULT_METRIC]);

export function nameOf({ resource, containerResource, pods, object, external }: Metric): string {
  return (resource ?? containerResource ?? (pods ?? object ?? external)?.metric)?.name ?? '';
}

export function failing(autoscaler: Autoscaler, type: 'AbleToScale' | 'ScalingActive'): Condition | undefined {
  const condition = conditionOf(autoscaler, type);
  return condition?.status === 'False' ? condition : undefined;
}

export const stated = (autoscaler: Autoscaler, { type, status, reason, message }: Condition): Evidence =>
  seenIn(autoscaler, `${type} is ${status}: ${message ?? reason ?? 'no reason is given'}`);

export const changeAutoscaler = (autoscaler: Autoscaler, summary: string, action: Action): Fix[] =>
  unlessControlled(
    autoscaler,
    summary.replace(/^./, (first) => first.toLowerCase()),
    doing(`${summary}.`, action),
  );

export const patchAutoscaler = (autoscaler: Autoscaler, summary: string, risk: Risked, spec: Patch): Fix[] =>
  changeAutoscaler(autoscaler, summary, { type: 'patch', ...risk, object: autoscaler, patch: { spec } });

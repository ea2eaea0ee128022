import { autoscalerCauses as causes } from '../../causes/workloads.ts';
import { unique } from '../../collections.ts';
import { seenIn } from '../../evidence/evidence.ts';
import { sourceOf } from '../../evidence/owners.ts';
import type { Wording } from '../../evidence/wording.ts';
import { isWordedAs, matchWording } from '../../evidence/wording.ts';
import type { Finding } from '../../findings/finding.ts';
import type { Fix } from '../../fixes/action.ts';
import { changeSpec } from '../../fixes/action.ts';
import { label } from '../../kube/kinds.ts';
import { isOlderThan } from '../../kube/nodes.ts';
import type { Container, Pod } from '../../kube/objects.ts';
import { idOf, refTo } from '../../kube/objects.ts';
import { isSidecar, isTerminating } from '../../kube/pods.ts';
import { isRolledOut } from '../../kube/workloads.ts';
import { correctionOf, listOf } from '../../words.ts';
import type { Autoscaler, Metric, Scaling } from './autoscaler.ts';
import { changeAutoscaler, failing, metricsOf, nameOf, stated } from './autoscaler.ts';
import { targetOf } from './target.ts';

const SOURCE = 'kube-controller-manager, pkg/controller/podautoscaler/replica_calculator.go';

export const MISSING_REQUEST: Wording[] = [
  {
    pattern: /missing request for (?<resource>\S+) in container (?<container>\S+) of Pod/,
    example: 'failed to get cpu utilization: missing request for cpu in container proxy of Pod web-54bd57d84-hc28x',
    source: SOURCE,
  },
  {
    pattern: /missing request for (?<resource>[a-z-]+)/,
    example: 'failed to get memory utilization: missing request for memory',
    source: `${SOURCE}, in older releases`,
  },
];

const running = ({ containers, initContainers = [] }: Pod['spec']): Container[] => [
  ...containers,
  ...initContainers.filter(isSidecar),
];

const quoted = (names: string[]): string => listOf(names.map((name) => `"${name}"`));

function withoutRequest({ spec }: Pod, metric: Metric): string[] {
  const [resource, only] = [nameOf(metric), metric.containerResource?.container];
  if (only === undefined && spec.resources?.requests?.[resource] !== undefined) return [];
  return running(spec)
    .filter(({ name, resources }) => (only ?? name) === name && resources?.requests?.[resource] === undefined)
    .map(({ name }) => name);
}

/** Measures the pod's first container that has a request, and so needs no change to the pods. */
function measureOne({ autoscaler, node }: Scaling, metric: Metric, pod: Pod, lacking: string[]): Fix[] {
  const container = pod.spec.containers.find(({ name }) => !lacking.includes(name))?.name;
  const index = autoscaler.spec.metrics?.indexOf(metric) ?? -1;
  // Before 1.27 the API server refuses such a metric by default.
  if (!container || !metric.resource || index === -1 || isOlderThan(node, 27)) return [];
  return changeAutoscaler(autoscaler, `Measure only "${container}", which restarts no pod`, {
    type: 'replaceValue',
    risk: 'safe',
    precondition: `"${container}" is the container whose load matters.`,
    object: autoscaler,
    path: ['spec', 'metrics', index],
    from: metric,
    to: { type: 'ContainerResource', containerResource: { ...metric.resource, container } },
  });
}

function inPod(scaling: Scaling, metric: Metric, pod: Pod): Finding {
  const [resource, lacking] = [nameOf(metric), withoutRequest(pod, metric)];
  const source = sourceOf(pod);
  const target = targetOf(scaling.autoscaler);
  const whose =
    idOf(source) === idOf(target) ? '' : ` of ${label(pod)}, which the selector of ${label(target)} matches too,`;
  const isOne = lacking.length === 1;
  const request = changeSpec(
    { pod, origin: 'cluster' },
    `Give ${quoted(lacking)} a ${resource} request of about what ${isOne ? 'it normally uses' : 'each normally uses'}, such as ${resource === 'cpu' ? '100m' : '128Mi'}`,
    'safe',
    (spec) => {
      for (const container of running(spec).filter(({ name }) => lacking.includes(name)))
        ((container.resources ??= {}).requests ??= {})[resource] ??= `<${resource}>`;
    },
  );
  return {
    cause: causes.AutoscalerRequestMissing,
    object: source,
    aspect: resource,
    message: `${isOne ? 'container' : 'containers'} ${quoted(lacking)}${whose} ${isOne ? 'has' : 'have'} no ${resource} request, so the autoscaler cannot work out the ${resource} utilization, which is a percentage of the requests`,
    evidence: [seenIn(pod, `no resources.requests.${resource} in ${quoted(lacking)}`)],
    // A rollout may be about to bring the request.
    failsFastAfter: scaling.workload && isRolledOut(scaling.workload) ? undefined : Infinity,
    fixes: [request, ...measureOne(scaling, metric, pod, lacking)],
  };
}

/** Where the pods cannot be seen, as with a custom resource. */
function asStated({ autoscaler }: Scaling, metric: Metric): Finding[] {
  const failure = failing(autoscaler, 'ScalingActive');
  const { resource, container } = matchWording(MISSING_REQUEST, failure?.message ?? '') ?? {};
  if (!failure || resource !== nameOf(metric)) return [];
  const target = targetOf(autoscaler);
  const who = container ? `container "${container}"` : 'a container';
  return [
    {
      cause: causes.AutoscalerRequestMissing,
      object: target,
      aspect: resource,
      message: `${who} has no ${resource} request, so the autoscaler cannot work out the ${resource} utilization`,
      evidence: [stated(autoscaler, failure)],
      fixes: [{ summary: `In ${label(target)}, give every container a ${resource} request, sidecars too.` }],
    },
  ];
}

function unknownContainer({ autoscaler, pods }: Scaling, metric: Metric): Finding[] {
  const wanted = metric.containerResource?.container;
  const names = unique(pods.flatMap(({ spec }) => running(spec).map(({ name }) => name)));
  if (wanted === undefined || names.length === 0 || names.includes(wanted)) return [];
  const meant = correctionOf(wanted, names) ?? (names.length === 1 ? names[0] : undefined);
  return [
    {
      cause: causes.AutoscalerMetricUnavailable,
      object: refTo(autoscaler),
      aspect: wanted,
      message: `it measures the container "${wanted}", but the pods have only ${quoted(names)}`,
      evidence: [seenIn(autoscaler, `containerResource.container: ${wanted}`)],
      fixes: changeAutoscaler(autoscaler, `Name ${meant ? `"${meant}"` : 'one of those'} in the metric`, {
        type: 'replaceValue',
        risk: 'safe',
        object: autoscaler,
        path: ['spec', 'metrics', metricsOf(autoscaler).indexOf(metric), 'containerResource', 'container'],
        from: wanted,
        to: meant ?? '<container>',
      }),
    },
  ];
}

/** The controller last complained of a request. Either a finding names it, or it has been set since. */
export const blamesRequest = (autoscaler: Autoscaler): boolean =>
  isWordedAs(MISSING_REQUEST, failing(autoscaler, 'ScalingActive')?.message ?? '');

/** What in the pods keeps this metric from being worked out. The controller notices only once the metrics API answers. */
export function unmeasurable(scaling: Scaling, metric: Metric): Finding[] {
  const misnamed = unknownContainer(scaling, metric);
  if (misnamed.length > 0 || (metric.resource ?? metric.containerResource)?.target.type !== 'Utilization')
    return misnamed;
  if (scaling.pods.length === 0) return asStated(scaling, metric);
  const pod = scaling.pods.find((each) => !isTerminating(each) && withoutRequest(each, metric).length > 0);
  return pod ? [inPod(scaling, metric, pod)] : [];
}

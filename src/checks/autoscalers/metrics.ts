import { autoscalerCauses as causes } from '../../causes/workloads.ts';
import { absenceIn, itemsOf, valueOf } from '../../cluster/cluster.ts';
import { gather, groupBy } from '../../collections.ts';
import { eventsOf, isFresh } from '../../evidence/events.ts';
import type { Evidence } from '../../evidence/evidence.ts';
import { fromEvent, seenIn } from '../../evidence/evidence.ts';
import { firstStuck } from '../../evidence/stuck.ts';
import type { Finding } from '../../findings/finding.ts';
import type { Fix } from '../../fixes/action.ts';
import { describe, get } from '../../fixes/looks.ts';
import type { Resource } from '../../kube/custom-kinds.ts';
import { label } from '../../kube/kinds.ts';
import { conditionOf, namespaceOf, refTo } from '../../kube/objects.ts';
import { isReady } from '../../kube/pods.ts';
import { listOf } from '../../words.ts';
import type { Autoscaler, Metric, Scaling } from './autoscaler.ts';
import { failing, metricsOf, nameOf, stated } from './autoscaler.ts';
import { blamesRequest, unmeasurable } from './requests.ts';

type ApiService = Resource<{ group?: string; version?: string; service?: { namespace?: string; name?: string } }>;

const API_SERVICE = { group: 'apiregistration.k8s.io', kind: 'APIService' };
const RESOURCE_METRICS = 'metrics.k8s.io';
const CUSTOM_METRICS = 'custom.metrics.k8s.io';
const EXTERNAL_METRICS = 'external.metrics.k8s.io';

const SERVERS: Record<string, string> = {
  [RESOURCE_METRICS]: 'metrics-server',
  [CUSTOM_METRICS]: 'a metrics adapter, such as prometheus-adapter',
  [EXTERNAL_METRICS]: 'a metrics adapter, such as KEDA or prometheus-adapter',
};

const apiOf = ({ type }: Metric): string =>
  type.endsWith('Resource') ? RESOURCE_METRICS : type === 'External' ? EXTERNAL_METRICS : CUSTOM_METRICS;

/** The status has an empty entry in the place of each metric that failed, and ScalingActive can be True all the same. */
function isUnread(autoscaler: Autoscaler, metric: Metric): boolean {
  const entry = autoscaler.status?.currentMetrics?.[metricsOf(autoscaler).indexOf(metric)];
  const reason = failing(autoscaler, 'ScalingActive')?.reason;
  // Older releases leave the last good figures in the status.
  const isOnlyOfType = metricsOf(autoscaler).filter(({ type }) => type === metric.type).length === 1;
  const isBlamed = reason === `FailedGet${metric.type}Metric`;
  return entry ? !entry.type || (isBlamed && isOnlyOfType) : isBlamed;
}

/** What the controller last said of these metrics. */
async function complaintOf({ context, autoscaler }: Scaling, metrics: Metric[]): Promise<Evidence | undefined> {
  const reasons = metrics.map(({ type }) => `FailedGet${type}Metric`);
  const failure = failing(autoscaler, 'ScalingActive');
  if (failure && reasons.includes(failure.reason ?? '')) return stated(autoscaler, failure);
  const event = (await eventsOf(context.optional, autoscaler)).find(
    (each) => reasons.includes(each.reason ?? '') && isFresh(each, context.cluster.now),
  );
  return event && fromEvent(event);
}

/** The API server's own words come after the last of the controller's. */
const innermost = ({ text }: Evidence): string =>
  text.split(/ metrics API: |compute the replica count: | (?:utilization|usage): /).at(-1) ?? text;

function askTheServer({ autoscaler }: Scaling, api: string, server: ApiService | undefined): Fix {
  const { name, namespace = 'default' } = server?.spec?.service ?? {};
  const log = name ? `the log of the pods behind service/${name} in namespace ${namespace}` : "its server's log";
  if (api === RESOURCE_METRICS)
    return {
      summary: `See whether the API has figures for these pods. If not, ${log} says why their kubelets cannot be scraped.`,
      look: get`pods.metrics.k8s.io -n ${namespaceOf(autoscaler)}`,
    };
  return {
    summary: `Correct the metric's name or selector, or add a rule for it to the adapter. This lists the metrics that it serves, and ${log} shows its errors.`,
    look: get`--raw ${`/apis/${api}/${server?.spec?.version ?? 'v1beta1'}`}`,
  };
}

async function explainApi(scaling: Scaling, api: string, metrics: Metric[]): Promise<Finding[]> {
  const { context, autoscaler, pods } = scaling;
  const [listing, complaint] = await Promise.all([
    context.cluster.listObjects<ApiService>(API_SERVICE),
    complaintOf(scaling, metrics),
  ]);
  const servers = itemsOf(listing).filter(({ spec }) => spec?.group === api);
  const down = servers.find((each) => conditionOf(each, 'Available')?.status === 'False');
  const names = listOf(metrics.map(nameOf));
  const isPartial = !failing(autoscaler, 'ScalingActive');
  const lead = `it cannot read ${names}${isPartial ? ', so it never scales down' : ''}`;
  const common = {
    cause: causes.AutoscalerMetricUnavailable,
    object: refTo(autoscaler),
    aspect: api,
    evidence: [complaint ?? seenIn(autoscaler, `currentMetrics has no figure for ${names}`)],
  };
  const certainty = listing.state === 'found' && servers.length === 0 ? absenceIn(listing) : undefined;
  if (certainty)
    return [
      {
        ...common,
        certainty,
        message: `${lead}: nothing serves the API ${api}, because no APIService is registered for it`,
        fixes: [{ summary: `Install ${SERVERS[api] ?? ''}. The autoscaler then starts to work by itself.` }],
      },
    ];
  if (down)
    return [
      {
        ...common,
        message: `${lead}: ${label(down)} is not available`,
        waitsFor: [down],
        fixes: [{ summary: `Get the server behind ${label(down)} working.`, look: describe(down) }],
      },
    ];
  // A fault in the pods accounts for the failure, and the first figures of a new pod take a minute.
  const unexplained = metrics.filter((metric) => unmeasurable(scaling, metric).length === 0);
  const since = failing(autoscaler, 'ScalingActive')?.lastTransitionTime ?? autoscaler.metadata.creationTimestamp;
  if (unexplained.length === 0 || (api === RESOURCE_METRICS && blamesRequest(autoscaler)) || context.isRecent(since))
    return [];
  const stuck = api === EXTERNAL_METRICS || pods.some(isReady) ? undefined : await firstStuck(context, pods);
  return [
    {
      ...common,
      message: `${lead}: ${stuck ? 'none of the pods is Ready' : complaint ? innermost(complaint) : `${api} gives no figure`}`,
      waitsFor: stuck && [stuck],
      fixes: [askTheServer(scaling, api, servers[0])],
    },
  ];
}

export async function metricFaults(scaling: Scaling): Promise<Finding[]> {
  const metrics = metricsOf(scaling.autoscaler);
  const unread = metrics.filter((metric) => isUnread(scaling.autoscaler, metric));
  const nodeName = metrics.some((metric) => unmeasurable(scaling, metric).length > 0) && scaling.pods[0]?.spec.nodeName;
  const node = nodeName ? valueOf(await scaling.context.optional.get('Node', nodeName)) : undefined;
  return [
    ...(await gather([...groupBy(unread, apiOf)], ([api, same]) => explainApi(scaling, api, same))),
    ...metrics.flatMap((metric) => unmeasurable({ ...scaling, node }, metric)),
  ];
}

import { isIP } from 'node:net';
import { itemsOf, valueOf } from '../../../../cluster/cluster.ts';
import { gather, unique } from '../../../../collections.ts';
import { backendsOf, serves } from '../../../../evidence/backends.ts';
import type { Ref, Service } from '../../../../kube/objects.ts';
import { namespaceOf } from '../../../../kube/objects.ts';
import { isReady } from '../../../../kube/pods.ts';
import { isHeadless, isLoopback, targetPortIn } from '../../../../kube/ports.ts';
import { parseServiceHost } from '../../../../kube/service-hosts.ts';
import type { Finding } from '../../../finding.ts';
import type { Failing } from '../resolver.ts';
import { absentService, prefetchStandIns } from './absent-service.ts';
import { backendRoots } from './backend.ts';
import type { Client, ConnectionClue, Destination } from './destination.ts';
import { clientOf, destinationsOf, isTelemetry } from './destination.ts';
import { dnsPolicyRoots, dnsRoots, shortLookupRoots } from './dns.ts';
import { localhostRoots } from './localhost.ts';
import { maskedHostRoots, notHostRoots, outsideRoots } from './outside.ts';
import { policyRoots } from './policies.ts';
import { servicePortRoots, targetPortRoots } from './ports.ts';
import { recoveredRoots } from './recovered.ts';

/** The Service that a host would be. In `db-0.db`, the second word is a headless Service and not a namespace. */
export async function serviceNamed({ context: { optional, pod } }: Client, host: string): Promise<Ref | undefined> {
  const own = namespaceOf(pod);
  const [first = '', second, third, ...rest] = host.split('.');
  if (pod.spec.hostAliases?.some(({ hostnames }) => hostnames?.includes(host))) return undefined;
  if (second && second !== own && rest.length === 0 && third !== 'svc') {
    const governing = { kind: 'Service', namespace: third ?? own, name: second };
    const services = itemsOf(await optional.list('Service', { namespace: own }));
    const isHere =
      governing.namespace === own && services.some((each) => each.metadata.name === second && isHeadless(each));
    if (isHere || (/-\d{1,3}$/.test(first) && second.startsWith(first.replace(/-\d{1,3}$/, '')))) return governing;
  }
  const { name, namespace = own } = parseServiceHost(host) ?? {};
  return name ? { kind: 'Service', namespace, name } : undefined;
}

/** What stands between a client and a Service that has ready pods. */
async function onTheWay(client: Client, destination: Destination, service: Service): Promise<Finding[]> {
  const { port, clue } = destination;
  const { pods = [] } = await backendsOf(client.context, service);
  const pod = pods.find(isReady);
  const missingPort = servicePortRoots(client, destination, service, pod);
  const ports = service.spec?.ports ?? [];
  const servicePort =
    ports.find((each) => each.port === port) ?? (port === undefined && ports.length === 1 ? ports[0] : undefined);
  if (missingPort.length > 0) return missingPort;
  if (!pod) return service.spec?.selector ? [] : toOwnEndpoints(client, service);
  const why = clue?.kind === 'cannot-connect' ? clue.why : 'unknown';
  const target = servicePort && !isHeadless(service) ? targetPortIn(pod.spec, servicePort) : port;
  const server = { name: service.metadata.name, service, pod, port: target };
  const [policies, wrongPort] = await Promise.all([
    // Most network plugins drop what a policy denies, but some reject it, and some enforce no policy at all.
    policyRoots(client, server, why === 'timeout' ? 'confirmed' : 'likely'),
    servicePort && !isHeadless(service) && why !== 'timeout' ? targetPortRoots(client, service, servicePort, pod) : [],
  ]);
  const obstacles = why === 'refused' && wrongPort.length > 0 ? wrongPort : [...wrongPort, ...policies];
  return obstacles.length > 0 ? obstacles : recoveredRoots(client, service, pods);
}

/** A Service without a selector, such as the API server's, leads to addresses that are no pods. */
async function toOwnEndpoints(client: Client, service: Service): Promise<Finding[]> {
  const { endpoint } = await backendsOf(client.context, service);
  return policyRoots(client, { name: service.metadata.name, ...endpoint }, 'likely');
}

async function rootsAtService(client: Client, destination: Destination, ref: Ref): Promise<Finding[]> {
  const { cluster, optional, pod } = client.context;
  const { host, source, clue, program } = destination;
  const isLookup = clue?.kind === 'cannot-resolve';
  if (isLookup) prefetchStandIns(client, ref);
  const outcome = await cluster.get('Service', ref.name, ref.namespace);
  if (outcome.state === 'unknown') return [];
  if (outcome.state === 'absent') {
    // A variable may name a host that the container never uses, or one that a search domain resolves.
    const didResolve = clue?.kind === 'cannot-connect' && (destination.ip ?? ['refused', 'closed'].includes(clue.why));
    if (didResolve || ((client.isYoung || source === 'variables') && !isLookup))
      return outsideRoots(client, destination);
    const mayBeDomain = host.includes('.') && !host.includes('.svc') && ref.namespace !== namespaceOf(pod);
    if (mayBeDomain && !valueOf(await optional.get('Namespace', ref.namespace ?? ''))) {
      const namesakes = await optional.list('Service', { fields: [['metadata.name', '=', ref.name]] });
      if (!isLookup || itemsOf(namesakes).length === 0) return outsideRoots(client, destination);
    }
    return absentService(client, destination, ref, source === 'log' ? outcome.certainty : 'likely');
  }
  const service = outcome.value;
  const isOwn = namespaceOf(service) === namespaceOf(pod) && serves(service, pod.metadata.labels);
  if (isOwn && source === 'variables') return [];
  const lookup =
    clue?.kind === 'cannot-connect'
      ? []
      : [...dnsPolicyRoots(client, service, destination), ...shortLookupRoots(client, service, destination)];
  if (lookup.length > 0) return lookup;
  if (service.spec?.type === 'ExternalName') return outsideRoots(client, destination);
  const backends = await backendsOf(client.context, service);
  if (backends.noEndpoint) return backendRoots(client, service, backends);
  // Of a Service that the log does not name, only that it is down says anything.
  const isOnlyLookup = isLookup || /^(?:nslookup|dig|getent)$/.test(program ?? '');
  return isOnlyLookup || (source === 'variables' && !clue) ? [] : onTheWay(client, destination, service);
}

/** Why a container cannot reach one destination, but for DNS as a whole. */
export async function rootsAt(client: Client, destination: Destination): Promise<Finding[]> {
  const { host, source } = destination;
  if (isLoopback(host)) return localhostRoots(client, destination);
  const ref = isIP(host) ? undefined : await serviceNamed(client, host);
  const roots = await (ref ? rootsAtService(client, destination, ref) : outsideRoots(client, destination));
  return source === 'variables' ? roots.map((root) => ({ ...root, certainty: 'likely' })) : roots;
}

/** For a failure that gives no clue: a Service that the spec and the log both name in full, and that does not exist. */
export async function absentServiceInLog({ context, container, text }: Failing): Promise<Finding[]> {
  const hosts = unique(
    text.slice(-20_000).match(/(?<![\w.-])[a-z][\w-]{0,62}\.[\w-]{1,63}\.svc(?:\.cluster\.local)?\b/g) ?? [],
  );
  if (hosts.length === 0) return [];
  const client = await clientOf(context, container);
  const used = hosts.filter(
    (host) => !isTelemetry({ host, source: 'log' }) && client.setup.settings.some((each) => each.text.includes(host)),
  );
  return gather(used.slice(0, 3), async (host) => {
    const ref = await serviceNamed(client, host);
    if (ref) prefetchStandIns(client, ref);
    const outcome = ref && (await context.optional.get('Service', ref.name, ref.namespace));
    const roots =
      ref && outcome?.state === 'absent' ? await absentService(client, { host, source: 'log' }, ref, 'likely') : [];
    return roots.map((root): Finding => ({ ...root, certainty: 'likely' }));
  });
}

export async function connection(clue: ConnectionClue, failing: Failing): Promise<Finding[]> {
  const hasGivenUp = ![undefined, 0, 137, 143].includes(failing.ended?.exitCode);
  if (!hasGivenUp && isTelemetry({ host: clue.host ?? '', port: clue.port, source: 'log' })) return [];
  const client = await clientOf(failing.context, failing.container);
  const masked = clue.host ? [] : maskedHostRoots(client, clue);
  const [dns, roots] = await Promise.all([
    clue.kind === 'cannot-resolve' ? dnsRoots(client, clue) : [],
    masked.length > 0
      ? masked
      : destinationsOf(client, clue).then((all) => gather(all, (each) => rootsAt(client, each))),
  ]);
  const notHosts = dns.length > 0 ? [] : notHostRoots(client, clue);
  return notHosts.length > 0 ? notHosts : [...dns, ...roots];
}

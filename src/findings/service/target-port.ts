import { causes } from '../../causes/connections.ts';
import { valueOf } from '../../cluster/cluster.ts';
import { gather, unique } from '../../collections.ts';
import { readLog } from '../../evidence/clues/index.ts';
import type { ObjectContext } from '../../evidence/context.ts';
import { seenIn } from '../../evidence/evidence.ts';
import type { Listener } from '../../evidence/listeners.ts';
import { listenersInLog, listenersInSettings, onLoopbackOnly } from '../../evidence/listeners.ts';
import { sourceOf } from '../../evidence/owners.ts';
import type { Setting } from '../../evidence/settings.ts';
import { setupOf } from '../../evidence/settings.ts';
import type { Action, Fix } from '../../fixes/action.ts';
import { doing } from '../../fixes/action.ts';
import { label } from '../../kube/kinds.ts';
import type { Container, Pod, Service } from '../../kube/objects.ts';
import { refTo } from '../../kube/objects.ts';
import { allContainers } from '../../kube/pods.ts';
import type { ContainerPort, ServicePort } from '../../kube/ports.ts';
import { declaredPorts, isSidePort, mainPortsOf, portNumber, targetPortIn } from '../../kube/ports.ts';
import { listOf, nearest } from '../../words.ts';
import { listensOnLoopback } from '../container/loopback.ts';
import type { Finding } from '../finding.ts';

interface Server {
  container: Container;
  settings: Setting[];
  listeners: Listener[];
}

/** A mesh's proxy has ports of its own, which no Service is meant to lead to. */
const isMeshProxy = ({ name }: Container): boolean => /^(?:istio|linkerd)-proxy$/.test(name);

const protocolOf = ({ protocol = 'TCP' }: ServicePort | ContainerPort): string => protocol;

export function retarget(
  service: Service,
  servicePort: ServicePort,
  targetPort: number | string,
  risk: 'safe' | 'disruptive',
): Action {
  const { port } = servicePort;
  const ports = service.spec?.ports ?? [];
  if (ports.filter((each) => each.port === port).length <= 1)
    return { type: 'patch', risk, object: service, patch: { spec: { ports: [{ port, targetPort }] } } };
  // A patch finds a port by its number, which TCP and UDP can share.
  const path = ['spec', 'ports', ports.indexOf(servicePort), 'targetPort'];
  return { type: 'replaceValue', risk, object: service, path, from: servicePort.targetPort, to: targetPort };
}

function serversIn({ optional }: ObjectContext, pod: Pod): Promise<Server[]> {
  return gather(
    pod.spec.containers.filter((each) => !isMeshProxy(each)),
    async (container) => {
      const [log, { settings }] = await Promise.all([
        optional.logs(pod, container.name),
        setupOf(optional, pod, container),
      ]);
      const logged = listenersInLog(readLog(valueOf(log) ?? ''));
      return [{ container, settings, listeners: logged.length > 0 ? logged : listenersInSettings(settings) }];
    },
  );
}

const heardFrom = ({ listeners }: Server): number[] =>
  unique(listeners.filter((each) => !each.isSidePort).map(({ port }) => port));

/** What a program says counts for more than what its container declares, but it need not name all its ports. */
function portsInUse(pod: Pod, servers: Server[]): number[] {
  const containers = allContainers(pod.spec);
  const probed = containers.flatMap(
    ({ readinessProbe: { httpGet, tcpSocket, grpc } = {} }) =>
      portNumber((httpGet ?? tcpSocket ?? grpc)?.port, containers) ?? [],
  );
  const refuted = servers.flatMap((server) => {
    const [heard, declared] = [heardFrom(server), mainPortsOf(server.container)];
    return heard.length > 0 && !heard.some((port) => declared.includes(port)) ? declared : [];
  });
  return [
    ...servers.flatMap(({ listeners }) => listeners.map(({ port }) => port)),
    ...probed,
    ...declaredPorts(pod.spec).flatMap(({ containerPort }) => (refuted.includes(containerPort) ? [] : containerPort)),
  ];
}

function otherProtocol(service: Service, servicePort: ServicePort, pod: Pod): Finding | undefined {
  const { port, targetPort = port } = servicePort;
  const ports = service.spec?.ports ?? [];
  const matching = declaredPorts(pod.spec).filter(({ name, containerPort }) =>
    [name, containerPort].includes(targetPort),
  );
  const [declared] = matching;
  if (!declared || matching.some((each) => protocolOf(each) === protocolOf(servicePort))) return undefined;
  const [from, to] = [protocolOf(servicePort), protocolOf(declared)];
  // A server for both protocols often declares only one.
  if (ports.some((each) => each.port === port && protocolOf(each) === to)) return undefined;
  const path = ['spec', 'ports', ports.indexOf(servicePort), 'protocol'];
  return {
    cause: causes.TargetPortWrong,
    object: refTo(service),
    aspect: String(port),
    certainty: typeof targetPort === 'string' ? 'confirmed' : 'likely',
    message: `its port ${port} is ${from}, but ${label(sourceOf(pod))} declares ${declared.containerPort} as ${to}`,
    evidence: [seenIn(pod, `declares ${declared.containerPort}/${to}`)],
    fixes: [
      doing(`Make the Service's port ${to}.`, { type: 'replaceValue', risk: 'safe', object: service, path, from, to }),
    ],
  };
}

/** The ports of the pod that this port of the Service could be meant for, the likeliest kind only. */
function portsMeant(service: Service, servicePort: ServicePort, pod: Pod, servers: Server[]): number[] {
  const { name = '', port, targetPort } = servicePort;
  const declared = declaredPorts(pod.spec);
  const names = declared.flatMap((each) => each.name ?? []);
  const similar = typeof targetPort === 'string' ? nearest(targetPort, names) : undefined;
  const taken = (service.spec?.ports ?? []).flatMap((each) =>
    each === servicePort ? [] : targetPortIn(pod.spec, each),
  );
  const numbers = (keep: (each: ContainerPort) => boolean): number[] =>
    declared.filter(keep).map((each) => each.containerPort);
  // Ports for metrics and the like often go undeclared, and the main port is no substitute for them.
  const kinds = isSidePort(`${service.metadata.name} ${name} ${String(targetPort)}`)
    ? [numbers((each) => isSidePort(each.name ?? ''))]
    : [servers.flatMap(heardFrom), servers.flatMap(({ container }) => mainPortsOf(container))];
  const free =
    [numbers((each) => similar !== undefined && each.name === similar), ...kinds]
      .map((ports) => unique(ports).filter((each) => !taken.includes(each)))
      .find((ports) => ports.length > 0) ?? [];
  const namesakes = numbers(
    (each) => free.includes(each.containerPort) && (each.name === name || each.containerPort === port),
  );
  return namesakes.length === 1 ? namesakes : free;
}

/** Whether a ready pod listens where a port of the Service leads. */
export async function targetPortFault(
  context: ObjectContext,
  service: Service,
  servicePort: ServicePort,
  pod: Pod,
): Promise<Finding | undefined> {
  const mismatch = otherProtocol(service, servicePort, pod);
  const target = targetPortIn(pod.spec, servicePort);
  if (mismatch ?? (target !== undefined && protocolOf(servicePort) !== 'TCP')) return mismatch;
  const servers = await serversIn(context, pod);
  for (const { container, settings, listeners } of servers) {
    const loopback = target === undefined ? undefined : onLoopbackOnly(listeners, target);
    const own = { ...context, pod, origin: 'cluster', showsEveryNode: false, showsFixes: false } as const;
    if (loopback) return listensOnLoopback({ context: own, container }, loopback, settings);
  }
  const meant = portsMeant(service, servicePort, pod, servers);
  const [port, another] = meant;
  const isHeard = meant.length > 0 && meant.every((each) => servers.flatMap(heardFrom).includes(each));
  if (target !== undefined) {
    // Ports need not be declared, and a sidecar's say nothing about the program beside it.
    const isSilent = !isHeard && !servers[0]?.container.ports?.length;
    if (port === undefined || isSilent || portsInUse(pod, servers).includes(target)) return undefined;
  }
  const declared = declaredPorts(pod.spec).map(
    ({ name, containerPort }) => `${containerPort}${name ? ` (${name})` : ''}`,
  );
  const leads = target === undefined ? `a port named "${String(servicePort.targetPort)}"` : `port ${target}`;
  const truth = isHeard
    ? `${target === undefined ? 'has none of that name, and ' : ''}listens on ${listOf(meant.map(String))}`
    : `declares ${declared.length > 0 ? `only ${listOf(declared)}` : 'no port'}`;
  const pointAt = (to: number, precondition?: string): Fix =>
    doing(`Point the Service at port ${to}.`, {
      ...retarget(service, servicePort, to, 'safe'),
      ...(precondition && { precondition }),
    });
  const byHand = `Set the targetPort of port ${servicePort.port} to the number on which the program listens, or give that name to a port of the container.`;
  const choices = meant.map((each) =>
    pointAt(each, another === undefined ? undefined : `${each} is the port that serves it.`),
  );
  return {
    cause: causes.TargetPortWrong,
    object: refTo(service),
    aspect: String(servicePort.port),
    certainty: isHeard || target === undefined ? 'confirmed' : 'likely',
    message: `its port ${servicePort.port} leads to ${leads}, but ${label(sourceOf(pod))} ${truth}`,
    evidence: [seenIn(pod, truth)],
    fixes: port === undefined ? [{ summary: byHand }] : choices,
  };
}

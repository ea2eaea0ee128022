import { causes } from '../../../../causes/connections.ts';
import type { Certainty } from '../../../../cluster/cluster.ts';
import { itemsOf } from '../../../../cluster/cluster.ts';
import { serves, workloadsIn } from '../../../../evidence/backends.ts';
import { seenIn } from '../../../../evidence/evidence.ts';
import { slipFor } from '../../../../evidence/names.ts';
import { get } from '../../../../fixes/looks.ts';
import { label } from '../../../../kube/kinds.ts';
import type { Ref, Service } from '../../../../kube/objects.ts';
import { namespaceOf } from '../../../../kube/objects.ts';
import { isHeadless, isSidePort } from '../../../../kube/ports.ts';
import { listOf, nearest } from '../../../../words.ts';
import type { Finding } from '../../../finding.ts';
import { expose } from '../../../service/expose.ts';
import { root } from '../resolver.ts';
import type { Client, Destination } from './destination.ts';
import { changeAddress, placesOfHost, whereSet } from './where-set.ts';

/** The host under which the client finds a Service. The pod's name and the domain stay as they were written. */
function hostFor({ context }: Client, service: Service, written: string): string {
  const { name } = service.metadata;
  const full = /^(?<pod>[\w-]{1,63}\.)?[\w-]{1,63}\.[\w-]{1,63}(?<domain>\.svc(?:\.[\w.-]{1,200})?)$/.exec(
    written,
  )?.groups;
  if (full) return `${full.pod ?? ''}${name}.${namespaceOf(service)}${full.domain ?? ''}`;
  return namespaceOf(service) === namespaceOf(context.pod) ? name : `${name}.${namespaceOf(service)}`;
}

/** The client's host stands for this Service, but is not its name. */
export function nameWrong(
  client: Client,
  destination: Destination,
  service: Service,
  host: string,
  isSure: boolean,
): Finding {
  const places = placesOfHost(client, destination);
  const { words, ...where } = whereSet(client, places);
  const isHere = namespaceOf(service) === namespaceOf(client.context.pod);
  const other = `${label(service)}${isHere ? '' : ` in namespace ${namespaceOf(service)}`}`;
  return root(client, causes.ServiceNameWrong, {
    ...where,
    aspect: destination.host,
    certainty: isSure ? 'confirmed' : 'likely',
    message: `"${destination.host}"${words} names no Service, but ${other} exists`,
    evidence: [seenIn(service, `exists in namespace ${namespaceOf(service)}`)],
    fixes: [changeAddress(client, places, host, host, isSure ? undefined : `${other} is the one that is meant.`)],
  });
}

/** Services that could stand in for the absent one, the likeliest kind first. None is the client's own. */
async function candidatesFor(client: Client, missing: Ref, port: number | undefined): Promise<Service[]> {
  const { optional, pod } = client.context;
  const [beside, namesakes] = await Promise.all([
    optional.list('Service', { namespace: missing.namespace }),
    optional.list('Service', { fields: [['metadata.name', '=', missing.name]] }),
  ]);
  const hasPort = ({ spec }: Service): boolean => spec?.ports?.some((each) => each.port === port) ?? false;
  const usable = itemsOf(beside).filter(
    (each) =>
      !serves(each, pod.metadata.labels) &&
      !isSidePort(each.metadata.name.replace(missing.name, '')) &&
      (port === undefined || !each.spec?.ports?.length || hasPort(each)),
  );
  const similar = usable.filter(({ metadata }) => nearest(missing.name, [metadata.name]));
  // Any web server may have these, but 5432 says what is behind it.
  const byPort = [80, 443, 3000, 5000, 8000, 8080, 8443].includes(port ?? 80) ? [] : usable.filter(hasPort);
  const best = [similar, itemsOf(namesakes), byPort].find((services) => services.length > 0) ?? [];
  // A chart makes a headless Service, and one for replicas, beside the one for clients.
  const plain = best.filter((each) => !isHeadless(each) && !/-(?:read|replicas?|ro?)$/.test(each.metadata.name));
  return plain.length > 0 ? plain : best;
}

/** A Service of another namespace takes a read of its own. If it seems to be absent, these go along with that. */
export function prefetchStandIns(client: Client, missing: Ref): void {
  const { context } = client;
  if (!context.showsFixes || missing.namespace === namespaceOf(context.pod)) return;
  context.optional.prefetch((optional) =>
    Promise.all([
      candidatesFor({ ...client, context: { ...context, optional } }, missing, undefined),
      workloadsIn(optional, missing.namespace ?? ''),
    ]),
  );
}

export async function absentService(
  client: Client,
  destination: Destination,
  missing: Ref,
  certainty: Certainty,
): Promise<Finding[]> {
  const { context } = client;
  const { host, port } = destination;
  const namespace = missing.namespace ?? '';
  const [slip, beside, candidates, creation] = await Promise.all([
    slipFor(context, missing),
    context.optional.list('Service', { namespace }),
    candidatesFor(client, missing, port),
    expose(context, missing, port),
  ]);
  const misspelt = itemsOf(beside).find(({ metadata }) => metadata.name === slip?.name);
  const meant = creation ? undefined : (misspelt ?? (candidates.length === 1 ? candidates[0] : undefined));
  if (meant) return [nameWrong(client, destination, meant, hostFor(client, meant, host), meant === misspelt)];
  const { words, about } = whereSet(client, placesOfHost(client, destination));
  const others = creation ? [] : candidates.map((each) => hostFor(client, each, host));
  const choose = {
    summary: `Create the Service, or correct the name${others.length > 0 ? ` to one of ${listOf(others)}` : '. One in another namespace is called name.namespace'}.`,
    look: get`services -n ${namespace}`,
  };
  return [
    root(client, causes.ServiceMissing, {
      object: missing,
      about,
      certainty,
      message: `Service ${missing.name} does not exist in namespace ${namespace}, but "${client.container.name}" uses "${host}"${words}`,
      evidence: [seenIn(missing, `not found in namespace ${namespace}`)],
      fixes: [creation ?? choose],
    }),
  ];
}

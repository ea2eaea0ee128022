import type { Cluster } from '../../../cluster/cluster.ts';
import { itemsOf } from '../../../cluster/cluster.ts';
import { UNFINISHED } from '../../../cluster/query.ts';
import { gather, uniqueBy } from '../../../collections.ts';
import { serverWorkloads, serves } from '../../../evidence/backends.ts';
import { sourceOf } from '../../../evidence/owners.ts';
import type { Setup } from '../../../evidence/settings.ts';
import { hasWord, setupOf } from '../../../evidence/settings.ts';
import type { Container, Pod, Service } from '../../../kube/objects.ts';
import { idOf, namespaceOf } from '../../../kube/objects.ts';
import { podFromTemplate } from '../../../kube/workloads.ts';
import { programOf } from './names.ts';
import type { Failing } from './resolver.ts';

export interface Product {
  /** Parts of the names of its images and variables. */
  names: string[];
  /** Words that only its refusals have. */
  words: string[];
  admin?: string;
}

const PRODUCTS: Product[] = [
  {
    names: ['postgres', 'postgis', 'timescale', 'pgvector', 'pg'],
    words: ['password authentication failed', 'pg_hba', 'role "', 'database "', 'fe_sendauth', 'SCRAM-'],
    admin: 'postgres',
  },
  { names: ['mysql', 'mariadb', 'percona'], words: ['Access denied for user', 'Unknown database'], admin: 'root' },
  { names: ['redis', 'valkey'], words: ['WRONGPASS', 'NOAUTH', 'username-password pair'] },
  { names: ['rabbit', 'amqp'], words: ['ACCESS_REFUSED', 'username or password not allowed'] },
  { names: ['mongo'], words: ['Mongo', 'AuthenticationFailed'], admin: 'root' },
  { names: ['mssql', 'sa_'], words: ['Login failed for user'] },
  { names: ['elastic', 'opensearch'], words: ['unable to authenticate user'] },
];

export const productIn = (text: string): Product | undefined =>
  PRODUCTS.find(({ words }) => words.some((word) => text.includes(word)));

export const isOf = (product: Product | undefined, name: string): boolean =>
  product?.names.some((part) => name.toLowerCase().includes(part)) ?? false;

export const isOfAnother = (product: Product | undefined, name: string): boolean =>
  product !== undefined && !isOf(product, name) && PRODUCTS.some((other) => isOf(other, name));

export interface Server {
  pod: Pod;
  container: Container;
  setup: Setup;
}

/** A template names the server's Secrets a round trip before its pods do. */
async function setupsBehind(
  cluster: Cluster,
  service: Service,
  isProduct: (each: Container) => boolean,
): Promise<Setup[]> {
  const workloads = await serverWorkloads(cluster, namespaceOf(service));
  const pods = workloads
    .map((each) => podFromTemplate(each, each.metadata.name))
    .filter((pod) => serves(service, pod.metadata.labels));
  return Promise.all(
    pods.flatMap((pod) => pod.spec.containers.filter(isProduct).map((each) => setupOf(cluster, pod, each))),
  );
}

/** The server of that product in the namespace, if the container is pointed at exactly one. */
export async function serverOf(
  failing: Failing,
  product: Product | undefined,
  host?: string,
): Promise<Server | undefined> {
  const { optional, pod } = failing.context;
  const namespace = namespaceOf(pod);
  const [{ settings }, services] = await Promise.all([
    setupOf(optional, pod, failing.container),
    optional.list('Service', { namespace }),
  ]);
  const isProduct = ({ image }: Container): boolean => isOf(product, programOf(image)) && !image?.includes('exporter');
  const addressed = itemsOf(services).filter(
    ({ metadata: { name }, spec }) =>
      spec?.selector &&
      (host === spec.clusterIP ||
        [host ?? '', ...settings.map(({ text }) => text)].some((text) => hasWord(text, name))),
  );
  const pods = await gather(addressed, async (service) => {
    optional.prefetch((cluster) => setupsBehind(cluster, service, isProduct));
    const labels = { matchLabels: service.spec?.selector };
    return itemsOf(await optional.list('Pod', { namespace, labels, fields: UNFINISHED }));
  });
  const behind = pods.filter((each) => idOf(sourceOf(each)) !== idOf(sourceOf(pod)));
  const running = behind.filter(({ spec }) => spec.containers.some(isProduct));
  const [server, another] = uniqueBy(running.length > 0 ? running : behind, (each) => idOf(sourceOf(each)));
  const container = server?.spec.containers.find(isProduct) ?? server?.spec.containers[0];
  if (!server || !container || another || isOfAnother(product, programOf(container.image))) return undefined;
  const setup = await setupOf(optional, server, container);
  const isServer = running.length > 0 || setup.variables.all.some(({ name }) => isOf(product, name));
  return isServer ? { pod: server, container, setup } : undefined;
}

/** The one variable, if there is just one, that passes as many of the tests in turn as any does. */
export function narrowed<Item>(items: Item[], ...tests: ((item: Item) => boolean)[]): Item | undefined {
  const [item, another] = tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), items);
  return another ? undefined : item;
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import { isRecord } from '../../collections.ts';
import type { Resource } from '../../kube/kinds.ts';
import { builtInKind, kindId, RESOURCES } from '../../kube/kinds.ts';
import type { AnyObject } from '../../kube/objects.ts';
import { isWorkloadKind } from '../../kube/workloads.ts';
import { ingest, ingestAny, keepsManagers } from '../ingest.ts';
import type { DiscoveryQuery, GetQuery, ListQuery, LogQuery, Query } from '../query.ts';
import { LOG_BYTES, LOG_LINES, NO_LOG, resourceOf } from '../query.ts';
import type { Fetch } from './discovery.ts';
import { Failure, parseJson } from './failure.ts';
import { AS_METADATA_LIST, AS_PROTOBUF, AS_TABLE, pathOf, selectorParams } from './paths.ts';
import type { Timeouts } from './timeouts.ts';
import type { Request, Transport } from './transport.ts';

/** A row of `kubectl get -o wide`, by column name. */
export type Row = (column: string) => string;

type Page = Record<string, unknown>;

const PAGE_SIZE = 500;
const TABLE_PAGE_SIZE = 5000;
/** A million objects, which is several times what a cluster can hold of one kind. */
const MOST_PAGES = 2000;

/** A query for objects. One for a custom kind comes with what discovery said of it. */
type Located<Q> = Q & { resource?: Resource };

function resourceFor(query: Located<GetQuery | ListQuery>): Resource {
  const kind = builtInKind(query);
  const resource = kind ? RESOURCES[kind] : query.resource;
  if (!resource) throw new Error(`${kindId(query)} has not been discovered`);
  return resource;
}

const toObject = (query: Located<GetQuery | ListQuery>, item: unknown): AnyObject =>
  ingestAny({ kind: query.kind, apiVersion: resourceFor(query).apiVersion }, item);

/** They are half of what there is to parse. They hold no list, so the first bracket ends them. */
const MANAGED_FIELDS = /"managedFields":\[[^"[\]]*(?:"[^"\\]*(?:\\.[^"\\]*)*"[^"[\]]*)*\]/g;

export function parseObject(body: string): Page {
  const object = parseJson(body);
  if (!object) throw new Failure('error', 'the server sent something other than Kubernetes JSON', { retryAfter: 0 });
  return object;
}

export const parseWithoutManagers = (body: string): Page =>
  parseObject(body.replace(MANAGED_FIELDS, '"managedFields":[]'));

const parserFor = (query: GetQuery | ListQuery): ((body: string) => Page) =>
  query.verb === 'get' || keepsManagers(query) ? parseObject : parseWithoutManagers;

function parseLog(body: string): string {
  if (NO_LOG.test(body)) throw new Failure('error', 'the node no longer has the log');
  return body;
}

function listIn(page: Page, field: string): unknown[] {
  const items = page[field];
  if (items !== null && !Array.isArray(items))
    throw new Failure('error', 'the server sent something other than a list');
  return items ?? [];
}

/** Without these, many servers read and decode every object of the kind from etcd, however few the selector picks. */
function fromWatchCache(query: ListQuery): Request['params'] {
  const { namespace, fields = [] } = query;
  const kind = kindId(query);
  // Version 0 is never paged, but a node has few pods.
  if (fields.some(([field, operator, value]) => field === 'spec.nodeName' && operator === '=' && value))
    return { resourceVersion: '0' };
  const isLarge = namespace === undefined && (kind === 'Pod' || kind === 'Node' || isWorkloadKind(kind));
  return isLarge ? { resourceVersion: '1', resourceVersionMatch: 'NotOlderThan' } : {};
}

/** How a list is asked for. */
type Form = Pick<Request<Page>, 'params' | 'accept' | 'takesPlainJson' | 'decode'>;

const TABLE: Form = { params: { limit: String(TABLE_PAGE_SIZE), includeObject: 'None' }, accept: AS_TABLE };

async function formOf(query: ListQuery): Promise<Form> {
  if (query.keep === 'metadata')
    return {
      params: { limit: String(TABLE_PAGE_SIZE) },
      accept: AS_METADATA_LIST,
      // The values of a namespace's Secrets are never asked for.
      takesPlainJson: builtInKind(query) !== 'Secret',
    };
  const params = { limit: String(PAGE_SIZE) };
  const inProtobuf = { params, accept: AS_PROTOBUF, takesPlainJson: true };
  if (query.keep === 'placement')
    return { ...inProtobuf, decode: (await import('./placement-protobuf.ts')).decodePlacements };
  if (builtInKind(query) === 'Node') return { ...inProtobuf, decode: (await import('./node-protobuf.ts')).decodeNodes };
  return { params };
}

/**
 * Where a kind has not changed for minutes, every second page is refused with 410, unless the list is read from etcd.
 * That is slow, and rows are small enough to come whole from the watch cache instead.
 */
const afterExpiry = (form: Form): Request['params'] =>
  form === TABLE ? { resourceVersion: '0', limit: undefined } : {};

/** The requests that a query turns into. Each throws a Failure if it gets no answer. */
export class Api {
  private readonly transport: Transport;
  private readonly timeouts: Timeouts;

  constructor(transport: Transport, timeouts: Timeouts) {
    this.transport = transport;
    this.timeouts = timeouts;
  }

  async get(query: Located<GetQuery>): Promise<AnyObject> {
    const path = pathOf(resourceFor(query), query.namespace, query.name);
    return toObject(query, await this.send(query, { path, parse: parserFor(query) }));
  }

  /** A group that hangs does not shorten the time that the others get. */
  fetchFor(query: DiscoveryQuery): Fetch {
    return (request) => this.send(query, { ...request, takesPlainJson: true, parse: parseObject }, request.path);
  }

  /** A kubelet that fails once is not asked again. */
  logs(query: LogQuery): Promise<string> {
    const params = {
      container: query.container,
      previous: query.previous ? 'true' : undefined,
      tailLines: String(LOG_LINES),
      limitBytes: String(LOG_BYTES),
    };
    return this.send(query, {
      path: `${pathOf(RESOURCES.Pod, query.namespace, query.name)}/log`,
      params,
      accept: '*/*',
      attempts: 1,
      parse: parseLog,
    });
  }

  /** `reduce` sees each object as its page arrives, so that what it drops is never all in memory. */
  async list(
    query: Located<ListQuery>,
    reduce: (object: AnyObject) => AnyObject[] = (object) => [object],
  ): Promise<AnyObject[]> {
    const kind = builtInKind(query);
    return this.pages(query, await formOf(query), (page) =>
      listIn(page, 'items').flatMap((item) =>
        reduce(kind && page.isDecoded ? ingest(kind, item, true) : toObject(query, item)),
      ),
    );
  }

  /** The server's Table form, a fortieth of the size of the objects. Undefined if it offers none with these columns. */
  async rows(query: ListQuery, columns: string[], wanted: (row: Row) => boolean): Promise<Row[] | undefined> {
    let names: string[] = [];
    const unsupported = new Error('no Table form');
    return this.pages(query, TABLE, (page) => {
      if (Array.isArray(page.columnDefinitions))
        names = page.columnDefinitions.filter(isRecord).map(({ name }) => String(name));
      if (!columns.every((column) => names.includes(column))) throw unsupported;
      const cellsOf = (row: unknown): unknown[] => (isRecord(row) && Array.isArray(row.cells) ? row.cells : []);
      return listIn(page, 'rows')
        .map(cellsOf)
        .map(
          (cells): Row =>
            (column) =>
              String(cells[names.indexOf(column)]),
        )
        .filter(wanted);
    }).catch((error: unknown) => {
      if (error === unsupported || (error instanceof Failure && error.status === 406)) return undefined;
      throw error;
    });
  }

  private async pages<T>(query: Located<ListQuery>, form: Form, take: (page: Page) => T[]): Promise<T[]> {
    for (let restarts = 0; ; restarts += 1) {
      try {
        return await this.pagesFrom(restarts === 0 ? fromWatchCache(query) : afterExpiry(form), query, form, take);
      } catch (error) {
        // The list's snapshot was compacted away between two pages.
        if (!(error instanceof Failure && error.status === 410 && restarts < 2)) throw error;
      }
    }
  }

  /** The server writes each page while the one before is taken in. */
  private async pagesFrom<T>(
    start: Request['params'],
    query: Located<ListQuery>,
    form: Form,
    take: (page: Page) => T[],
  ): Promise<T[]> {
    const path = pathOf(resourceFor(query), query.namespace);
    const ask = (from: Request['params']): Promise<Page> =>
      this.send(query, {
        ...form,
        path,
        params: { ...selectorParams(query), ...form.params, ...from },
        parse: parserFor(query),
      });
    const taken: T[][] = [];
    const tokens = new Set<string>();
    for (let page = await ask(start); ;) {
      const token = isRecord(page.metadata) && typeof page.metadata.continue === 'string' && page.metadata.continue;
      if (!token) return [...taken, take(page)].flat();
      if (tokens.has(token)) throw new Failure('error', 'the server keeps sending the same page');
      if (tokens.add(token).size >= MOST_PAGES) throw new Failure('error', 'the server sends pages without end');
      [page] = await Promise.all([ask({ continue: token }), nextTurn(page).then((last) => taken.push(take(last)))]);
    }
  }

  private async send<Result>(
    query: Query,
    request: Omit<Request<Result>, 'timeout'>,
    resource = resourceOf(query),
  ): Promise<Result> {
    try {
      const result = await this.transport.get({
        ...request,
        timeout: () => this.timeouts.forRead(resource, query.essential),
        firstAttempt: this.timeouts.firstAttempt,
        isStrict: this.timeouts.isStrict,
      });
      this.timeouts.record(resource, false);
      return result;
    } catch (error) {
      if (error instanceof Failure && error.reason === 'timeout') this.timeouts.record(resource, true);
      throw error;
    }
  }
}

import { isRecord } from '../collections.ts';
import type { GroupKind } from '../kube/kinds.ts';
import { kindId, pluralName } from '../kube/kinds.ts';
import type { AnyObject, LabelSelector } from '../kube/objects.ts';
import { formatSelector, selects } from '../kube/selectors.ts';

export type FieldRule = [field: string, operator: '=' | '!=', value: string];

export interface Scope {
  /** Every namespace, if absent. */
  namespace?: string;
  labels?: LabelSelector;
  fields?: FieldRule[];
  /**
   * What the asker needs; a reader may give more. `metadata`: nothing else of each object. `placement`: what the
   * scheduler looks at in a pod. `suspects`: whole objects, but only those that may be stuck.
   */
  keep?: 'metadata' | 'placement' | 'suspects';
}

interface Read extends GroupKind {
  namespace?: string;
  essential?: boolean;
  /** It may never be needed. */
  isPrefetch?: boolean;
  /** Of a custom kind, once a reader has told it. */
  plural?: string;
}

export type GetQuery = Read & { verb: 'get'; name: string };
export type ListQuery = Read & Scope & { verb: 'list' };
export type LogQuery = Read & { verb: 'logs'; name: string; container: string; previous: boolean };
/** The kinds that are served, in one API group or in all. */
export type DiscoveryQuery = Omit<Read, 'kind'> & { verb: 'discover'; kind?: undefined };
export type Query = GetQuery | ListQuery | LogQuery | DiscoveryQuery;

/** How much of the end of a log is read. */
export const LOG_LINES = 200;
export const LOG_BYTES = 1024 * 1024;

/** The kubelet and `cluster-info dump` write their own errors where the log would be. */
export const NO_LOG = /^((Create log request|Request log) error: |unable to retrieve container logs)/;

export const PENDING: FieldRule = ['status.phase', '=', 'Pending'];
export const NOT_PENDING: FieldRule = ['status.phase', '!=', 'Pending'];

export const UNFINISHED: FieldRule[] = [
  ['status.phase', '!=', 'Succeeded'],
  ['status.phase', '!=', 'Failed'],
];

/** Equal for queries that ask the same thing. */
export function keyOf(query: Query): string {
  if (query.verb === 'discover') return JSON.stringify([query.verb, query.group]);
  const head = [query.verb, kindId(query), query.namespace];
  if (query.verb === 'get') return JSON.stringify([...head, query.name]);
  if (query.verb === 'logs') return JSON.stringify([...head, query.name, query.container, query.previous]);
  return JSON.stringify([...head, formatSelector(query.labels ?? {}), query.fields ?? [], query.keep]);
}

/** Whether the answer holds objects, each with all its fields. */
export function givesWholeObjects(query: Query): boolean {
  return query.verb === 'get' || (query.verb === 'list' && (query.keep ?? 'suspects') === 'suspects');
}

/** The name that RBAC rules use. */
export function resourceOf(query: Query): string {
  if (query.verb === 'discover') return 'API discovery';
  return query.verb === 'logs' ? 'pods/log' : pluralName(query, query.plural);
}

export function fieldOf(object: AnyObject, path: string): unknown {
  return path.split('.').reduce<unknown>((value, key) => (isRecord(value) ? value[key] : undefined), object) ?? '';
}

export function isInScope(object: AnyObject, { namespace, labels, fields = [] }: Scope): boolean {
  return (
    (namespace === undefined || object.metadata.namespace === namespace) &&
    fields.every(([field, operator, value]) => (fieldOf(object, field) === value) === (operator === '=')) &&
    selects(labels ?? {}, object.metadata.labels)
  );
}

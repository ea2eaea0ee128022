import { remember } from '../collections.ts';
import { builtInKind, kindId } from '../kube/kinds.ts';
import type { AnyObject } from '../kube/objects.ts';
import type { Answer, Listing, Reader, Unserved } from './cluster.ts';
import { Cluster } from './cluster.ts';
import type { GetQuery, ListQuery, Query } from './query.ts';
import { givesWholeObjects, keyOf } from './query.ts';
import { MaskingReader } from './secrets/masking-reader.ts';
import { select } from './select.ts';

export interface Exchange {
  query: Query;
  answer: Answer;
}

/** One consistent look at a source: each query is read once, and its answer stands for the rest of the run. */
export class Snapshot implements Reader {
  private readonly source: Reader;
  private readonly asked = new Map<string, { query: Query; answer: Promise<Answer> }>();
  private readonly wideLists = new Map<string, ListQuery[]>();

  constructor(source: Reader) {
    this.source = new MaskingReader(source, new Cluster(this));
  }

  get now(): number | undefined {
    return this.source.now;
  }

  read(query: Query): Promise<Answer> {
    const exchange = remember(this.asked, keyOf(query), () => ({ query, answer: this.answer(query) }));
    if (exchange.query.isPrefetch) exchange.query = query;
    return exchange.answer;
  }

  /** Every query that was needed so far, with its answer. */
  history(): Promise<Exchange[]> {
    const needed = [...this.asked.values()].filter(({ query }) => !query.isPrefetch);
    return Promise.all(needed.map(async ({ query, answer }) => ({ query, answer: await answer })));
  }

  /** An object, or a narrower list, is cut from a list that has been asked for already, which spares a request. */
  private async answer(query: Query): Promise<Answer> {
    if (query.verb === 'logs' || query.verb === 'discover') return this.source.read(query);
    const wide = (builtInKind(query) ? [query.namespace, undefined] : [])
      .flatMap((namespace) => this.wideLists.get(placeOf(query, namespace)) ?? [])
      .filter((list) => covers(list, query))
      .toSorted((a, b) => Number(Boolean(a.keep)) - Number(Boolean(b.keep)))
      .at(0);
    if (!wide && query.verb === 'list' && isWide(query))
      remember(this.wideLists, placeOf(query, query.namespace), () => []).push(query);
    const listing = wide && ((await this.read(wide)) as Listing<AnyObject> | Unserved);
    return (wide && listing && cut(listing, wide, query)) ?? this.source.read(query);
  }
}

type ObjectQuery = GetQuery | ListQuery;

const placeOf = (query: ObjectQuery, namespace: string | undefined): string => `${kindId(query)}/${namespace ?? ''}`;

/** There are few of these, so they can be searched in turn. The events of all pods are one. */
const isWide = (list: ListQuery): boolean =>
  givesWholeObjects(list) &&
  !list.labels &&
  (list.fields ?? []).every(([field]) => field === 'status.phase' || field === 'involvedObject.kind');

function covers({ fields = [], keep }: ListQuery, query: ObjectQuery): boolean {
  if (keep === 'suspects' && query.verb === 'list') return false;
  const rules = query.verb === 'list' ? (query.fields ?? []).map(String) : [];
  return fields.every((rule) => rules.includes(String(rule)));
}

function cut(listing: Listing<AnyObject> | Unserved, wide: ListQuery, query: ObjectQuery): Answer | undefined {
  // What a dump lacks may lie outside the narrower scope.
  if (listing.state !== 'found' || listing.coverage !== 'complete' || listing.lacks?.length) return undefined;
  if (query.verb === 'list') return { ...listing, value: select(listing.value, query) };
  const [value] = select(listing.value, { namespace: query.namespace, fields: [['metadata.name', '=', query.name]] });
  // A list does not say who added a finalizer.
  if (value) return value.metadata.deletionTimestamp ? undefined : { state: 'found', value };
  // The list of a whole cluster may come from a cache that lags.
  return wide.namespace === undefined || wide.keep ? undefined : { state: 'absent', certainty: 'confirmed' };
}

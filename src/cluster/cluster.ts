import type { ApiResource, Discovery } from '../kube/discovery.ts';
import { BUILT_IN_RESOURCES, resourceNamed } from '../kube/discovery.ts';
import type { GroupKind } from '../kube/kinds.ts';
import { builtInKind, groupKindOf, RESOURCES } from '../kube/kinds.ts';
import type { AnyObject, Kind, ObjectOf, Pod, Ref } from '../kube/objects.ts';
import { refFrom } from '../kube/objects.ts';
import type { Query, Scope } from './query.ts';

export type Certainty = 'confirmed' | 'likely';

export interface Unknown {
  state: 'unknown';
  reason: 'forbidden' | 'unauthorized' | 'unreachable' | 'timeout' | 'error' | 'not-in-dump';
  detail?: string;
  /** Of a custom kind, as discovery gave it. */
  plural?: string;
}

/** The cluster has no such kind, so there is nothing to check. */
export interface Unserved {
  state: 'unserved';
  /** Absent for a dump that merely shows no sign of the kind. Then no finding may say that it is not installed. */
  certainty?: Certainty;
}

export type Outcome<T> = { state: 'found'; value: T } | { state: 'absent'; certainty: Certainty } | Unknown;

/** How far a list can be trusted to hold everything that matches. Only a dump gives less than `complete`. */
export type Coverage = 'complete' | 'likely' | 'partial';

export type Listing<T> =
  | {
      state: 'found';
      value: T[];
      coverage: Coverage;
      /** What a dump shows to be missing from the list. That nothing in it is stuck then proves nothing. */
      lacks?: string[];
    }
  | Unknown;

export type Answer = Outcome<unknown> | Listing<unknown> | Unserved;

/** A source of objects: the API server, a dump, a report, or manifests laid over one of those. */
export interface Reader {
  /** Undefined where the source does not tell the time. */
  readonly now: number | undefined;
  read(query: Query): Promise<Answer>;
}

/** All that a check can see. Outcomes are remembered, so asking twice costs nothing. */
export class Cluster {
  readonly reader: Reader;

  constructor(reader: Reader) {
    this.reader = reader;
  }

  get now(): number | undefined {
    return this.reader.now;
  }

  get<K extends Kind>(kind: K, name: string, namespace?: string): Promise<Outcome<ObjectOf<K>>> {
    return this.reader.read({ verb: 'get', kind, namespace, name }) as Promise<Outcome<ObjectOf<K>>>;
  }

  /** Secrets are fetched by name. Only `listObjects` lists them, and only their metadata. */
  list<K extends Exclude<Kind, 'Secret'>>(kind: K, scope: Scope = {}): Promise<Listing<ObjectOf<K>>> {
    return this.reader.read({ verb: 'list', kind, ...scope }) as Promise<Listing<ObjectOf<K>>>;
  }

  /** An object of any kind. `T` is the shape that the caller expects, and is not verified. */
  getObject<T extends AnyObject = AnyObject>(ref: Ref): Promise<Outcome<T> | Unserved> {
    return this.reader.read({ verb: 'get', ...refFrom(ref, ref.namespace) }) as Promise<Outcome<T> | Unserved>;
  }

  /** Objects of any kind; of Secrets, only metadata. The namespace is ignored for a kind that has none. */
  listObjects<T extends AnyObject = AnyObject>(type: GroupKind, scope: Scope = {}): Promise<Listing<T> | Unserved> {
    const kind = builtInKind(type);
    if (kind === 'Secret' && scope.keep !== 'metadata')
      return Promise.resolve({ state: 'unknown', reason: 'error', detail: 'only the metadata of Secrets is listed' });
    const namespace = kind && !RESOURCES[kind].namespaced ? undefined : scope.namespace;
    return this.reader.read({ verb: 'list', ...groupKindOf(type), ...scope, namespace }) as Promise<
      Listing<T> | Unserved
    >;
  }

  /** The kinds that are served, in one API group or in all. A dump gives those of which it shows a sign. */
  discover(group?: string): Promise<{ state: 'found'; value: Discovery } | Unknown> {
    return this.reader.read({ verb: 'discover', group }) as Promise<{ state: 'found'; value: Discovery } | Unknown>;
  }

  /** The kind that a user means by `deploy`, `certs` or `certificate.cert-manager.io`. */
  async resolveKind(word: string): Promise<{ state: 'found'; value: ApiResource } | Unserved | Unknown> {
    const builtIn = resourceNamed(word, BUILT_IN_RESOURCES);
    if (builtIn) return { state: 'found', value: builtIn };
    const discovery = await this.discover();
    if (discovery.state === 'unknown') return discovery;
    const value = resourceNamed(word, discovery.value.resources);
    if (value) return { state: 'found', value };
    const failed = discovery.value.failedGroups.find((group) => word.toLowerCase().endsWith(`.${group}`));
    return failed ? failedGroup(failed) : { state: 'unserved' };
  }

  /** The last lines that a container wrote. A snapshot masks the values of the pod's Secrets in them. */
  logs({ metadata }: Pod, container: string, previous = false): Promise<Outcome<string>> {
    const { namespace, name } = metadata;
    return this.reader.read({ verb: 'logs', kind: 'Pod', namespace, name, container, previous }) as Promise<
      Outcome<string>
    >;
  }

  /** The same cluster, for reads that the run cannot do without. They are given longer. */
  get essential(): Cluster {
    return this.through((query) => this.reader.read({ ...query, essential: true }));
  }

  /** Starts reads that may be needed later. Nothing waits for them, and unless they are, they leave no trace. */
  prefetch(reads: (cluster: Cluster) => Promise<unknown>): void {
    reads(this.through((query) => this.reader.read({ ...query, isPrefetch: true }))).catch(() => undefined);
  }

  /** The same cluster, telling `listener` of every answer. */
  observed(listener: (query: Query, answer: Answer) => void): Cluster {
    return this.through(async (query) => {
      const answer = await this.reader.read(query);
      if (query.isPrefetch) return answer;
      listener(answer.state === 'unknown' && answer.plural ? { ...query, plural: answer.plural } : query, answer);
      return answer;
    });
  }

  private through(read: Reader['read']): Cluster {
    const { reader } = this;
    return new Cluster({
      read,
      get now() {
        return reader.now;
      },
    });
  }
}

export function failedGroup(group: string): Unknown {
  return { state: 'unknown', reason: 'error', detail: `the API group ${group} is registered, but does not answer` };
}

export function valueOf<T>(outcome: Outcome<T> | Unserved | undefined): T | undefined {
  return outcome?.state === 'found' ? outcome.value : undefined;
}

export const isSurelyAbsent = (outcome: Outcome<unknown> | Unserved): boolean =>
  outcome.state === 'absent' && outcome.certainty === 'confirmed';

export function itemsOf<T>(listing: Listing<T> | Unserved | undefined): T[] {
  return listing?.state === 'found' ? listing.value : [];
}

export function isComplete(listing: Listing<unknown> | Unserved): boolean {
  return listing.state === 'found' && listing.coverage === 'complete';
}

/** How sure it is that what the list lacks does not exist. Undefined: nothing can be said. */
export function absenceIn(listing: Listing<unknown> | Unserved): Certainty | undefined {
  if (listing.state === 'unserved') return listing.certainty;
  if (listing.state === 'unknown' || listing.coverage === 'partial') return undefined;
  return listing.coverage === 'complete' ? 'confirmed' : 'likely';
}

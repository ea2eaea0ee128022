import type { Agent, IncomingMessage } from 'node:http';
import http from 'node:http';
import https from 'node:https';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { remember } from '../../collections.ts';
import { SECOND, timeOf } from '../../kube/time.ts';
import { VERSION } from '../../version.ts';
import type { Credentials, Identity } from '../connection/credentials.ts';
import type { Settings } from '../connection/settings.ts';
import { createAgent } from './agents.ts';
import { Failure, networkFailure, parseJson, statusFailure } from './failure.ts';
import { PROTOBUF } from './paths.ts';
import { afterWaiting } from './waiting.ts';

export interface Request<Result = unknown> {
  path: string;
  params?: Record<string, string | undefined>;
  accept?: string;
  /** Whether to ask for plain JSON if `accept` gets a 406, as from a proxy that knows no other form. */
  takesPlainJson?: boolean;
  /** How long all attempts together may take. It is asked when the request's turn comes. */
  timeout: () => number;
  /** How long the first attempt may take, if less than that. */
  firstAttempt?: number;
  /** The time is the user's own, so a reply that is still arriving gets no more. */
  isStrict?: boolean;
  attempts?: number;
  /** Throws a Failure if the body is not what was asked for. */
  parse: (body: string) => Result;
  /** In place of `parse`, if the server answers in protobuf. */
  decode?: (body: Buffer) => Result;
}

export interface TransportOptions {
  /** Called with a line for each request. */
  trace?: (line: string) => void;
  /** TCP connections to the server that are already on their way. */
  dialled: Socket[];
}

/** Together, the most requests at a time. */
const CONCURRENCY = 12;
const NEXT_PAGES = 4;
/** A near server answers a short diagnosis over two connections sooner than more could be opened. */
const AT_FIRST = { concurrency: 2, milliseconds: 30 };
const ATTEMPTS = 4;
/** A reply that keeps coming at this rate is slow, not stalled, and is given the time. */
const BYTES_PER_MILLISECOND = 50;
const SLOWEST_REPLY = 30 * SECOND;
const LARGEST_REPLY = 500_000_000;

/** Servers compress only large replies, so most runs never load zlib. Its default chunk is slow for those. */
const gunzip = (bytes: Buffer): Buffer =>
  process.getBuiltinModule('node:zlib').gunzipSync(bytes, { chunkSize: 256 * 1024, maxOutputLength: LARGEST_REPLY });

/** Carries every request to the API server. It can send nothing but GET. */
export class Transport {
  private readonly settings: Settings;
  private readonly credentials: Credentials;
  private readonly options: TransportOptions;
  private readonly limit = pLimit(AT_FIRST.concurrency);
  /** A list that has begun does not queue again for each page. */
  private readonly nextPages = pLimit(NEXT_PAGES);
  /** A connection belongs to the client certificate that opened it. */
  private readonly agents = new Map<Identity, Promise<Agent>>();
  private skew = 0;
  private widening?: () => void;

  constructor(settings: Settings, credentials: Credentials, options: TransportOptions) {
    this.settings = settings;
    this.credentials = credentials;
    this.options = options;
  }

  /** By the server's clock, which wrote the timestamps that it is compared with. */
  get now(): number {
    return Date.now() + this.skew;
  }

  get<Result>(request: Request<Result>): Promise<Result> {
    this.widening ??= afterWaiting(AT_FIRST.milliseconds, () => (this.limit.concurrency = CONCURRENCY));
    if (this.limit.pendingCount > CONCURRENCY) this.limit.concurrency = CONCURRENCY;
    return (request.params?.continue ? this.nextPages : this.limit)(() => this.persist(request));
  }

  /** Calls `onData` as a watch's events arrive, until the server ends it. */
  async follow(
    request: Pick<Request, 'path' | 'params' | 'accept'>,
    onData: () => void,
    signal: AbortSignal,
  ): Promise<void> {
    const response = await this.send(request, await this.credentials.current(), signal);
    this.options.trace?.(`GET ${this.urlOf(request).href} ${response.statusCode ?? 0}`);
    if (response.statusCode === 200) response.on('data', onData);
    await new Promise((resolve) => response.resume().on('close', resolve));
  }

  private async persist<Result>(request: Request<Result>): Promise<Result> {
    let left = request.timeout();
    if (left <= 0) throw new Failure('timeout', 'not asked, because others like it timed out');
    let hasRenewed = false;
    for (let attempt = 1; ; attempt += 1) {
      const identity = await this.credentials.current();
      const started = Date.now();
      try {
        return await this.attempt(
          request,
          identity,
          Math.min(left, attempt === 1 ? (request.firstAttempt ?? left) : left),
        );
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        if (error.reason === 'unauthorized' && identity.isRenewable && !hasRenewed) {
          this.credentials.reject(identity);
          hasRenewed = true;
          continue;
        }
        if (error.status === 406 && request.takesPlainJson && request.accept)
          return this.persist({ ...request, accept: undefined, timeout: () => left - (Date.now() - started) });
        const pause = Math.max(error.retryAfter ?? Infinity, 50 * 2 ** attempt * (1 + Math.random()));
        left -= Date.now() - started + pause;
        if (left <= 0 || attempt >= (request.attempts ?? ATTEMPTS)) throw error;
        await sleep(pause);
      }
    }
  }

  private async attempt<Result>(request: Request<Result>, identity: Identity, allowed: number): Promise<Result> {
    const started = Date.now();
    const abort = new AbortController();
    const chunks: Buffer[] = [];
    let deadline = started + allowed;
    const latest = request.isStrict ? deadline : Math.max(deadline, started + SLOWEST_REPLY);
    let size = 0;
    let timer: NodeJS.Timeout | undefined;
    const watchClock = (): void => {
      if (Date.now() >= deadline) abort.abort();
      else timer = setTimeout(watchClock, Math.min(deadline - Date.now(), 60 * SECOND));
    };
    let outcome = '';
    try {
      watchClock();
      const response = await this.send(request, identity, abort.signal);
      const { statusCode = 0, statusMessage = '', headers } = response;
      outcome = `${statusCode} ${statusMessage}`;
      await new Promise((resolve, reject) => {
        response
          .on('end', resolve)
          .on('error', reject)
          .on('data', (chunk: Buffer) => {
            chunks.push(chunk);
            deadline = Math.min(deadline + chunk.length / BYTES_PER_MILLISECOND, Date.now() + allowed, latest);
            if ((size += chunk.length) > LARGEST_REPLY)
              response.destroy(new Failure('error', 'the server sent a reply of more than 500 MB'));
          });
      });
      const bytes = Buffer.concat(chunks);
      const body = headers['content-encoding'] === 'gzip' ? gunzip(bytes) : bytes;
      const decoded = headers['content-type'] === PROTOBUF ? request.decode?.(body) : undefined;
      if (statusCode === 200) return decoded ?? request.parse(body.toString());
      throw statusFailure(statusCode, statusMessage, decoded ?? parseJson(body.toString()), headers['retry-after']);
    } catch (error) {
      const failure = abort.signal.aborted
        ? new Failure('timeout', `${this.destination} did not answer in time (see --request-timeout)`, {
            retryAfter: 0,
          })
        : networkFailure(error, this.destination);
      if (failure.status === undefined) outcome = `failed (${failure.message})`;
      throw failure;
    } finally {
      clearTimeout(timer);
      this.options.trace?.(`GET ${this.urlOf(request).href} ${outcome} in ${Date.now() - started} ms, ${size} bytes`);
    }
  }

  private async send(
    request: Pick<Request, 'path' | 'params' | 'accept'>,
    identity: Identity,
    signal: AbortSignal,
  ): Promise<IncomingMessage> {
    const { server, proxy } = this.settings;
    const agent = await remember(this.agents, identity, () =>
      createAgent(server, proxy, this.options.dialled.splice(0), identity.tls),
    );
    const headers = {
      ...identity.headers,
      Accept: request.accept ?? 'application/json',
      'Accept-Encoding': 'gzip',
      'User-Agent': `kubectl-why_stuck/v${VERSION}`,
    };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const client = server.protocol === 'https:' ? https : http;
      client.get(this.urlOf(request), { ...identity.tls, agent, headers, signal }, resolve).on('error', reject);
      // A request that still waits for a proxy's tunnel has no socket for the signal to destroy.
      signal.addEventListener(
        'abort',
        () => {
          reject(new Error('aborted'));
        },
        { once: true },
      );
    });
    // The header has whole seconds only, so a small difference is no evidence of one.
    const difference = (timeOf(response.headers.date) ?? Date.now()) - Date.now();
    this.skew = Math.abs(difference) > 3 * SECOND ? difference : 0;
    return response;
  }

  private urlOf({ path, params = {} }: Pick<Request, 'path' | 'params'>): URL {
    const { origin, pathname } = this.settings.server;
    const url = new URL(origin + pathname.replace(/\/$/, '') + path);
    for (const [name, value] of Object.entries(params)) if (value) url.searchParams.set(name, value);
    return url;
  }

  private get destination(): string {
    const { server, proxy, isUnconfigured } = this.settings;
    const note = isUnconfigured ? ' (the default, since no kubeconfig names a cluster)' : '';
    return `${server.host}${note}${proxy ? ` through the proxy ${proxy.host}` : ''}`;
  }
}

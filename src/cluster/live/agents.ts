import http from 'node:http';
import https from 'node:https';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import type { ConnectionOptions } from 'node:tls';
import { isRecord } from '../../collections.ts';
import { systemAuthorities } from '../connection/system-authorities.ts';
import { afterWaiting } from './waiting.ts';

const KEEP = { keepAlive: true, noDelay: true };

/** With the first two, enough for the widest wave of requests in a common diagnosis. */
const SPARES = 6;
/** Waiting more milliseconds than this for the first handshake shows a server that is far away. */
const NEAR = 10;

/** Opens spare connections to a far server, so that the second wave of requests need not wait for handshakes. */
class EagerAgent extends https.Agent {
  private readonly dialled: Socket[];
  private spares?: Duplex[];

  constructor(dialled: Socket[]) {
    super(KEEP);
    this.dialled = dialled;
  }

  override createConnection(options: https.RequestOptions): Duplex {
    const open = (): Duplex => {
      const socket = this.dialled.shift();
      return super.createConnection(socket?.writable ? { ...options, ...{ socket } } : options) as Duplex;
    };
    if (this.spares) {
      const spare = this.spares.shift();
      return spare && !spare.destroyed ? spare : open();
    }
    this.spares = [];
    const cancel = afterWaiting(NEAR, () => {
      // A spare that fails is passed over; the request that opens its own reports the error.
      this.spares = Array.from({ length: SPARES }, () => open().on('error', () => undefined));
    });
    return open().once('secureConnect', cancel).once('close', cancel);
  }
}

async function agentFor(
  server: URL,
  proxy: URL | undefined,
  dialled: Socket[],
  { secureContext, rejectUnauthorized }: ConnectionOptions,
): Promise<http.Agent> {
  const isSecure = server.protocol === 'https:';
  if (!proxy && !isSecure) return new http.Agent(KEEP);
  if (!proxy) return dialled.length > 0 ? new EagerAgent(dialled) : new https.Agent(KEEP);
  if (proxy.protocol.startsWith('socks')) return new (await import('socks-proxy-agent')).SocksProxyAgent(proxy, KEEP);
  // kubectl checks a proxy's certificate against the cluster's CA.
  if (isSecure)
    return new (await import('https-proxy-agent')).HttpsProxyAgent(proxy, {
      ...KEEP,
      secureContext,
      rejectUnauthorized,
    });
  const ca = proxy.protocol === 'https:' ? systemAuthorities() : undefined;
  return new (await import('http-proxy-agent')).HttpProxyAgent(proxy, { ...KEEP, ca });
}

export async function createAgent(
  server: URL,
  proxy: URL | undefined,
  dialled: Socket[],
  tls: ConnectionOptions,
): Promise<http.Agent> {
  const agent = await agentFor(server, proxy, dialled, tls);
  // Node 24 reuses no connection whose checkServerIdentity is the request's alone, so the agent must have it too.
  if ('options' in agent && isRecord(agent.options)) agent.options.checkServerIdentity = tls.checkServerIdentity;
  return agent;
}

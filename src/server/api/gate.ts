import { hash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import proxyAddress from '@fastify/proxy-addr';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { Budget } from '../platform/budget.js';
import { ApiError } from '../platform/errors.js';
import { Requester } from '../platform/requester.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import { Authenticator, type Caller, NOBODY, TicketReader } from './caller.js';

/** What is known of a request, or of a WebSocket, before its caller is. */
export interface Visitor {
  authorization?: string;
  /** Only a stream takes one. */
  ticket?: string;
  origin?: string;
  host?: string;
  address: string;
}

type Admitted = FastifyRequest & { caller?: Caller; requester?: Requester };

export class OriginRefused extends ApiError {
  constructor(origin: string) {
    super('FORBIDDEN', `this app does not list the origin ${origin}`);
  }
}

export function visitorOf({
  headers,
  ip,
  host,
}: Pick<FastifyRequest, 'headers' | 'ip' | 'host'>): Visitor {
  // Node reads header bytes as Latin-1, and a key may be any text.
  const authorization =
    headers.authorization && Buffer.from(headers.authorization, 'latin1').toString();
  return { authorization, origin: headers.origin, host, address: ip };
}

export function hashCredential(credential: string): string {
  return hash('sha256', credential);
}

/** Whom a limit counts against. Strangers share a publishable key, so they go by address. */
export function accountOf(caller: Caller, { address }: Visitor): string {
  return caller.role === 'NOBODY' || caller.role === 'PUBLISHABLE' ? networkOf(address) : caller.id;
}

/** One subscriber has a whole /64 of IPv6 addresses. */
function networkOf(address: string): string {
  if (!address.includes(':') || !ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** For a route whose `onRequest` hook called `admitRequest`. */
export function callerOf(request: FastifyRequest): Caller {
  return (request as Admitted).caller ?? NOBODY;
}

/** A GraphQL request is answered at its first error, while its other fields may still be at work. */
export function httpRequester(caller: Caller, visitor: Visitor, { raw }: FastifyReply): Requester {
  return new Requester(accountOf(caller, visitor), () => raw.destroyed || raw.writableEnded);
}

export function requesterOf(request: FastifyRequest): Requester | undefined {
  return (request as Admitted).requester;
}

/** Lets a request in: says who is calling, from an origin that their app allows, within their rate. */
@Injectable()
export class Gate {
  private readonly requests: Budget;

  constructor(
    private readonly authenticator: Authenticator,
    private readonly tickets: TicketReader,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {
    this.requests = new Budget(settings.rateLimit, 60);
  }

  async admit(visitor: Visitor): Promise<Caller> {
    const caller = await this.identify(visitor);
    await this.countRequest(caller ?? NOBODY, visitor);
    if (!caller) {
      const detail =
        visitor.authorization === undefined
          ? 'the ticket is unknown or has expired, or its credential was revoked'
          : 'the credential is unknown or revoked, or was not sent as "Bearer …"';
      throw new ApiError('UNAUTHENTICATED', detail);
    }
    checkOrigin(caller, visitor);
    if (caller.role === 'PLAYER' && caller.isBanned) {
      throw new ApiError('FORBIDDEN', 'this player is banned');
    }
    return caller;
  }

  /** Call it on `onRequest`, so that no body is read for a caller who is refused. */
  async admitRequest(request: Admitted, reply: FastifyReply): Promise<void> {
    const visitor = visitorOf(request);
    const caller = await this.admit(visitor);
    request.caller = caller;
    request.requester = httpRequester(caller, visitor, reply);
  }

  /** For a request that may hold several writes: its admission has counted the first. */
  counterAfterFirst(caller: Caller, visitor: Visitor): () => Promise<void> | undefined {
    let count = 0;
    return () => (count++ > 0 ? this.countRequest(caller, visitor) : undefined);
  }

  /** A WebSocket's handshake does not pass through Fastify, which reads a proxy's headers. */
  visitorOfSocket(request: IncomingMessage): Visitor {
    const { trustProxy } = this.settings;
    const { headers } = request;
    const ip = proxyAddress(request, (_, hop) => hop < trustProxy);
    const host = (trustProxy > 0 && headers['x-forwarded-host']) || headers.host;
    return visitorOf({ headers, ip, host: String(host) });
  }

  private async identify({ authorization, ticket }: Visitor): Promise<Caller | undefined> {
    if (authorization !== undefined) {
      const credential = /^Bearer +(.+)$/i.exec(authorization)?.[1];
      return credential ? this.authenticator.holderOf(hashCredential(credential)) : undefined;
    }
    if (ticket === undefined) return NOBODY;
    const credentialHash = await this.tickets.credentialHashOf(ticket);
    return credentialHash ? this.authenticator.holderOf(credentialHash) : undefined;
  }

  private countRequest(caller: Caller, visitor: Visitor): Promise<void> {
    return this.requests.spendOrRefuse(accountOf(caller, visitor), 'requests a minute');
  }
}

/** A preflight carries no credential, so an app's list is enforced on the request itself. */
function checkOrigin(caller: Caller, { origin, host }: Visitor): void {
  if (origin === undefined || caller.role === 'NOBODY' || caller.origins.length === 0) return;
  const isOurOwnPage = URL.canParse(origin) && new URL(origin).host === host;
  if (!isOurOwnPage && !caller.origins.includes(origin)) throw new OriginRefused(origin);
}

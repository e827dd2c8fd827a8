import { Inject, Injectable } from '@nestjs/common';
import { Background } from '../platform/background.js';
import { ApiError } from '../platform/errors.js';
import { SETTINGS, type Settings } from '../platform/settings.js';
import { Authenticator, type Caller, holdsSecretKey } from './caller.js';
import { accountOf, type Visitor } from './gate.js';

/** A connection that takes no data between two beats is dropped. */
export const HEARTBEAT_MS = 15_000;

/** On one node. A hall of spectators may share an address, and a chat bot watches every match. */
export const MAX_STREAMS = { player: 100, address: 2000, secretKey: 20_000 };

const CHECK_CREDENTIALS_EVERY_MS = 1000;

type PlayerListener = (playerId: string, change: 1 | -1) => void;

/** Counts open streams, and closes them when their credential is revoked or the node stops. */
@Injectable()
export class OpenStreams {
  private readonly callers = new Map<AbortController, Caller>();
  private readonly counts = new Map<string, number>();
  private readonly playerListeners: PlayerListener[] = [];

  constructor(
    private readonly authenticator: Authenticator,
    private readonly background: Background,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {
    background.every(CHECK_CREDENTIALS_EVERY_MS, 'stream credentials', () => this.closeRevoked());
    background.stopping.addEventListener('abort', () => {
      const reason = nodeIsStopping();
      for (const stream of this.callers.keys()) stream.abort(reason);
    });
  }

  get size(): number {
    return this.callers.size;
  }

  /** Hears of each stream that a player opens (1) or closes (-1). */
  onPlayerStream(listener: PlayerListener): void {
    this.playerListeners.push(listener);
  }

  /** The stream is open until either side aborts it. This side gives an `ApiError` as the reason. */
  open(caller: Caller, visitor: Visitor): AbortController {
    if (this.background.stopping.aborted) throw nodeIsStopping();
    const account = accountOf(caller, visitor);
    const most = mostStreamsOf(caller);
    if (this.settings.rateLimit > 0 && (this.counts.get(account) ?? 0) >= most) {
      throw new ApiError('RATE_LIMITED', `more than ${most} open streams; close one first`);
    }
    const stream = new AbortController();
    this.callers.set(stream, caller);
    this.count(caller, account, 1);
    stream.signal.addEventListener('abort', () => {
      this.callers.delete(stream);
      this.count(caller, account, -1);
    });
    return stream;
  }

  private count(caller: Caller, account: string, change: 1 | -1): void {
    const count = (this.counts.get(account) ?? 0) + change;
    if (count === 0) this.counts.delete(account);
    else this.counts.set(account, count);
    if (caller.role !== 'PLAYER') return;
    for (const listener of this.playerListeners) listener(caller.id, change);
  }

  private async closeRevoked(): Promise<void> {
    const hashes = new Set<string>();
    for (const caller of this.callers.values()) {
      if (caller.role !== 'NOBODY') hashes.add(caller.credentialHash);
    }
    if (hashes.size === 0) return;
    const revoked = new Set(await this.authenticator.revokedAmong([...hashes]));
    for (const [stream, caller] of this.callers) {
      if (caller.role === 'NOBODY' || !revoked.has(caller.credentialHash)) continue;
      stream.abort(
        new ApiError('UNAUTHENTICATED', 'the credential was revoked, or its player banned'),
      );
    }
  }
}

export function nodeIsStopping(): ApiError {
  return new ApiError('UNAVAILABLE', 'this node is stopping');
}

function mostStreamsOf(caller: Caller): number {
  if (caller.role === 'PLAYER') return MAX_STREAMS.player;
  return holdsSecretKey(caller) ? MAX_STREAMS.secretKey : MAX_STREAMS.address;
}

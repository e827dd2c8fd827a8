import { EventEmitter, once } from 'node:events';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { printable } from '../../core/log/printable.js';
import { Background } from '../platform/background.js';
import { Database } from '../platform/database/database.js';
import { type Logger, LOGGER } from '../platform/logger.js';
import { whyRequestFailed } from '../platform/request-failure.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import {
  type AttemptResult,
  type Lease,
  leaseDue,
  prune,
  release,
  settle,
} from './delivery-queue.js';
import type { Sender } from './sender.js';
import { WebhookSecrets } from './webhook-secrets.js';

const POLL_MS = 250;
const PRUNE_EVERY_MS = 60_000;
/** Requests in flight to one webhook. Each has its own, so a slow one holds up only itself. */
const SLOTS = 16;
const LONGEST_ERROR = 200;

/** Sends the deliveries that are due. No transaction or connection waits for a receiver. */
@Injectable()
export class Deliverer implements OnApplicationShutdown {
  private readonly inFlight = new Map<Lease, Promise<void>>();
  private readonly slots = new EventEmitter();
  private sender?: Sender;
  private isClosing = false;

  constructor(
    private readonly db: Database,
    private readonly secrets: WebhookSecrets,
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(LOGGER) private readonly logger: Logger,
    background: Background,
  ) {
    background.every(POLL_MS, 'webhook delivery', () => this.startDue());
    background.every(PRUNE_EVERY_MS, 'webhook pruning', () => prune(db));
  }

  async onApplicationShutdown(): Promise<void> {
    this.isClosing = true;
    await this.sender?.close();
    await Promise.all(this.inFlight.values());
  }

  private async startDue(): Promise<boolean> {
    const taken: Record<string, number> = {};
    const take = ({ webhookId }: Lease): number => (taken[webhookId] = (taken[webhookId] ?? 0) + 1);
    for (const lease of this.inFlight.keys()) take(lease);

    for (const lease of await leaseDue(this.db, SLOTS, taken)) {
      // The HTTP client is loaded only by a server that has something to send.
      this.sender ??= new (await import('./sender.js')).Sender(this.settings.webhooksAllowPrivate);
      take(lease);
      this.inFlight.set(lease, this.deliver(this.sender, lease));
    }
    if (!Object.values(taken).includes(SLOTS)) return false;
    // A webhook with a backlog goes on as soon as it has room, not at the next poll.
    await once(this.slots, 'freed', { signal: AbortSignal.timeout(POLL_MS) }).catch(() => {});
    return true;
  }

  private async deliver(sender: Sender, lease: Lease): Promise<void> {
    const outcome = await this.attempt(sender, lease);
    const wasBrokenOff = this.isClosing && outcome.responseStatus === null;
    try {
      await (wasBrokenOff ? release(this.db, lease) : settle(this.db, lease, outcome));
    } catch (err) {
      this.logger.warn({ err, delivery: lease.id }, 'a delivery was not recorded, and will repeat');
    }
    this.inFlight.delete(lease);
    this.slots.emit('freed');
  }

  private async attempt(sender: Sender, lease: Lease): Promise<AttemptResult> {
    try {
      return await sender.post(lease, this.secrets.revealAll(lease));
    } catch (error) {
      return { responseStatus: null, error: printable(whyRequestFailed(error), LONGEST_ERROR) };
    }
  }
}

import { Injectable } from '@nestjs/common';
import { TicketReader } from '../api/caller.js';
import { hashCredential } from '../api/gate.js';
import type { CallOf } from '../api/operation.js';
import { newCredential } from '../identity/credentials.js';
import { Background } from '../platform/background.js';
import { Clock } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { Idempotency } from '../platform/idempotency.js';
import { ticketCreate } from './stream.operations.js';
import type { Ticket } from './stream.shapes.js';

const TICKET_LIFE_MS = 24 * 60 * 60 * 1000;
const PRUNE_EVERY_MS = 60_000;

@Injectable()
export class Tickets extends TicketReader {
  constructor(
    background: Background,
    private readonly db: Database,
    private readonly idempotency: Idempotency,
    private readonly clock: Clock,
  ) {
    super();
    background.every(PRUNE_EVERY_MS, 'ticket pruning', async () => {
      await db.ticket.deleteMany({ where: { expiresAt: { lt: clock.date() } } });
    });
  }

  async credentialHashOf(ticket: string): Promise<string | undefined> {
    const where = { hash: hashCredential(ticket), expiresAt: { gt: this.clock.date() } };
    return (await this.db.ticket.findFirst({ where }))?.credentialHash;
  }

  /** Tickets are stored only as hashes, so a retried request is given a fresh one. */
  async issue({ caller, retryKey }: CallOf<typeof ticketCreate>): Promise<Ticket> {
    if (retryKey) await this.idempotency.once(retryKey, () => Promise.resolve(null));
    const ticket = newCredential('ticket');
    const expiresAt = new Date(this.clock.now() + TICKET_LIFE_MS);
    const { credentialHash } = caller;
    await this.db.ticket.createMany({
      data: { hash: hashCredential(ticket), credentialHash, expiresAt },
    });
    return { ticket, expiresAt: expiresAt.toISOString() };
  }
}

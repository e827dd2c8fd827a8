import { Inject, Injectable } from '@nestjs/common';
import { Background } from '../platform/background.js';
import { Clock } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { type Logger, LOGGER } from '../platform/logger.js';

export interface PlayerRef {
  id: string;
  appId: string;
}

/** Takes the player out of all that one module has them in. It is run more than once. */
type Leave = (player: PlayerRef) => Promise<void>;

const POLL_MS = 1000;
const PLAYERS_A_POLL = 20;
/** Longer than another node goes on accepting the player's token, and so letting them join. */
const AGAIN_AFTER_MS = 5000;

const LEASE = `
  UPDATE "Player" SET "leavingAt" = $2::timestamptz
  WHERE id = ANY(ARRAY(
    SELECT id FROM "Player" WHERE "leavingAt" <= $1::timestamptz
    ORDER BY "leavingAt" LIMIT ${PLAYERS_A_POLL} FOR NO KEY UPDATE SKIP LOCKED))
  RETURNING id, "appId"`;

/**
 * Sees that a banned or erased player leaves. It is tried at once, and then by any node, for as
 * long as `Player.leavingAt` is set: a match may be unable to let them go just now.
 */
@Injectable()
export class Departures {
  private readonly steps: Leave[] = [];

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    @Inject(LOGGER) private readonly logger: Logger,
    background: Background,
  ) {
    background.every(POLL_MS, 'departures', () => this.retryDue());
  }

  /** Steps run in the order of registration, so a module's comes after those of its imports. */
  register(leave: Leave): void {
    this.steps.push(leave);
  }

  /** The `leavingAt` to store with a ban or an erasure. */
  nextTry(): Date {
    return new Date(this.clock.now() + AGAIN_AFTER_MS);
  }

  /** Whether every step succeeded. */
  async attempt(player: PlayerRef): Promise<boolean> {
    let isDone = true;
    for (const leave of this.steps) {
      await leave(player).catch((err: unknown) => {
        isDone = false;
        this.logger.warn({ err, player: player.id }, 'a player could not leave, and will later');
      });
    }
    return isDone;
  }

  private async retryDue(): Promise<boolean> {
    const leavingAt = this.nextTry();
    const times = [this.clock.date(), leavingAt].map((time) => time.toISOString());
    const due = await this.db.hotQuery<PlayerRef>(LEASE, times);
    for (const player of due) {
      // The ban may have been lifted while those before were seen to.
      const where = { id: player.id, leavingAt };
      if ((await this.db.player.count({ where })) > 0 && (await this.attempt(player))) {
        await this.db.player.updateMany({ where, data: { leavingAt: null } });
      }
    }
    return due.length === PLAYERS_A_POLL;
  }
}

import { Injectable } from '@nestjs/common';
import { Batcher } from '../../platform/batcher.js';
import { Database, queryIn, type Transaction } from '../../platform/database/database.js';
import { isCollision, isRolledBack } from '../../platform/database/outage.js';
import { type Append, appendAll } from './append.js';

export type Alongside = (tx: Transaction) => Promise<void>;

/** Commits commands, many to a statement. False means that the command lost a race and wrote nothing. */
@Injectable()
export class Appender {
  private readonly batcher = new Batcher((appends: Append[]) => this.commitBatch(appends));

  constructor(private readonly db: Database) {}

  commit(append: Append, alongside?: Alongside): Promise<boolean> {
    if (!alongside) return this.batcher.add(append);
    return this.db
      .$transaction(async (tx) => {
        const [won = false] = await appendAll(queryIn(tx), [append]);
        if (won) await alongside(tx);
        return won;
      })
      .catch(lostIfCollision);
  }

  private async commitBatch(appends: Append[]): Promise<(boolean | Promise<boolean>)[]> {
    try {
      return await appendAll(this.db.hotQuery, appends);
    } catch (error) {
      // After any other error the batch may have committed, and a second try could apply it twice.
      if (!isRolledBack(error)) throw error;
      // Singly, so that one command's fault fails no other.
      return appends.map((append) =>
        appendAll(this.db.hotQuery, [append]).then(([won = false]) => won, lostIfCollision),
      );
    }
  }
}

function lostIfCollision(error: unknown): false {
  if (isCollision(error)) return false;
  throw error;
}

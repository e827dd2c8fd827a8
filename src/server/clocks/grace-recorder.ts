import { Injectable } from '@nestjs/common';
import { ClockStore } from '../matches/storage/clock-store.js';
import { Background } from '../platform/background.js';
import { Database } from '../platform/database/database.js';
import { Grace } from './grace.js';

const CHECK_EVERY_MS = 200;
const MATCHES_A_COMMIT = 200;

/** Stores a grace with each match that it helps, so that every node shows it and keeps to it. */
@Injectable()
export class GraceRecorder {
  private recordedUntil = 0;

  constructor(
    private readonly db: Database,
    private readonly clocks: ClockStore,
    private readonly grace: Grace,
    background: Background,
  ) {
    background.every(CHECK_EVERY_MS, 'grace', () => this.record());
  }

  private async record(): Promise<void> {
    const { latestEnd } = this.grace;
    if (latestEnd === undefined || latestEnd === this.recordedUntil) return;
    for (const ids = await this.clocks.dueBy(latestEnd); ids.length > 0;) {
      const some = ids.splice(0, MATCHES_A_COMMIT);
      await this.db.$transaction((tx) =>
        this.clocks.change(tx, some, (record) => this.grace.extensionFor(record)),
      );
    }
    this.recordedUntil = latestEnd;
  }
}

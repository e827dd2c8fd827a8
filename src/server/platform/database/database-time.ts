import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { Background } from '../background.js';
import { Clock } from '../clock.js';
import { type Logger, LOGGER } from '../logger.js';
import { type Settings, SETTINGS } from '../settings.js';
import { Database } from './database.js';

const ASK_EVERY_MS = 1000;
const NOW = 'SELECT extract(epoch FROM clock_timestamp())::float8 * 1000 AS time';

/** Keeps the clock on PostgreSQL's time, so that all nodes agree on deadlines whatever their own say. */
@Injectable()
export class DatabaseTime implements OnModuleInit {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    background: Background,
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(LOGGER) logger: Logger,
  ) {
    if (!settings.databaseUrl) return;
    background.every(ASK_EVERY_MS, "the database's time", () => this.ask());
    clock.onCorrection((ms) => logger.warn({ ms }, "the time was set by the database's clock"));
  }

  async onModuleInit(): Promise<void> {
    if (this.settings.databaseUrl) await this.ask();
  }

  private async ask(): Promise<void> {
    const askedAt = performance.now();
    const [row] = await this.db.plainQuery<{ time: number }>(NOW, []);
    if (row) this.clock.follow(row.time, askedAt, performance.now());
  }
}

import { type DynamicModule, Module } from '@nestjs/common';
import { Background } from './background.js';
import { BulkWork } from './bulk-work.js';
import { Clock } from './clock.js';
import { DatabaseTime } from './database/database-time.js';
import { Database } from './database/database.js';
import { EmbeddedVacuum } from './database/embedded-vacuum.js';
import { Idempotency } from './idempotency.js';
import { type Logger, LOGGER } from './logger.js';
import { Outbox } from './outbox.js';
import { type Settings, SETTINGS } from './settings.js';

export interface Platform {
  settings: Settings;
  logger: Logger;
  db: Database;
  clock: Clock;
}

@Module({})
export class PlatformModule {
  static on({ settings, logger, db, clock }: Platform): DynamicModule {
    const providers = [
      { provide: SETTINGS, useValue: settings },
      { provide: LOGGER, useValue: logger },
      { provide: Database, useValue: db },
      { provide: Clock, useValue: clock },
      Background,
      BulkWork,
      DatabaseTime,
      EmbeddedVacuum,
      Idempotency,
      Outbox,
    ];
    return { module: PlatformModule, global: true, providers, exports: providers };
  }
}

import { type DynamicModule, Module } from '@nestjs/common';
import { Background } from './background.js';
import { Database } from './database/database.js';
import { EmbeddedVacuum } from './database/embedded-vacuum.js';
import { Idempotency } from './idempotency.js';
import { LOGGER, type Logger } from './logger.js';
import { Outbox } from './outbox.js';
import { SETTINGS, type Settings } from './settings.js';

export interface Platform {
  settings: Settings;
  logger: Logger;
  db: Database;
}

@Module({})
export class PlatformModule {
  static on({ settings, logger, db }: Platform): DynamicModule {
    const providers = [
      { provide: SETTINGS, useValue: settings },
      { provide: LOGGER, useValue: logger },
      { provide: Database, useValue: db },
      Background,
      EmbeddedVacuum,
      Idempotency,
      Outbox,
    ];
    return { module: PlatformModule, global: true, providers, exports: providers };
  }
}

import { Controller, Get } from '@nestjs/common';
import { nodeIsStopping } from '../api/open-streams.js';
import { Background } from '../platform/background.js';
import { Database } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';

@Controller()
export class HealthController {
  constructor(
    private readonly db: Database,
    private readonly background: Background,
  ) {}

  /** The process is alive. Restarting it would not bring a database back, so none is asked. */
  @Get('healthz')
  health(): { status: string } {
    return { status: 'ok' };
  }

  @Get('readyz')
  async readiness(): Promise<{ status: string }> {
    if (this.background.stopping.aborted) throw nodeIsStopping();
    const [{ isReadOnly }] = await this.db.$queryRaw<[{ isReadOnly: boolean }]>`
      SELECT current_setting('transaction_read_only')::bool AS "isReadOnly"`;
    if (isReadOnly) throw new ApiError('UNAVAILABLE', 'the database is read-only');
    return { status: 'ok' };
  }
}

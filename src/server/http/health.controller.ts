import { Controller, Get } from '@nestjs/common';
import { nodeIsStopping } from '../api/open-streams.js';
import { Background } from '../platform/background.js';
import { Database } from '../platform/database/database.js';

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
    await this.db.$queryRaw`SELECT 1`;
    return { status: 'ok' };
  }
}

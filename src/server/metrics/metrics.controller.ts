import { Controller, Get, Inject, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { prometheusContentType } from 'prom-client';
import { Gate, hashCredential, type Visitor, visitorOf } from '../api/gate.js';
import { firstAppId } from '../identity/apps.js';
import { Database } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';
import { SETTINGS, type Settings } from '../platform/settings.js';
import { Metrics } from './metrics.js';

@Controller()
export class MetricsController {
  constructor(
    private readonly metrics: Metrics,
    private readonly gate: Gate,
    private readonly db: Database,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  @Get('metrics')
  async scrape(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    if (!(await this.isOperator(visitorOf(request)))) {
      const needs = "ROLLBOOK_METRICS_TOKEN, or where that is unset the first app's secret key";
      throw new ApiError('UNAUTHENTICATED', `metrics need ${needs}`);
    }
    reply.type(prometheusContentType).send(await this.metrics.report());
  }

  private async isOperator(visitor: Visitor): Promise<boolean> {
    const { metricsToken } = this.settings;
    if (metricsToken) {
      // Hashes are compared, so the time taken says nothing of the token.
      const given = visitor.authorization?.replace(/^Bearer +/i, '') ?? '';
      return hashCredential(given) === hashCredential(metricsToken);
    }
    const { role, appId } = await this.gate.admit(visitor);
    return role === 'ADMIN' && appId === (await firstAppId(this.db));
  }
}

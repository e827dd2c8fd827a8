import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { Api } from '../api/api.js';
import { OpenStreams } from '../api/open-streams.js';
import { MatchWriter } from '../matches/match-writer.js';
import { Database } from '../platform/database/database.js';
import { isOutage } from '../platform/database/outage.js';
import { readBacklogs } from './backlogs.js';

const LATENCY_BUCKETS = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** What this node counts. Every label's values come from the code, and none from a request. */
@Injectable()
export class Metrics implements OnModuleInit {
  private readonly registry = new Registry();
  private isWatchingProcess = false;

  private readonly operations = new Counter(
    this.describe('operations_total', 'Operations, by OK or error code.', 'operation', 'outcome'),
  );
  private readonly latency = new Histogram({
    ...this.describe('operation_seconds', 'Time to carry out an operation.', 'operation'),
    buckets: LATENCY_BUCKETS,
  });
  private readonly httpErrors = new Counter(
    this.describe('http_errors_total', 'HTTP answers with a status of 400 or more.', 'status'),
  );
  private readonly commits = new Counter(
    this.describe('commits_total', 'Commands committed to matches, by anyone.'),
  );
  private readonly openStreams = new Gauge(
    this.describe('open_streams', 'Event streams, WebSockets and subscriptions.'),
  );
  private readonly databaseUp = new Gauge(
    this.describe('database_up', 'Whether the database answered this scrape.'),
  );
  private readonly backlog = new Gauge(
    this.describe('backlog', 'Work that is waiting, over all nodes.', 'queue'),
  );
  private readonly backlogAge = new Gauge(
    this.describe('backlog_age_seconds', 'How long the oldest work has been due.', 'queue'),
  );

  constructor(
    api: Api,
    writer: MatchWriter,
    private readonly streams: OpenStreams,
    private readonly db: Database,
    private readonly adapterHost: HttpAdapterHost,
  ) {
    api.observer = ({ name: operation }, outcome, ms) => {
      this.operations.inc({ operation, outcome });
      this.latency.observe({ operation }, ms / 1000);
    };
    writer.onCommit(() => this.commits.inc());
  }

  /** An unknown credential or a caller over their rate is refused before any operation runs. */
  onModuleInit(): void {
    const fastify = this.adapterHost.httpAdapter.getInstance<FastifyInstance>();
    fastify.addHook('onResponse', (_, { statusCode: status }, done) => {
      if (status >= 400) this.httpErrors.inc({ status });
      done();
    });
  }

  /** In Prometheus's text format. */
  async report(): Promise<string> {
    // These sample the event loop for good, which a server that nobody scrapes is spared.
    if (!this.isWatchingProcess) collectDefaultMetrics({ register: this.registry });
    this.isWatchingProcess = true;

    const backlogs = await readBacklogs(this.db).catch((error: unknown) => {
      if (!isOutage(error)) throw error;
    });
    this.databaseUp.set(backlogs ? 1 : 0);
    this.backlog.reset();
    this.backlogAge.reset();
    for (const { queue, size, seconds } of backlogs ?? []) {
      this.backlog.set({ queue }, size);
      this.backlogAge.set({ queue }, seconds);
    }
    this.openStreams.set(this.streams.size);
    return this.registry.metrics();
  }

  private describe(
    name: string,
    help: string,
    ...labelNames: string[]
  ): { name: string; help: string; labelNames: string[]; registers: Registry[] } {
    return { name: `rollbook_${name}`, help, labelNames, registers: [this.registry] };
  }
}

import 'reflect-metadata';
import { randomUUID } from 'node:crypto';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { LogController } from 'fastify';
import { usePrimitives } from '../core/log/primitives.js';
import { MAX_BODY_BYTES } from './api/json-body.js';
import { sendProblem } from './api/rest/problem.js';
import { AppModule, type Parts } from './app.module.js';
import { serveApiTools } from './http/api-tools.js';
import { serveInCohorts } from './http/cohorts.js';
import { CONNECTION_OPTIONS, sweepWhileClosing } from './http/connections.js';
import { allowEveryOrigin } from './http/cors.js';
import { checkPagesKey } from './http/pages-key.js';
import { logRequests, REQUEST_ID_HEADER } from './http/request-log.js';
import { servePages } from './http/serve-pages.js';
import { ensureFirstApp, firstPublishableKey, type NewApp } from './identity/apps.js';
import { Clock } from './platform/clock.js';
import { openDatabase, type OpenDatabase } from './platform/database/open.js';
import { isOutage } from './platform/database/outage.js';
import { StartupError } from './platform/errors.js';
import { createLogger } from './platform/logger.js';
import { sodiumPrimitives } from './platform/secrets/signer.js';
import { nestLoggerOn } from './platform/nest-logger.js';
import type { Platform } from './platform/platform.module.js';
import { checkPortIsFree, urlOf } from './platform/port.js';
import type { Settings } from './platform/settings.js';
import type { Server } from './server-options.js';

export interface RunningServer extends Server {
  /** Only on the start that made it. */
  firstApp?: NewApp;
  app: NestFastifyApplication;
}

export interface LaunchOptions extends Parts {
  open?: (settings: Settings) => Promise<OpenDatabase>;
  clock?: Clock;
  /** Default: standard output. */
  logTo?: NodeJS.WritableStream;
}

export async function launch(
  settings: Settings,
  { open = openDatabase, clock = new Clock(), logTo, ...parts }: LaunchOptions,
): Promise<RunningServer> {
  usePrimitives(sodiumPrimitives);
  await checkPortIsFree(settings);
  const database = await open(settings);
  let app: NestFastifyApplication | undefined;
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> =>
    (closing ??= Promise.resolve(app?.close()).finally(database.close));
  try {
    const platform = { settings, db: database.db, clock, logger: createLogger(settings, logTo) };
    await checkPagesKey(platform);
    app = await createApp(platform, parts);
    const firstApp = await ensureFirstApp(platform);
    const keys = {
      secretKey: firstApp?.secretKey ?? settings.appKey,
      publishableKey: await firstPublishableKey(platform),
    };
    await app.listen(settings.port, settings.host);
    return { url: urlOf(app.getHttpServer(), settings), firstApp, keys, app, close };
  } catch (error) {
    await close();
    throw isOutage(error) ? new StartupError('the database went away during the start') : error;
  }
}

async function createApp(platform: Platform, parts: Parts): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({
    loggerInstance: platform.logger,
    logController: new LogController({
      disableRequestLogging: true,
      requestIdLogLabel: 'requestId',
    }),
    // Nest middleware would look at every request, and only other people's modules have any.
    skipMiddie: !parts.modules?.length,
    genReqId: () => randomUUID(),
    trustProxy: (_address: string, hop: number) => hop < platform.settings.trustProxy,
    ...CONNECTION_OPTIONS,
    bodyLimit: MAX_BODY_BYTES,
    frameworkErrors: (error: unknown, _: unknown, reply: Parameters<typeof sendProblem>[1]) =>
      sendProblem(error, reply.header(REQUEST_ID_HEADER, reply.request.id)),
  });
  const app = await NestFactory.create<NestFastifyApplication>(
    AppModule.on(platform, parts),
    adapter,
    {
      logger: nestLoggerOn(platform.logger),
      abortOnError: false,
    },
  );
  sweepWhileClosing(adapter.getInstance());
  serveInCohorts(adapter.getInstance());
  logRequests(adapter.getInstance());
  allowEveryOrigin(adapter.getInstance());
  serveApiTools(adapter.getInstance());
  servePages(adapter.getInstance(), platform);
  return app.init();
}

import 'reflect-metadata';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { LogController } from 'fastify';
import { MAX_BODY_BYTES } from './api/json-body.js';
import { sendProblem } from './api/rest/problem.js';
import { usePrimitives } from '../core/log/primitives.js';
import { ensureFirstApp, type NewApp } from './identity/apps.js';
import { checkPagesKey } from './http/pages-key.js';
import { servePages } from './http/serve-pages.js';
import { openDatabase } from './platform/database/open.js';
import { isOutage } from './platform/database/outage.js';
import { StartupError } from './platform/errors.js';
import { createLogger } from './platform/logger.js';
import { nativePrimitives } from './platform/native-primitives.js';
import type { Platform } from './platform/platform.module.js';
import type { Settings } from './platform/settings.js';
import { serveApiTools } from './http/api-tools.js';
import { AppModule } from './app.module.js';
import { serveInCohorts } from './http/cohorts.js';
import { CONNECTION_OPTIONS, sweepWhileClosing } from './http/connections.js';
import { allowEveryOrigin } from './http/cors.js';
import { logRequests, REQUEST_ID_HEADER } from './http/request-log.js';

export interface RunningServer {
  url: string;
  /** Only on the start that made it. */
  firstApp?: NewApp;
  app: NestFastifyApplication;
  /** Finishes the requests in flight, then closes the database. */
  stop: () => Promise<void>;
}

export async function startServer(settings: Settings, open = openDatabase): Promise<RunningServer> {
  usePrimitives(nativePrimitives);
  await checkPortIsFree(settings);
  const database = await open(settings);
  let app: NestFastifyApplication | undefined;
  const stop = async (): Promise<void> => {
    await app?.close();
    await database.close();
  };
  try {
    const platform = { settings, db: database.db, logger: createLogger(settings) };
    await checkPagesKey(platform);
    app = await createApp(platform);
    const firstApp = await ensureFirstApp(platform);
    await app.listen(settings.port, settings.host);
    const { port } = app.getHttpServer().address() as AddressInfo;
    const host = settings.host.includes(':') ? `[${settings.host}]` : settings.host;
    return { url: `http://${host}:${port}`, firstApp, app, stop };
  } catch (error) {
    await stop();
    throw isOutage(error) ? new StartupError('the database went away during the start') : error;
  }
}

/** Before anything is opened or made, so that a start that cannot listen changes nothing. */
async function checkPortIsFree({ port, host }: Settings): Promise<void> {
  const probe = createServer().listen(port, host);
  try {
    await once(probe, 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'it is in use; set PORT to another' : message;
    throw new StartupError(`cannot listen on port ${port} of ${host}: ${cause}`);
  }
  await once(probe.close(), 'close');
}

async function createApp(platform: Platform): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({
    loggerInstance: platform.logger,
    logController: new LogController({
      disableRequestLogging: true,
      requestIdLogLabel: 'requestId',
    }),
    // Nest middleware, which nothing here uses, would look at every request.
    skipMiddie: true,
    genReqId: () => randomUUID(),
    trustProxy: (_address: string, hop: number) => hop < platform.settings.trustProxy,
    ...CONNECTION_OPTIONS,
    bodyLimit: MAX_BODY_BYTES,
    frameworkErrors: (error: unknown, _: unknown, reply: Parameters<typeof sendProblem>[1]) =>
      sendProblem(error, reply.header(REQUEST_ID_HEADER, reply.request.id)),
  });
  const app = await NestFactory.create<NestFastifyApplication>(
    await AppModule.on(platform),
    adapter,
    {
      logger: false,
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

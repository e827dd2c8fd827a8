import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import type { Call, InputOf, OutputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import type { Webhook as WebhookRow, WebhookDelivery } from '../generated/prisma/client.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { ApiError, notFound } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import { requeue } from './delivery-queue.js';
import { PlayerNotices } from './player-notices.js';
import { WebhookSecrets } from './webhook-secrets.js';
import type * as operations from './webhook.operations.js';
import { type Delivery, MAX_WEBHOOKS, type Webhook, type WebhookEvent } from './webhook.shapes.js';

@Injectable()
export class WebhookService {
  constructor(
    private readonly db: Database,
    private readonly idempotency: Idempotency,
    private readonly secrets: WebhookSecrets,
    private readonly notices: PlayerNotices,
  ) {}

  async create(
    { url, events }: InputOf<typeof operations.webhookCreate>,
    { caller: { appId }, retryKey }: Call<'ADMIN'>,
  ): Promise<OutputOf<typeof operations.webhookCreate>> {
    const id = await this.idempotency.once(retryKey, async (tx) => {
      if ((await tx.webhook.count({ where: { appId } })) >= MAX_WEBHOOKS) {
        throw new ApiError(
          'TOO_LARGE',
          `an app may have ${MAX_WEBHOOKS} webhooks; delete one first`,
        );
      }
      const data = { id: newId(), appId, url, events: [...new Set(events)] };
      await tx.webhook.createMany({ data: { ...data, ...this.secrets.create() } });
      return data.id;
    });
    await this.notices.refresh();
    return this.withSecret(appId, id);
  }

  async rotateSecret(
    { webhookId: id, overlapSeconds }: InputOf<typeof operations.webhookRotateSecret>,
    { caller: { appId }, retryKey }: Call<'ADMIN'>,
  ): Promise<OutputOf<typeof operations.webhookRotateSecret>> {
    await this.idempotency.once(retryKey, async (tx) => {
      // Of two rotations at once, the second must keep the first one's secret as its old one.
      await tx.$executeRaw`
        UPDATE "Webhook" SET "oldSecretUntil" = now() + interval '1 second' * ${overlapSeconds}::int
        WHERE id = ${id}::uuid AND "appId" = ${appId}::uuid`;
      const data = this.secrets.rotate(await find(tx, appId, id), overlapSeconds > 0);
      await tx.webhook.updateMany({ where: { id }, data });
    });
    return this.withSecret(appId, id);
  }

  async enable(
    { webhookId: id }: InputOf<typeof operations.webhookEnable>,
    { caller: { appId }, retryKey }: Call<'ADMIN'>,
  ): Promise<Webhook> {
    const webhook = await this.idempotency.once(retryKey, async (tx) => {
      await tx.webhook.updateMany({ where: { id, appId }, data: { disabledAt: null } });
      return showWebhook(await find(tx, appId, id));
    });
    await this.notices.refresh();
    return webhook;
  }

  async list(
    appId: string,
    { cursor, limit }: InputOf<typeof operations.webhooks>,
  ): Promise<Page<Webhook>> {
    const rows = await this.db.webhook.findMany({
      where: { appId, id: { gt: cursor } },
      orderBy: { id: 'asc' },
      take: limit + 1,
    });
    return Page.of(rows, limit, ({ id }) => id).map(showWebhook);
  }

  delete(id: string, { caller, retryKey }: Call<'ADMIN'>): Promise<Webhook> {
    return this.idempotency.once(retryKey, async (tx) => {
      const webhook = await find(tx, caller.appId, id);
      await tx.webhook.deleteMany({ where: { id } });
      return showWebhook(webhook);
    });
  }

  async log(
    appId: string,
    { webhookId, status, cursor, limit }: InputOf<typeof operations.webhookDeliveries>,
  ): Promise<Page<Delivery>> {
    await find(this.db, appId, webhookId);
    const rows = await this.db.webhookDelivery.findMany({
      where: { webhookId, status, id: { lt: cursor } },
      orderBy: { id: 'desc' },
      take: limit + 1,
    });
    return Page.of(rows, limit, ({ id }) => id).map(showDelivery);
  }

  redeliver(
    { webhookId, deliveryId }: InputOf<typeof operations.webhookRedeliver>,
    { caller, retryKey }: Call<'ADMIN'>,
  ): Promise<Delivery> {
    return this.idempotency.once(retryKey, async (tx) => {
      await find(tx, caller.appId, webhookId);
      const delivery = await requeue(tx, webhookId, deliveryId);
      if (!delivery) throw notFound('delivery', deliveryId);
      return showDelivery(delivery);
    });
  }

  private async withSecret(appId: string, id: string): Promise<Webhook & { secret: string }> {
    const webhook = await find(this.db, appId, id);
    return { ...showWebhook(webhook), secret: this.secrets.reveal(webhook) };
  }
}

async function find(db: Transaction, appId: string, id: string): Promise<WebhookRow> {
  const webhook = await db.webhook.findFirst({ where: { id, appId } });
  if (!webhook) throw notFound('webhook', id);
  return webhook;
}

function showWebhook(row: WebhookRow): Webhook {
  return {
    id: row.id,
    url: row.url,
    events: row.events as WebhookEvent[],
    createdAt: row.createdAt.toISOString(),
    disabledAt: row.disabledAt?.toISOString() ?? null,
    oldSecretUntil: row.oldSecretUntil?.toISOString() ?? null,
  };
}

function showDelivery(row: WebhookDelivery): Delivery {
  return {
    id: row.id,
    event: row.event as WebhookEvent,
    payload: JSON.parse(row.body) as Delivery['payload'],
    status: row.status,
    attempts: row.attempts,
    lastAttemptAt: row.lastAttemptAt?.toISOString() ?? null,
    nextAttemptAt: row.dueAt?.toISOString() ?? null,
    responseStatus: row.responseStatus,
    error: row.error,
  };
}

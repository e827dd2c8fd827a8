import { z } from 'zod';
import { wholeNumber } from '../../core/kit/shapes.js';
import { idShape } from '../api/common.shapes.js';
import { mutation, query } from '../api/operation.js';
import { pageById, pageOf } from '../api/paging.js';
import {
  deliveryShape,
  deliveryStatusShape,
  MAX_WEBHOOKS,
  receiverUrlShape,
  WEBHOOK_EVENTS,
  webhookEventShape,
  webhookShape,
  webhookWithSecretShape,
} from './webhook.shapes.js';

const A_DAY = 24 * 60 * 60;

const webhookId = idShape.describe("The webhook's id.");

export const webhookCreate = mutation({
  name: 'webhookCreate',
  route: 'POST /v1/webhooks',
  summary: `Have the app's events posted to a URL. An app may have ${MAX_WEBHOOKS} webhooks.`,
  callers: ['ADMIN'],
  creates: true,
  input: z.strictObject({
    url: receiverUrlShape,
    events: z
      .array(webhookEventShape)
      .min(1, 'must name at least one event')
      .max(WEBHOOK_EVENTS.length, 'must name each event only once')
      .describe(`Any of ${WEBHOOK_EVENTS.map((event) => `\`${event}\``).join(', ')}.`),
  }),
  output: webhookWithSecretShape,
});

export const webhooks = query({
  name: 'webhooks',
  route: 'GET /v1/webhooks',
  summary: "The app's webhooks, oldest first.",
  callers: ['ADMIN'],
  input: z.strictObject(pageById),
  output: pageOf(webhookShape),
});

export const webhookDelete = mutation({
  name: 'webhookDelete',
  route: 'DELETE /v1/webhooks/{webhookId}',
  summary: 'Delete a webhook and its deliveries, sent or not.',
  callers: ['ADMIN'],
  input: z.strictObject({ webhookId }),
  output: webhookShape,
});

export const webhookRotateSecret = mutation({
  name: 'webhookRotateSecret',
  route: 'POST /v1/webhooks/{webhookId}/rotate-secret',
  summary:
    'Give a webhook a new secret. For a while, each delivery is signed with the old one too.',
  callers: ['ADMIN'],
  input: z.strictObject({
    webhookId,
    overlapSeconds: wholeNumber(0, 7 * A_DAY)
      .default(A_DAY)
      .describe('How long the old secret signs too. 0 ends it at once.'),
  }),
  output: webhookWithSecretShape,
});

export const webhookEnable = mutation({
  name: 'webhookEnable',
  route: 'POST /v1/webhooks/{webhookId}/enable',
  summary:
    'Send new events again to a webhook that was disabled because its receiver answered 410.',
  callers: ['ADMIN'],
  input: z.strictObject({ webhookId }),
  output: webhookShape,
});

export const webhookDeliveries = query({
  name: 'webhookDeliveries',
  route: 'GET /v1/webhooks/{webhookId}/deliveries',
  summary: "A webhook's deliveries of the last week, newest first.",
  callers: ['ADMIN'],
  input: z.strictObject({
    webhookId,
    status: deliveryStatusShape.optional().describe('Only those with this status.'),
    ...pageById,
  }),
  output: pageOf(deliveryShape),
});

export const webhookRedeliver = mutation({
  name: 'webhookRedeliver',
  route: 'POST /v1/webhooks/{webhookId}/deliveries/{deliveryId}/redeliver',
  summary: 'Send a delivery again now, with another day of retries.',
  callers: ['ADMIN'],
  input: z.strictObject({ webhookId, deliveryId: idShape.describe("The delivery's id.") }),
  output: deliveryShape,
});

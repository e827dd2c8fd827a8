import { z } from 'zod';
import { idShape, outgoingUrlShape, timeShape } from '../api/common.shapes.js';

export const MAX_WEBHOOKS = 20;

export const WEBHOOK_EVENTS = [
  'match.started',
  'match.finished',
  'dispute.opened',
  'dispute.ruled',
  'tournament.round_seated',
  'tournament.finished',
  'match.invited',
  'match.turn',
  'match.deadline_near',
] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

export const webhookEventShape = z.enum(WEBHOOK_EVENTS).describe('The kind of event.');

export const receiverUrlShape = outgoingUrlShape.describe(
  'Where events are posted. Its address must be public.',
);

const webhookFields = {
  id: idShape.describe("The webhook's id."),
  url: z.string().describe('Where events are posted.'),
  events: z.array(webhookEventShape).describe('The kinds of event that it is sent.'),
  createdAt: timeShape.describe('When it was made.'),
  disabledAt: timeShape
    .nullable()
    .describe('When its receiver answered 410. It is sent no new event until it is enabled.'),
  oldSecretUntil: timeShape
    .nullable()
    .describe('Until when the secret before the latest rotation signs too.'),
};

export const webhookShape = z
  .object(webhookFields)
  .meta({ id: 'Webhook', description: "A URL that is told of an app's events." });
export type Webhook = z.infer<typeof webhookShape>;

export const webhookWithSecretShape = z
  .object({
    ...webhookFields,
    secret: z.string().describe('Verifies its Standard Webhooks signatures. Shown only now.'),
  })
  .meta({ id: 'WebhookWithSecret', description: 'A webhook with its new secret.' });

export const deliveryStatusShape = z.enum(['PENDING', 'DELIVERED', 'FAILED']).meta({
  id: 'WebhookDeliveryStatus',
  description:
    '`PENDING` until the receiver answers 2xx, and `FAILED` after a day of retries or a 410.',
});

export const deliveryShape = z
  .object({
    id: idShape.describe('Sent as `webhook-id`, the same at every attempt.'),
    event: webhookEventShape,
    payload: z.record(z.string(), z.unknown()).describe('The JSON that is posted.'),
    status: deliveryStatusShape,
    attempts: z.int().describe('How many attempts have begun.'),
    lastAttemptAt: timeShape.nullable().describe('When the latest began.'),
    nextAttemptAt: timeShape.nullable().describe('When the next is due; null unless `PENDING`.'),
    responseStatus: z
      .int()
      .nullable()
      .describe("The receiver's latest HTTP status, if it gave one."),
    error: z.string().nullable().describe('Why the latest attempt failed.'),
  })
  .meta({ id: 'WebhookDelivery', description: 'One event, sent or to be sent to one webhook.' });
export type Delivery = z.infer<typeof deliveryShape>;

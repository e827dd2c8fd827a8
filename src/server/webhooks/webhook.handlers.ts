import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, Args, CallOf, InputOf } from '../api/operation.js';
import {
  webhookCreate,
  webhookDelete,
  webhookDeliveries,
  webhookEnable,
  webhookRedeliver,
  webhookRotateSecret,
  webhooks,
} from './webhook.operations.js';
import { WebhookService } from './webhook.service.js';

@Handlers()
export class WebhookHandlers {
  constructor(private readonly service: WebhookService) {}

  @Handles(webhookCreate)
  create(...args: Args<typeof webhookCreate>): Answer<typeof webhookCreate> {
    return this.service.create(...args);
  }

  @Handles(webhooks)
  list(
    input: InputOf<typeof webhooks>,
    { caller }: CallOf<typeof webhooks>,
  ): Answer<typeof webhooks> {
    return this.service.list(caller.appId, input);
  }

  @Handles(webhookDelete)
  delete(
    input: InputOf<typeof webhookDelete>,
    call: CallOf<typeof webhookDelete>,
  ): Answer<typeof webhookDelete> {
    return this.service.delete(input.webhookId, call);
  }

  @Handles(webhookRotateSecret)
  rotateSecret(...args: Args<typeof webhookRotateSecret>): Answer<typeof webhookRotateSecret> {
    return this.service.rotateSecret(...args);
  }

  @Handles(webhookEnable)
  enable(...args: Args<typeof webhookEnable>): Answer<typeof webhookEnable> {
    return this.service.enable(...args);
  }

  @Handles(webhookDeliveries)
  deliveries(
    input: InputOf<typeof webhookDeliveries>,
    { caller }: CallOf<typeof webhookDeliveries>,
  ): Answer<typeof webhookDeliveries> {
    return this.service.log(caller.appId, input);
  }

  @Handles(webhookRedeliver)
  redeliver(...args: Args<typeof webhookRedeliver>): Answer<typeof webhookRedeliver> {
    return this.service.redeliver(...args);
  }
}

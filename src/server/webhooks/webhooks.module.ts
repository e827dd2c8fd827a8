import { Module } from '@nestjs/common';
import { Deliverer } from './deliverer.js';
import { WebhookEvents } from './webhook-events.js';
import { WebhookSecrets } from './webhook-secrets.js';
import { WebhookService } from './webhook.service.js';

@Module({ providers: [Deliverer, WebhookEvents, WebhookSecrets, WebhookService] })
export class WebhooksModule {}

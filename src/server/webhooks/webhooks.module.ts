import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { Deliverer } from './deliverer.js';
import { WebhookEvents } from './webhook-events.js';
import { WebhookSecrets } from './webhook-secrets.js';
import { WebhookHandlers } from './webhook.handlers.js';
import { WebhookService } from './webhook.service.js';

@Module({
  imports: [MatchesModule],
  providers: [WebhookHandlers, Deliverer, WebhookEvents, WebhookSecrets, WebhookService],
})
export class WebhooksModule {}

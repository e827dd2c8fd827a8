import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { DeadlineWatcher } from './deadline-watcher.js';
import { Deliverer } from './deliverer.js';
import { PlayerNotices } from './player-notices.js';
import { WebhookEvents } from './webhook-events.js';
import { WebhookSecrets } from './webhook-secrets.js';
import { WebhookHandlers } from './webhook.handlers.js';
import { WebhookService } from './webhook.service.js';

@Module({
  imports: [MatchesModule],
  providers: [
    WebhookHandlers,
    DeadlineWatcher,
    Deliverer,
    PlayerNotices,
    WebhookEvents,
    WebhookSecrets,
    WebhookService,
  ],
})
export class WebhooksModule {}

import { Module } from '@nestjs/common';
import { games } from '../../games/catalogue.js';
import { MatchesModule } from '../matches/matches.module.js';
import { Autopilot } from './autopilot.js';
import { BotService } from './bot.service.js';
import { DueMatches } from '../clocks/due-matches.js';
import { Grace } from '../clocks/grace.js';
import { Dispatcher } from './dispatcher.js';
import { Solutions } from './solving/solutions.js';
import { Strategies } from './strategies.js';

@Module({
  imports: [MatchesModule],
  providers: [
    { provide: Strategies, useFactory: () => Strategies.load(games) },
    Autopilot,
    BotService,
    Dispatcher,
    DueMatches,
    Grace,
    Solutions,
  ],
})
export class BotsModule {}

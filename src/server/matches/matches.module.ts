import { Module } from '@nestjs/common';
import { EarlierCommits } from './earlier-commits.js';
import { LobbyLimit } from './lobby-limit.js';
import { LobbyHandlers } from './lobby.handlers.js';
import { LobbyService } from './lobby.service.js';
import { LostEntries } from './lost-entries.js';
import { MatchCommands } from './match-commands.js';
import { MatchDepartures } from './match-departures.js';
import { MatchPresenter } from './match-presenter.js';
import { MatchQueries } from './match-queries.js';
import { MatchWriter } from './match-writer.js';
import { MatchHandlers } from './match.handlers.js';
import { PlayerHistory } from './player-history.js';
import { Chains } from './secrets/chains.js';
import { Keyring } from './secrets/keyring.js';
import { Appender } from './storage/appender.js';
import { ClockStore } from './storage/clock-store.js';
import { DueMatches } from './storage/due-matches.js';
import { LogReader } from './storage/log-reader.js';
import { MatchStore } from './storage/match-store.js';

const shared = [
  ClockStore,
  DueMatches,
  EarlierCommits,
  Keyring,
  LobbyLimit,
  LogReader,
  LostEntries,
  MatchCommands,
  MatchPresenter,
  MatchQueries,
  MatchStore,
  MatchWriter,
];

@Module({
  providers: [
    MatchHandlers,
    LobbyHandlers,
    ...shared,
    LobbyService,
    MatchDepartures,
    PlayerHistory,
    Appender,
    Chains,
  ],
  exports: shared,
})
export class MatchesModule {}

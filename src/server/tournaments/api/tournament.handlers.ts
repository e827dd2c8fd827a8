import { Handlers, Handles } from '../../api/handlers.js';
import type { Answer, Args, CallOf, InputOf } from '../../api/operation.js';
import { HistoryService } from '../history.service.js';
import { TournamentStream } from '../tournament-stream.js';
import { TournamentService } from '../tournament.service.js';
import {
  tournament,
  tournamentCreate,
  tournamentDelete,
  tournamentDeltas,
  tournamentFinish,
  tournamentHistory,
  tournamentReopen,
  tournamentRollOffSet,
  tournaments,
  tournamentStandings,
  tournamentUpdate,
  tournamentUpdates,
} from './tournament.operations.js';

@Handlers()
export class TournamentHandlers {
  constructor(
    private readonly service: TournamentService,
    private readonly past: HistoryService,
    private readonly stream: TournamentStream,
  ) {}

  @Handles(tournamentCreate)
  create(...args: Args<typeof tournamentCreate>): Answer<typeof tournamentCreate> {
    return this.service.create(...args);
  }

  @Handles(tournaments)
  list(...args: Args<typeof tournaments>): Answer<typeof tournaments> {
    return this.service.list(...args);
  }

  @Handles(tournament)
  find(
    input: InputOf<typeof tournament>,
    { caller }: CallOf<typeof tournament>,
  ): Answer<typeof tournament> {
    return this.service.find(input.id, caller);
  }

  @Handles(tournamentHistory)
  history(...args: Args<typeof tournamentHistory>): Answer<typeof tournamentHistory> {
    return this.past.changes(...args);
  }

  @Handles(tournamentStandings)
  standings(...args: Args<typeof tournamentStandings>): Answer<typeof tournamentStandings> {
    return this.service.standings(...args);
  }

  @Handles(tournamentRollOffSet)
  setRollOff(...args: Args<typeof tournamentRollOffSet>): Answer<typeof tournamentRollOffSet> {
    return this.service.setRollOff(...args);
  }

  @Handles(tournamentFinish)
  finish(...args: Args<typeof tournamentFinish>): Answer<typeof tournamentFinish> {
    return this.service.setClosed(...args, true);
  }

  @Handles(tournamentReopen)
  reopen(...args: Args<typeof tournamentReopen>): Answer<typeof tournamentReopen> {
    return this.service.setClosed(...args, false);
  }

  @Handles(tournamentUpdates)
  follow(...args: Args<typeof tournamentUpdates>): Answer<typeof tournamentUpdates> {
    return this.stream.openUpdates(...args);
  }

  @Handles(tournamentDeltas)
  followChanges(...args: Args<typeof tournamentDeltas>): Answer<typeof tournamentDeltas> {
    return this.stream.openDeltas(...args);
  }

  @Handles(tournamentUpdate)
  update(...args: Args<typeof tournamentUpdate>): Answer<typeof tournamentUpdate> {
    return this.service.update(...args);
  }

  @Handles(tournamentDelete)
  delete(...args: Args<typeof tournamentDelete>): Answer<typeof tournamentDelete> {
    return this.service.delete(...args);
  }
}

import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, Args } from '../api/operation.js';
import { Clock } from '../platform/clock.js';
import { matchPause, matchResume, serverTime } from './clock.operations.js';
import { PauseService } from './pause.service.js';

@Handlers()
export class ClockHandlers {
  constructor(
    private readonly pauses: PauseService,
    private readonly clock: Clock,
  ) {}

  @Handles(serverTime)
  time(): Answer<typeof serverTime> {
    return Promise.resolve({ now: this.clock.iso() });
  }

  @Handles(matchPause)
  pause(...[{ matchId }, call]: Args<typeof matchPause>): Answer<typeof matchPause> {
    return this.pauses.pause(matchId, call);
  }

  @Handles(matchResume)
  resume(...[{ matchId }, call]: Args<typeof matchResume>): Answer<typeof matchResume> {
    return this.pauses.resume(matchId, call);
  }
}

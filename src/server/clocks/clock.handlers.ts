import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, Args } from '../api/operation.js';
import { matchPause, matchResume } from './clock.operations.js';
import { PauseService } from './pause.service.js';

@Handlers()
export class ClockHandlers {
  constructor(private readonly pauses: PauseService) {}

  @Handles(matchPause)
  pause(...[{ matchId }, call]: Args<typeof matchPause>): Answer<typeof matchPause> {
    return this.pauses.pause(matchId, call);
  }

  @Handles(matchResume)
  resume(...[{ matchId }, call]: Args<typeof matchResume>): Answer<typeof matchResume> {
    return this.pauses.resume(matchId, call);
  }
}

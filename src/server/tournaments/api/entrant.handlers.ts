import { Handlers, Handles } from '../../api/handlers.js';
import type { Answer, Args } from '../../api/operation.js';
import { EntrantService } from '../entrant.service.js';
import {
  adjustmentCreate,
  adjustmentDelete,
  entrantCreate,
  entrantDelete,
  entrantMerge,
  entrantReinstate,
  entrantsCreate,
  entrantTokenCreate,
  entrantUpdate,
  entrantWithdraw,
  tournamentEntrants,
} from './entrant.operations.js';

@Handlers()
export class EntrantHandlers {
  constructor(private readonly entrants: EntrantService) {}

  @Handles(entrantCreate)
  create(...args: Args<typeof entrantCreate>): Answer<typeof entrantCreate> {
    return this.entrants.create(...args);
  }

  @Handles(entrantsCreate)
  createMany(...args: Args<typeof entrantsCreate>): Answer<typeof entrantsCreate> {
    return this.entrants.createMany(...args);
  }

  @Handles(tournamentEntrants)
  list(...args: Args<typeof tournamentEntrants>): Answer<typeof tournamentEntrants> {
    return this.entrants.list(...args);
  }

  @Handles(entrantUpdate)
  update(...args: Args<typeof entrantUpdate>): Answer<typeof entrantUpdate> {
    return this.entrants.update(...args);
  }

  @Handles(entrantWithdraw)
  withdraw(...args: Args<typeof entrantWithdraw>): Answer<typeof entrantWithdraw> {
    return this.entrants.withdraw(...args);
  }

  @Handles(entrantReinstate)
  reinstate(...args: Args<typeof entrantReinstate>): Answer<typeof entrantReinstate> {
    return this.entrants.reinstate(...args);
  }

  @Handles(entrantMerge)
  merge(...args: Args<typeof entrantMerge>): Answer<typeof entrantMerge> {
    return this.entrants.merge(...args);
  }

  @Handles(entrantTokenCreate)
  createToken(...args: Args<typeof entrantTokenCreate>): Answer<typeof entrantTokenCreate> {
    return this.entrants.issueToken(...args);
  }

  @Handles(entrantDelete)
  remove(...args: Args<typeof entrantDelete>): Answer<typeof entrantDelete> {
    return this.entrants.remove(...args);
  }

  @Handles(adjustmentCreate)
  adjust(...args: Args<typeof adjustmentCreate>): Answer<typeof adjustmentCreate> {
    return this.entrants.adjust(...args);
  }

  @Handles(adjustmentDelete)
  removeAdjustment(...args: Args<typeof adjustmentDelete>): Answer<typeof adjustmentDelete> {
    return this.entrants.removeAdjustment(...args);
  }
}

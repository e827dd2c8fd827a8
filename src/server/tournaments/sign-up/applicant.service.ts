import { Injectable } from '@nestjs/common';
import { approve } from '../../../core/tournaments/edits/sign-up.edits.js';
import type { Call, InputOf, OutputOf } from '../../api/operation.js';
import type { Page } from '../../api/paging.js';
import { notFound } from '../../platform/errors.js';
import type { Organiser } from '../api/tournament.inputs.js';
import type { EntrantView } from '../api/tournament.shapes.js';
import { pageFrom, showEntrant } from '../api/views.js';
import { changedEntrant } from '../entrant.service.js';
import { entrantOrApplicantOf } from '../storage/tournament-record.js';
import { isStaffOf, TournamentStore } from '../storage/tournament-store.js';
import { TournamentEditor } from '../tournament-editor.js';
import type { entrantApprove, tournamentApplicants } from './sign-up.operations.js';

/** What organisers do about those who signed up and have no place. */
@Injectable()
export class ApplicantService {
  constructor(
    private readonly store: TournamentStore,
    private readonly editor: TournamentEditor,
  ) {}

  async list(
    input: InputOf<typeof tournamentApplicants>,
    { caller }: Call,
  ): Promise<Page<EntrantView>> {
    const record = await this.store.find(input.tournamentId);
    if (!isStaffOf(record, caller)) throw notFound('tournament', record.id);
    return pageFrom(record.applicants, input).map(showEntrant);
  }

  approve(
    input: InputOf<typeof entrantApprove>,
    call: Call<Organiser>,
  ): Promise<OutputOf<typeof entrantApprove>> {
    return this.editor.change(input, call, (draft) => {
      const applicant = entrantOrApplicantOf(draft.state, input.entrantId);
      draft.apply(approve(draft.state, applicant, input.force ?? false));
      return changedEntrant(draft, applicant.id);
    });
  }
}

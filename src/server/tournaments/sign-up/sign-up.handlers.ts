import { Handlers, Handles } from '../../api/handlers.js';
import type { Answer, Args } from '../../api/operation.js';
import {
  entrantApprove,
  tournamentApplicants,
  tournamentCheckIn,
  tournamentSignUp,
  tournamentSignUpSheet,
  tournamentWithdraw,
} from './sign-up.operations.js';
import { SignUpService } from './sign-up.service.js';
import { ApplicantService } from './applicant.service.js';

@Handlers()
export class SignUpHandlers {
  constructor(
    private readonly service: SignUpService,
    private readonly applicants: ApplicantService,
  ) {}

  @Handles(tournamentSignUpSheet)
  sheet(...args: Args<typeof tournamentSignUpSheet>): Answer<typeof tournamentSignUpSheet> {
    return this.service.sheet(...args);
  }

  @Handles(tournamentSignUp)
  signUp(...args: Args<typeof tournamentSignUp>): Answer<typeof tournamentSignUp> {
    return this.service.signUp(...args);
  }

  @Handles(tournamentCheckIn)
  checkIn(...args: Args<typeof tournamentCheckIn>): Answer<typeof tournamentCheckIn> {
    return this.service.checkIn(...args);
  }

  @Handles(tournamentWithdraw)
  withdraw(...args: Args<typeof tournamentWithdraw>): Answer<typeof tournamentWithdraw> {
    return this.service.withdraw(...args);
  }

  @Handles(tournamentApplicants)
  listApplicants(...args: Args<typeof tournamentApplicants>): Answer<typeof tournamentApplicants> {
    return this.applicants.list(...args);
  }

  @Handles(entrantApprove)
  approve(...args: Args<typeof entrantApprove>): Answer<typeof entrantApprove> {
    return this.applicants.approve(...args);
  }
}

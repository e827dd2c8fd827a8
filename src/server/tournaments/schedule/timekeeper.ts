import { Injectable } from '@nestjs/common';
import { obstacleToNextRound } from '../../../core/tournaments/edits/round.edits.js';
import { tiedInKnockout } from '../../../core/tournaments/my-table/directory.js';
import { finalistsDue } from '../../../core/tournaments/schedule/final.js';
import { disputeHold, seatingHold, tieHold } from '../../../core/tournaments/schedule/holds.js';
import type { Hold } from '../../../core/tournaments/schedule/schedule.shapes.js';
import { nextDueAt, nextRoundAt } from '../../../core/tournaments/schedule/times.js';
import { cutAfter } from '../../../core/tournaments/standings/cut.js';
import { Grace } from '../../clocks/grace.js';
import { accepted, ApiError } from '../../platform/errors.js';
import { Calculator } from '../calculator.js';
import { seatNextRound } from '../next-round.js';
import type { TournamentRecord } from '../storage/tournament-record.js';
import type { TournamentDraft } from '../tournament-draft.js';
import { TournamentEditor } from '../tournament-editor.js';
import { OpenDisputes } from './open-disputes.js';
import { enforceTimeLimits } from './time-limits.js';

/** A tournament as the timekeeper left it, and when it has to look again. */
export interface Look {
  readonly record: TournamentRecord;
  readonly dueAt: Date | null;
}

/** A ruling need not change the tournament, so a dispute is asked after again. */
const DISPUTE_POLL_MS = 2000;

/** Does what is due in one tournament. It decides afresh from each version, so twice is harmless. */
@Injectable()
export class Timekeeper {
  constructor(
    private readonly editor: TournamentEditor,
    private readonly calculator: Calculator,
    private readonly disputes: OpenDisputes,
    private readonly grace: Grace,
  ) {}

  async attend(id: string): Promise<Look> {
    try {
      return await this.whenRoundIsDue(id, async (draft) => {
        accepted(obstacleToNextRound(draft.state, {}));
        const ties = await seatNextRound(draft, this.calculator);
        for (const { detail } of ties) draft.tell(detail);
      });
    } catch (error) {
      // What the organiser would be refused holds the round. The rest may pass, and is tried again.
      if (!(error instanceof ApiError) || error.status >= 500 || error.code === 'NOT_FOUND')
        throw error;
      return this.whenRoundIsDue(id, (draft) =>
        draft.reschedule({ hold: seatingHold(draft.state, error.message) }),
      );
    }
  }

  private whenRoundIsDue(
    id: string,
    seat: (draft: TournamentDraft) => Promise<void> | void,
  ): Promise<Look> {
    return this.editor.changeUnasked(id, async (draft) => {
      const deadlines = await enforceTimeLimits(draft, this.grace.servingSince());
      if (await this.isRoundDue(draft)) await seat(draft);
      const [record, now] = [draft.state, +draft.at];
      const isDisputed = record.schedule.hold?.reason === 'DISPUTE';
      const next = isDisputed ? now + DISPUTE_POLL_MS : nextDueAt(record, now, deadlines);
      return { record, dueAt: next === null ? null : new Date(next) };
    });
  }

  /** It sets or lifts the hold on the way. */
  private async isRoundDue(draft: TournamentDraft): Promise<boolean> {
    if (nextRoundAt(draft.state) === null) return false;
    const latest = draft.state.rounds.at(-1);
    // A start that failed waits for the organiser. Or the second to arrive would shut out the rest.
    if (!latest && draft.state.schedule.hold) return false;
    // Disputes first: a ruling that closes one in between is then read with the matches.
    const disputed = await this.disputeHold(draft.state);
    await draft.catchUp(latest?.tables ?? []);
    const dueAt = nextRoundAt(draft.state);
    if (dueAt === null) return false;
    const hold = disputed ?? (await this.tieHold(draft.state));
    draft.reschedule({ hold });
    return hold === null && dueAt <= +draft.at;
  }

  /** In a knockout only the latest round decides the next. */
  private async disputeHold({ rules, rounds }: TournamentRecord): Promise<Hold | null> {
    const deciding = rules.format === 'KNOCKOUT' ? rounds.slice(-1) : rounds;
    const tables = deciding.flatMap((round) => round.tables);
    const disputed = await this.disputes.among(tables.flatMap(({ matchId }) => matchId ?? []));
    return disputeHold(tables.filter(({ matchId }) => disputed.has(matchId ?? '')));
  }

  private async tieHold(record: TournamentRecord): Promise<Hold | null> {
    const finalists = finalistsDue(record);
    if (finalists === undefined) return tieHold(tiedInKnockout(record));
    const standings = await this.calculator.standings(record);
    return tieHold(cutAfter(record.entrants, standings, finalists).tiedIds);
  }
}

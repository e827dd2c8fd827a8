import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { isSame } from '../../../core/log/json.js';
import {
  cardAt,
  checkAbsent,
  confirmCard,
  sendCard,
} from '../../../core/tournaments/edits/card.edits.js';
import { cardWarnings } from '../../../core/tournaments/edits/card-warnings.js';
import { CLOSED } from '../../../core/tournaments/edits/faults.js';
import { type Card, type TableState, withTable } from '../../../core/tournaments/state.js';
import type { Warning } from '../../../core/tournaments/warnings.shapes.js';
import type { Call, InputOf, OutputOf } from '../../api/operation.js';
import { accepted, ApiError } from '../../platform/errors.js';
import { seatResultsOf } from '../api/table.inputs.js';
import { openMatch } from '../match-changes.js';
import { MyTableService } from '../my-table/my-table.service.js';
import type { MyTable } from '../my-table/my-table.shapes.js';
import { actingPlayer, ownEntrant } from '../own-entrant.js';
import { tableOf } from '../storage/tournament-record.js';
import type { TournamentDraft } from '../tournament-draft.js';
import { TournamentEditor } from '../tournament-editor.js';
import type * as operations from './card.operations.js';

type OwnTable = Omit<InputOf<typeof operations.tableConfirm>, 'cardId'> & { dryRun?: boolean };
type Sending = Pick<Card, 'id' | 'entrantId' | 'sentAt'>;

/** What players do about their own table's result. */
@Injectable()
export class CardService {
  constructor(
    private readonly editor: TournamentEditor,
    private readonly myTable: MyTableService,
  ) {}

  async report(
    input: InputOf<typeof operations.tableReport>,
    call: Call,
  ): Promise<OutputOf<typeof operations.tableReport>> {
    let warnings: Warning[] = [];
    const view = await this.atOwnTable(input, call, (draft, table, sending) => {
      const seats = seatResultsOf(input.seats, table.forfeitIds);
      const next = accepted(sendCard(draft.state, table, sending, seats));
      warnings = draft.warnings(
        cardWarnings(seats, 'on this card', draft.likelyScores(seats.length)),
      );
      commitCard(draft, table, next, sending);
    });
    return { ...view, warnings };
  }

  confirm(input: InputOf<typeof operations.tableConfirm>, call: Call): Promise<MyTable> {
    return this.atOwnTable(input, call, (draft, table, sending) => {
      const card = accepted(cardAt(table, input.cardId));
      if (card.entrantId === sending.entrantId) {
        throw new ApiError(
          'FORBIDDEN',
          'this is your own card: another at the table must confirm it',
        );
      }
      commitCard(draft, table, accepted(confirmCard(table, card, sending)), sending);
    });
  }

  keepScore(input: InputOf<typeof operations.tableKeepScore>, call: Call): Promise<MyTable> {
    return this.atOwnTable(input, call, async (draft, table, { entrantId }) => {
      const absent = accepted(checkAbsent(draft.state, table, entrantId, input.absent ?? []));
      const isOpen = table.scorekeeperId === entrantId && table.matchSeq === null;
      if (isOpen && isSame(absent, await draft.matches.absentAt(table))) return;
      draft.apply(openMatch(draft.game, draft.state, table, entrantId));
      draft.matches.leaveOut(tableOf(draft.state, table.id).table, absent);
    });
  }

  private async atOwnTable(
    input: OwnTable,
    call: Call,
    edit: (draft: TournamentDraft, table: TableState, sending: Sending) => Promise<void> | void,
  ): Promise<MyTable> {
    const playerId = actingPlayer(call.caller, input);
    await this.editor.change(input, call, async (draft) => {
      const { id: entrantId } = ownEntrant(draft.state, call.caller, playerId);
      checkMayReport(draft, tableOf(draft.state, input.tableId).table, entrantId);
      const table = await draft.currentTable(input);
      await edit(draft, table, { id: newId(), entrantId, sentAt: draft.at.toISOString() });
      return null;
    });
    return this.myTable.of(input.tournamentId, playerId);
  }
}

function checkMayReport({ state }: TournamentDraft, table: TableState, entrantId: string): void {
  if (!state.automation.selfReport) {
    throw new ApiError('FORBIDDEN', 'in this tournament only the organiser records results');
  }
  if (!table.entrantIds.includes(entrantId) || table.forfeitIds.includes(entrantId)) {
    throw new ApiError('FORBIDDEN', `you have no seat at table ${table.label}`);
  }
  if (state.isClosed) accepted(CLOSED);
}

function commitCard(
  draft: TournamentDraft,
  was: TableState,
  is: TableState,
  { entrantId }: Sending,
): void {
  const first = was.cards.find((card) => card.entrantId !== entrantId);
  if (first && is.result) draft.tell(`{${entrantId}} confirmed the card of {${first.entrantId}}.`);
  draft.apply(withTable(draft.state, is));
}

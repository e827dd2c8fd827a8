import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { resultOn } from '../../core/tournaments/cards.js';
import { cardAt } from '../../core/tournaments/edits/card.edits.js';
import {
  addPlayedTable,
  setResult,
  recordTypedCard,
} from '../../core/tournaments/edits/result.edits.js';
import { removeTable } from '../../core/tournaments/edits/round.edits.js';
import { namesById } from '../../core/tournaments/state.js';
import type { Call, InputOf, OutputOf } from '../api/operation.js';
import { accepted } from '../platform/errors.js';
import { seatResultsOf } from './api/table.inputs.js';
import type * as operations from './api/table.operations.js';
import type { Organiser } from './api/tournament.inputs.js';
import type { TableView } from './api/tournament.shapes.js';
import { showTable } from './api/views.js';
import type { tableAccept } from './cards/card.operations.js';
import { openMatch } from './match-changes.js';
import { roundOf, tableOf } from './storage/tournament-record.js';
import { TournamentStore } from './storage/tournament-store.js';
import type { TournamentDraft } from './tournament-draft.js';
import { TournamentEditor } from './tournament-editor.js';

type OneTable = InputOf<typeof operations.tableResultClear>;
type ChangedTable = OutputOf<typeof operations.tableResultSet>;

/** What the organiser does to one table. What its players may do is in `CardService`. */
@Injectable()
export class TableService {
  constructor(
    private readonly store: TournamentStore,
    private readonly editor: TournamentEditor,
  ) {}

  async find(
    { tournamentId, tableId }: InputOf<typeof operations.tournamentTable>,
    { caller }: Call,
  ): Promise<TableView> {
    const record = await this.store.read(tournamentId, caller);
    return showTable(tableOf(record, tableId), namesById(record));
  }

  setResult(
    input: InputOf<typeof operations.tableResultSet>,
    call: Call<Organiser>,
  ): Promise<ChangedTable> {
    return this.editor.change(input, call, async (draft) => {
      const table = await draft.currentTable(input);
      draft.apply(
        recordTypedCard(draft.state, table, seatResultsOf(input.seats, table.forfeitIds)),
      );
      return changedTable(draft, table.id);
    });
  }

  accept(input: InputOf<typeof tableAccept>, call: Call<Organiser>): Promise<ChangedTable> {
    return this.editor.change(input, call, async (draft) => {
      const table = await draft.currentTable(input);
      const { entrantId, seats } = accepted(cardAt(table, input.cardId));
      draft.tell(`The card of {${entrantId}} was accepted.`);
      draft.apply(setResult(draft.state, table, resultOn(table, seats)));
      return changedTable(draft, table.id);
    });
  }

  clearResult(input: OneTable, call: Call<Organiser>): Promise<ChangedTable> {
    return this.editor.change(input, call, async (draft) => {
      const table = await draft.currentTable(input);
      draft.apply(setResult(draft.state, table, null));
      return changedTable(draft, table.id);
    });
  }

  openMatch(input: OneTable, call: Call<Organiser>): Promise<ChangedTable> {
    return this.editor.change(input, call, async (draft) => {
      const table = await draft.currentTable(input);
      draft.apply(openMatch(draft.game, draft.state, table));
      return changedTable(draft, table.id);
    });
  }

  create(
    input: InputOf<typeof operations.tableCreate>,
    call: Call<Organiser>,
  ): Promise<ChangedTable> {
    const table = { id: newId(), number: input.round, seats: seatResultsOf(input.seats) };
    return this.editor.change(input, call, (draft) => {
      draft.apply(addPlayedTable(draft.state, table));
      return changedTable(draft, table.id);
    });
  }

  remove(
    input: InputOf<typeof operations.tableDelete>,
    call: Call<Organiser>,
  ): Promise<ChangedTable> {
    return this.editor.change(input, call, async (draft) => {
      const table = await draft.currentTable(input);
      const { round } = tableOf(draft.state, table.id);
      draft.apply(removeTable(draft.state, roundOf(draft.state, round), table));
      return { ...showTable({ round, table }, namesById(draft.state)), ...(await draft.report()) };
    });
  }
}

async function changedTable(draft: TournamentDraft, tableId: string): Promise<ChangedTable> {
  return {
    ...showTable(tableOf(draft.state, tableId), namesById(draft.state)),
    ...(await draft.report()),
  };
}

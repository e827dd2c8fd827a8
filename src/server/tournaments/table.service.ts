import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import type { Game } from '../../core/kit/game.js';
import { Refusal } from '../../core/kit/refusal.js';
import { withGuests } from '../../core/tournaments/edits/entrant.edits.js';
import {
  addPlayedTable,
  setResult,
  typeResult,
} from '../../core/tournaments/edits/result.edits.js';
import { removeTable } from '../../core/tournaments/edits/round.edits.js';
import type { SeatResult } from '../../core/tournaments/model.js';
import {
  namesById,
  type TableState,
  type TournamentState,
  withTable,
} from '../../core/tournaments/state.js';
import type { Call, InputOf, OutputOf } from '../api/operation.js';
import { ApiError } from '../platform/errors.js';
import type * as operations from './api/table.operations.js';
import type { Organiser } from './api/tournament.inputs.js';
import { showTable } from './api/views.js';
import { mostSeatsOf } from './settings.js';
import { roundOf, tableOf, type TournamentRecord } from './storage/tournament-record.js';
import type { TournamentDraft } from './tournament-draft.js';
import { TournamentEditor } from './tournament-editor.js';

type OneTable = InputOf<typeof operations.tableResultClear>;
type ChangedTable = OutputOf<typeof operations.tableResultSet>;

@Injectable()
export class TableService {
  constructor(private readonly editor: TournamentEditor) {}

  setResult(
    input: InputOf<typeof operations.tableResultSet>,
    call: Call<Organiser>,
  ): Promise<ChangedTable> {
    return this.editor.change(input, call, async (draft) => {
      const table = await currentTable(draft, input);
      draft.apply(typeResult(draft.state, table, cardOf(input.seats, table.forfeitIds)));
      return changedTable(draft, table.id);
    });
  }

  clearResult(input: OneTable, call: Call<Organiser>): Promise<ChangedTable> {
    return this.editor.change(input, call, async (draft) => {
      const table = await currentTable(draft, input);
      draft.apply(setResult(draft.state, table, null));
      return changedTable(draft, table.id);
    });
  }

  openMatch(input: OneTable, call: Call<Organiser>): Promise<ChangedTable> {
    return this.editor.change(input, call, async (draft) => {
      const table = await currentTable(draft, input);
      draft.apply(openMatch(draft.game, draft.state, table));
      return changedTable(draft, table.id);
    });
  }

  create(
    input: InputOf<typeof operations.tableCreate>,
    call: Call<Organiser>,
  ): Promise<ChangedTable> {
    const table = { id: newId(), number: input.round, seats: cardOf(input.seats) };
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
      const table = await currentTable(draft, input);
      const { round } = tableOf(draft.state, table.id);
      draft.apply(removeTable(draft.state, roundOf(draft.state, round), table));
      return { ...showTable({ round, table }, namesById(draft.state)), ...(await draft.report()) };
    });
  }
}

/** With what its match has come to, which must not arrive later and undo the edit. */
async function currentTable(
  draft: TournamentDraft,
  { tableId, expectedVersion }: OneTable,
): Promise<TableState> {
  await draft.catchUp([tableOf(draft.state, tableId).table]);
  const { table } = tableOf(draft.state, tableId);
  if (expectedVersion === undefined || expectedVersion === table.version) return table;
  const detail = `table ${table.label} has changed: it is at version ${table.version}, not ${expectedVersion}`;
  throw new ApiError('STALE_SEQ', `expectedVersion: ${detail}`);
}

async function changedTable(draft: TournamentDraft, tableId: string): Promise<ChangedTable> {
  return {
    ...showTable(tableOf(draft.state, tableId), namesById(draft.state)),
    ...(await draft.report()),
  };
}

/** An empty line of one who gave up its seat is a forfeit. */
function cardOf(
  seats: operations.SeatResultInput[],
  forfeitIds: readonly string[] = [],
): SeatResult[] {
  return seats.map(({ entrantId, score = null, place = null, forfeit }) => {
    const isForfeit =
      forfeit ?? (score === null && place === null && forfeitIds.includes(entrantId));
    return { entrantId, score, place, ...(isForfeit && { forfeit: true }) };
  });
}

function openMatch(
  game: Game,
  record: TournamentRecord,
  table: TableState,
): TournamentState | Refusal {
  const refuse = (why: string): Refusal =>
    new Refusal(`table ${table.label} ${why}`, 'WRONG_STATUS');
  if (table.result) return refuse('already has a result');
  if (table.matchId && table.matchSeq === null)
    return refuse(`already has the match ${table.matchId}`);
  if (table.entrantIds.length > mostSeatsOf(game, record))
    return refuse('is too large for one match');
  return withTable(withGuests(record, table.entrantIds, newId), {
    ...table,
    matchId: newId(),
    matchSeq: null,
  });
}

import { useEffect, useState } from 'react';
import { RollbookError } from 'rollbook/client';
import { withoutPaths } from '../../staff/plain-error.js';
import type { Line } from '../../staff/typed-result.js';
import { connectionFault } from '../../ui/connection.js';
import { useEvent } from '../event-context.js';
import { hasResult } from '../terms.js';
import type { SeatedTable, Warning } from '../types.js';
import type { CardDraft } from './card-drafts.js';
import { linesOf, seatsFrom } from './card-lines.js';

const SET_RESULT = 'PUT /v1/tournaments/{tournamentId}/tables/{tableId}/result';

export interface Card {
  /** What has been typed and not saved. */
  draft?: CardDraft;
  lines: Line[];
  /** The table has changed since the typing began. */
  isOutdated: boolean;
  type: (lines: Line[]) => void;
  /** While the cursor is in the card, nobody else's result may appear under it. */
  setFocused: (isFocused: boolean) => void;
  discard: () => void;
  /** Takes the table as it now is, and keeps the scores of those who still sit at it. */
  rebase: () => void;
  /** Shows why, if the card cannot be sent. */
  isReady: () => boolean;
  /** Answers whether it is saved. With `isSure` it does not ask about its warnings. */
  save: (options?: { isSure?: boolean; overwrite?: boolean }) => Promise<boolean>;
}

const textOf = (lines: readonly Line[]): string =>
  JSON.stringify(lines.map(({ id, score, place }) => [id, score, place]));

export function useCard(table: SeatedTable): Card {
  const { api, tournamentId, rounds, drafts, tableChanged, reload } = useEvent();
  const [atFocus, setAtFocus] = useState<SeatedTable>();
  const draft = drafts.all[table.id];
  const basis = atFocus ?? table;
  const current: CardDraft = draft ?? {
    round: table.round,
    label: table.label,
    version: basis.version,
    lines: linesOf(basis),
  };
  const { lines } = current;

  const amend = (change: Partial<CardDraft>): void =>
    drafts.change(table.id, (old) => ({ ...(old ?? current), ...change }));
  const discard = (): void => {
    drafts.change(table.id, () => undefined);
    setAtFocus(undefined);
  };
  // Two people typed the same card, or a save got through although its answer was lost.
  const isStored =
    draft && draft.version !== table.version && textOf(lines) === textOf(linesOf(table));
  useEffect(() => (isStored ? discard() : undefined), [isStored]);

  const isReady = (): boolean => {
    try {
      seatsFrom(lines);
      return true;
    } catch (error) {
      amend({ failure: (error as Error).message });
      return false;
    }
  };

  const send = async (expectedVersion: number, isSure: boolean): Promise<boolean> => {
    const card = { tournamentId, tableId: table.id, seats: seatsFrom(lines), expectedVersion };
    if (!isSure) {
      const { warnings } = await api.request(SET_RESULT, { ...card, dryRun: true });
      const doubts = [...warnings, ...wrongRound(table, lines, rounds.at(-1)?.number)];
      if (doubts.length > 0) {
        amend({ doubts, isSending: false });
        return false;
      }
    }
    const { changes, warnings, ...saved } = await api.request(SET_RESULT, card);
    // A card that is merely next in the pile needs no account of changes.
    tableChanged(saved, hasResult(table) || changes.laterRounds.length > 0 ? changes : undefined);
    setAtFocus(undefined);
    // What was typed while it was on its way is a correction of it.
    drafts.change(table.id, (old) =>
      old && old.lines !== lines ? { ...old, version: saved.version, isSending: false } : undefined,
    );
    return true;
  };

  const save: Card['save'] = async ({ isSure = false, overwrite = false } = {}) => {
    if (current.isSending || !isReady()) return false;
    const version = overwrite ? table.version : current.version;
    amend({ version, failure: undefined, doubts: undefined, isSending: version === table.version });
    if (version !== table.version) return false;
    try {
      return await send(version, isSure);
    } catch (error) {
      if (isStale(error)) reload();
      amend({ failure: whyNotSaved(error, lines), isSending: false });
      return false;
    }
  };

  const typedFor = (line: Line): Line => ({ ...line, ...lines.find(({ id }) => id === line.id) });
  return {
    ...{ draft, lines, discard, isReady, save },
    isOutdated: current.version !== table.version && !current.isSending,
    type: (typed) => amend({ lines: typed, failure: undefined, doubts: undefined }),
    setFocused: (isFocused) => setAtFocus((old) => (isFocused ? (old ?? table) : undefined)),
    rebase: () =>
      amend({ version: table.version, lines: linesOf(table).map(typedFor), failure: undefined }),
  };
}

function isStale(error: unknown): boolean {
  return error instanceof RollbookError && error.code === 'STALE_SEQ';
}

function whyNotSaved(error: unknown, lines: readonly Line[]): string {
  if (isStale(error)) return 'Somebody else changed this table first.';
  const fault = connectionFault(error);
  if (fault)
    return `${fault} This card is kept in this tab: save it again when the connection is back.`;
  const names = lines.map(({ name }) => name);
  return withoutPaths(error instanceof RollbookError ? error.detail : String(error), names);
}

/** A page stays on its round, so the next round's card could be typed over an old one. */
function wrongRound(table: SeatedTable, lines: readonly Line[], latest = 0): Warning[] {
  const isAllNew = linesOf(table).every(({ score }, seat) => score !== lines[seat]?.score);
  if (table.round >= latest || !hasResult(table) || !isAllNew) return [];
  const detail = `This replaces every score of a card in round ${table.round}, and round ${latest} has been seated.`;
  return [{ code: 'UNLIKELY_SCORE', detail, entrantIds: [], tableSize: null }];
}

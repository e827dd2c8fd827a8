// Cards that have been typed and not saved. They outlast a change of tab or round, and a reload.
import { useEffect, useState } from 'react';
import type { Line } from '../../staff/typed-result.js';
import type { Warning } from '../types.js';

export interface CardDraft {
  round: number;
  label: string;
  /** The table's version when the typing began. */
  version: number;
  lines: Line[];
  /** Why its last save failed. */
  failure?: string;
  /** What its typist is asked before it is saved. */
  doubts?: Warning[];
  isSending?: boolean;
}

export interface CardDrafts {
  /** By table id. */
  all: Record<string, CardDraft>;
  /** Undefined discards the draft. */
  change: (tableId: string, next: (old?: CardDraft) => CardDraft | undefined) => void;
}

/** Each browser tab has its own, so that two never mix their typing. */
export function useCardDrafts(tournamentId: string): CardDrafts {
  const slot = `rollbook/cards/${tournamentId}`;
  const [all, setAll] = useState(
    () => JSON.parse(sessionStorage.getItem(slot) ?? '{}') as CardDrafts['all'],
  );
  useEffect(() => {
    const text = JSON.stringify(all, (key, value: unknown) =>
      key === 'isSending' ? undefined : value,
    );
    if (text === '{}') sessionStorage.removeItem(slot);
    else sessionStorage.setItem(slot, text);
  }, [slot, all]);

  const change: CardDrafts['change'] = (tableId, next) =>
    setAll(({ [tableId]: old, ...others }) => {
      const draft = next(old);
      return draft ? { ...others, [tableId]: draft } : others;
    });
  return { all, change };
}

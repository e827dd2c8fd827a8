import { readEvidence } from 'rollbook/client';
import type { Saved } from '../../src/core/verify/verify-saved.js';

/** What the play page has kept in this browser, by match. */
export type Held = Map<string, Required<Pick<Saved, 'receipts' | 'seeds' | 'refusedSeeds'>>>;

const EVIDENCE_KEY = /^rollbook\/([0-9a-f-]{36})\//;

export async function heldEvidence(): Promise<Held> {
  const held: Held = new Map();
  for (const key of Object.keys(localStorage)) {
    const matchId = EVIDENCE_KEY.exec(key)?.[1];
    if (!matchId) continue;
    // One browser may have watched a match, and then played in it.
    const [own, other] = [await readEvidence(localStorage, key), held.get(matchId)];
    held.set(matchId, {
      receipts: own.receipts.concat(other?.receipts ?? []),
      seeds: own.seeds.concat(other?.seeds ?? []),
      refusedSeeds: own.refusedSeeds.concat(other?.refusedSeeds ?? []),
    });
  }
  return held;
}

import { spell } from '../../core/kit/faces.js';
import { diceSchemeOf } from '../../core/log/dice-scheme.js';
import type { Roll } from '../../core/log/entry.shapes.js';
import { printable } from '../../core/log/printable.js';
import type { Claim } from '../../core/log/receipt.js';
import type { MatchState } from '../../core/play/match.js';
import { type Fault, faultInWords } from '../../core/verify/fault.js';
import { noteInWords } from '../../core/verify/remarks.js';
import { checkSavedClaim } from '../../core/verify/verify-receipts.js';
import { notFound } from '../platform/errors.js';
import { CaseFile, type Target } from './case-file.js';
import type { Evidence } from './dispute.shapes.js';
import { rollChance } from './roll-chance.js';
import type { Outcome } from './stored-dispute.js';
import { type LogSource, storedMatches, verifyStoredLog } from './stored-log.js';

const LONGEST_TEXT = 500;
/** More than any game rolls at once. */
const MOST_DICE = 32;

export interface Finding extends Target {
  /** Whether the log has the entry that was asked about. */
  isFound: boolean;
  evidence: Evidence;
  /** What holds for every dispute over this match, if its log is at fault. */
  ofBadLog: Outcome | undefined;
}

/** Verifies the whole stored log, and reports on the disputed entry. `receipt` must be genuine. */
export async function examine(
  source: LogSource,
  matchId: string,
  target: Target,
  receipt?: Claim,
): Promise<Finding> {
  const checkedAt = new Date().toISOString();
  const [stored] = await storedMatches(source.db, matchId, 1);
  if (stored?.id !== matchId) throw notFound('match', matchId);
  const file = new CaseFile(target, receipt);
  const { match, fault: logFault } = await verifyStoredLog(source, stored, file.add.bind(file));

  const { seq, entry, step, remarks, hashAtReceipt } = file;
  const contradicted = receipt !== undefined && receipt.hash !== hashAtReceipt;
  const fault = logFault ?? (receipt && checkSavedClaim(receipt, hashAtReceipt));
  const roll = entry?.type === 'move' ? entry.roll : undefined;
  const recomputed = step ? step.recomputedDice : roll && match && diceByLink(match, roll);
  const evidence: Evidence = {
    valid: !fault,
    outcome: contradicted ? 'INVALID' : (fault?.outcome ?? 'VALID'),
    summary: fault ? badLogInWords(file, fault, contradicted) : goodEntryInWords(file, roll),
    seat: entry && 'seat' in entry ? entry.seat : null,
    recordedDice: roll?.dice ?? null,
    recomputedDice: recomputed ? [...recomputed] : null,
    scoresBefore: step ? [...step.scoresBefore] : null,
    scoresAfter: step ? [...step.scoresAfter] : null,
    warnings: [
      ...(match ? remarks.warnings(match, !logFault) : []).map(({ message }) => message),
      ...remarks.notes.map(noteInWords),
    ].map(shown),
    fault: fault ? presented(fault) : null,
    savedReceipt: receipt ? { seq: receipt.seq, contradicted } : null,
    signatures: match?.seats.map((seat) => remarks.signaturesOf(seat)) ?? [],
    chance: chanceOf(file, source),
    nearby: seq === null ? [] : file.nearby,
    checkedAt,
  };
  const ofBadLog = logFault && {
    valid: false,
    outcome: logFault.outcome,
    summary: badLogInWords(file, logFault, false),
    fault: presented(logFault),
    checkedAt,
  };
  return { seq, roll: roll?.n ?? target.roll, isFound: entry !== undefined, evidence, ofBadLog };
}

/** Past a fault there is no replay, but a link that leads back to the commitment still gives dice. */
function diceByLink({ id, mix, setup }: MatchState, roll: Roll): number[] | undefined {
  const { n, link, dice, witnesses } = roll;
  if (mix === null || link === undefined || n < 1 || n > setup.rollLimit) return undefined;
  const scheme = diceSchemeOf(setup);
  const leadsBack = (from: string | undefined, commitment: string | null): boolean => {
    let earlier = from;
    for (let at = n; at > 0 && earlier; at--) earlier = scheme.linkBefore(id, at, earlier);
    return earlier === commitment;
  };
  const areWitnessesTrue =
    witnesses?.length === setup.witnesses?.length &&
    (setup.witnesses ?? []).every(({ commitment }, at) =>
      leadsBack(witnesses?.[at]?.link, commitment),
    );
  if (!leadsBack(link, setup.commitment) || !areWitnessesTrue) return undefined;
  return scheme.draw(mix, { n, link, witnesses }, Math.min(dice.length, MOST_DICE));
}

function chanceOf({ step }: CaseFile, { findGame }: LogSource): Evidence['chance'] {
  const position = step?.before?.position;
  if (!position || step.entry.type !== 'move' || step.entry.move !== 'roll') return null;
  const dice = step.recomputedDice ?? step.entry.roll?.dice ?? [];
  const game = findGame(step.after.setup.game, step.after.setup.rulesVersion);
  return game ? rollChance(game, position, step.entry, dice) : null;
}

function goodEntryInWords({ seq, rolls }: CaseFile, roll: Roll | undefined): string {
  if (!roll) {
    const where = rolls.where(seq ?? 0);
    return `What happened ${where} follows the rules, and the whole log verifies.`;
  }
  const subject = `Roll ${roll.n} (${spell(roll.dice) || 'no dice'})`;
  return roll.link
    ? `${subject} is the roll that was fixed before play began, and the whole log verifies.`
    : `${subject} was scored by the rules, but it was thrown by hand, so the log cannot show how it fell.`;
}

function badLogInWords({ rolls }: CaseFile, fault: Fault, contradicted: boolean): string {
  const { outcome, check, seq, message } = fault;
  const finding = outcome === 'INVALID' ? 'does not verify' : 'could not be checked';
  const receipt = contradicted && check !== 'SAVED' ? ' and contradicts the saved receipt' : '';
  const where = seq === null ? '' : `${rolls.where(seq)}, `;
  return `The stored log ${finding}${receipt}: ${where}${shown(message)}.`;
}

function presented(fault: Fault): Evidence['fault'] {
  const { check, seq, field, expected, recorded } = fault;
  const asJson = (value: unknown): string | null =>
    value === null ? null : shown(JSON.stringify(value));
  return {
    check,
    seq,
    field: field && shown(field),
    message: shown(faultInWords(fault)),
    expected: typeof expected === 'string' ? shown(expected) : asJson(expected),
    recorded: asJson(recorded),
  };
}

/** A tampered row can put any text, of any length, into a fault. */
function shown(text: string): string {
  return printable(text, LONGEST_TEXT);
}

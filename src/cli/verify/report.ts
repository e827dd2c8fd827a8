// The verifier's findings, for someone who is not a programmer.
import { spell } from '../../core/kit/faces.js';
import { printable } from '../../core/log/printable.js';
import type { MatchStatus } from '../../core/play/match.js';
import type { Fault } from '../../core/verify/fault.js';
import { noteInWords } from '../../core/verify/remarks.js';
import type { Proof } from '../../core/verify/tournament-proof.js';
import type { Outcome, Verification, VerifiedMatch } from '../../core/verify/verify.js';
import { signaturesInWords } from '../../core/verify/verify-signature.js';
import { counted, section, table } from '../text.js';
import { describeWitnesses } from './witness-report.js';

const HEADLINES: Record<Outcome, string> = {
  VALID: 'VERIFIED',
  INVALID: 'FAILED',
  UNREADABLE: 'COULD NOT BE CHECKED',
};
export const SLIPPED = 'CHECK WHAT YOU SAVED';
const STATUSES: Record<MatchStatus, string> = {
  LOBBY: 'not started',
  PLAYING: 'still in play',
  FINISHED: 'finished',
  VOID: 'void',
};
const NOT_PROVEN_THOUGH_WITNESSED =
  'A log cannot show who pressed the button. The operator knew the dice to come only if every witness was helping it.';
const NOT_PROVEN =
  'A log cannot show who pressed the button, or that the operator told nobody the dice to come.';
const LONGEST_VALUE = 300;
export const LONGEST_NAME = 40;

export function describeVerification(file: string, found: Verification): string {
  const { outcome, summary, nextStep, fault, slips, match, lastSeed, notes, warnings } = found;
  const hasSlipped = match !== null && slips.length > 0;
  const lines = [
    hasSlipped ? titled(SLIPPED, file, summary) : headline(file, outcome, summary),
    nextStep ?? [],
    fault ? describeFault(fault) : [],
  ];
  // The scores of a log that failed are not to be quoted, so they are not shown.
  if (match && (!fault || hasSlipped)) {
    lines.push(
      describeMatch(match),
      section('What was checked', checksPassed(match, found)),
      describeWitnesses(found),
      section('Who could have chosen the dice', lastSeed ? [lastSeed.message] : []),
      section('Who signed their moves', describeSignatures(match)),
      section('What happened besides play', notes.map(noteInWords)),
      section('Keep in mind', [...warnings.map(({ message }) => message), notProvenBy([found])]),
    );
  }
  return `${lines.flat().join('\n')}\n`;
}

export function notProvenBy(matches: readonly Verification[]): string {
  const areWitnessed = matches.every(({ witnesses }) => witnesses.length > 0);
  return areWitnessed ? NOT_PROVEN_THOUGH_WITNESSED : NOT_PROVEN;
}

export function headline(subject: string, outcome: Outcome, summary: string): string[] {
  return titled(HEADLINES[outcome], subject, summary);
}

export function titled(title: string, subject: string, summary: string): string[] {
  return [`${title}: ${printable(subject)}`, printable(summary, 2 * LONGEST_VALUE)];
}

export function describeTotals(reports: { outcome: Outcome; proof?: Proof | null }[]): string {
  const count = (wanted: Outcome): number =>
    reports.filter(({ outcome }) => outcome === wanted).length;
  const unproven = reports.filter(
    ({ outcome, proof }) => outcome === 'VALID' && proof && proof !== 'MATCHES',
  ).length;
  const consistent = unproven > 0 ? ` ${unproven} consistent but not proven,` : '';
  return `${counted(reports.length, 'file')}: ${count('VALID') - unproven} verified,${consistent} ${count('INVALID')} failed, ${count('UNREADABLE')} could not be checked.`;
}

export function describeFault({ field, expected, recorded }: Fault): string[] {
  if (expected === null && recorded === null) return [];
  const show = (value: unknown): string => {
    if (value === null) return 'nothing';
    const isDice = field === 'roll.dice' && Array.isArray(value) && value.every(Number.isInteger);
    return printable(isDice ? spell(value as number[]) : JSON.stringify(value), LONGEST_VALUE);
  };
  return [
    'Details',
    ...(field ? [`  Field:     ${printable(field, LONGEST_VALUE)}`] : []),
    `  Expected:  ${typeof expected === 'string' ? printable(expected, LONGEST_VALUE) : show(expected)}`,
    `  Recorded:  ${show(recorded)}`,
  ];
}

function describeMatch({ id, gameName, status, amended, seats }: VerifiedMatch): string[] {
  const rows = seats.map(({ seat, name, player, bot, score, place, asPlayed }) => [
    String(seat),
    String(place ?? '-'),
    score.toLocaleString('en'),
    printable(name ?? player, LONGEST_NAME) +
      (bot ? ' (bot)' : '') +
      (asPlayed
        ? ` (amended from ${asPlayed.score.toLocaleString('en')}, place ${asPlayed.place ?? '-'})`
        : ''),
  ]);
  const title = `Match ${id} of ${gameName}, ${STATUSES[status]}${amended ? ', and amended by a referee' : ''}`;
  return ['', title, ...table(['Seat', 'Place', 'Score', 'Player'], rows)];
}

/** Nothing for a match in which nobody gave a key. */
function describeSignatures({ seats }: VerifiedMatch): string[] {
  if (seats.every(({ signatures }) => signatures.key === null)) return [];
  const lines = seats
    .filter(({ bot }) => bot === null)
    .map(({ name, player, signatures }) => {
      const key = signatures.key === null ? '' : `, with the key ${signatures.key}`;
      return `${printable(name ?? player, LONGEST_NAME)} ${signaturesInWords(signatures)}${key}.`;
    });
  return [...lines, 'Only a player can vouch that a key is theirs.'];
}

function checksPassed(
  match: VerifiedMatch,
  { signedBy, confirmed, witnesses }: Verification,
): string[] {
  const fixed =
    witnesses.length > 0
      ? 'the commitments of the server and each witness,'
      : "the server's commitment";
  const seeded = match.seats.filter((seat) => seat.seeded).length;
  const hasServerRolls = match.diceSource === 'SERVER' && match.rolls > 0;
  return [
    `The log has ${counted(match.entries, 'entry', 'entries')} in an unbroken chain, signed with the key ${signedBy}.`,
    hasServerRolls &&
      `${counted(match.rolls, 'roll')} came out the same when worked out again from ${fixed} and ${counted(seeded, 'seed')} from the players.`,
    'Every move was legal and made in turn, every score is right, and no clock ran out early.',
    confirmed?.receipts && `The log agrees with ${counted(confirmed.receipts, 'saved receipt')}.`,
    confirmed?.commitment && 'The commitment is the one that you saved.',
    confirmed?.seed && 'Your seed is in the log.',
  ].filter((line) => typeof line === 'string');
}

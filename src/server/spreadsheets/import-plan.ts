import { groupBy } from '../../core/tournaments/collections.js';
import { MAX_ROUNDS } from '../../core/tournaments/limits.js';
import {
  isPlayedOnline,
  type RoundState,
  type TournamentState,
} from '../../core/tournaments/state.js';
import { badRows, type FileRefusal, isRefusal, unreadable } from './file-refusal.js';
import { importEntrants } from './import-entrants.js';
import { RoundImporter } from './import-round.js';
import type { FileRound, ResultsFile } from './results-file.js';

export interface ImportPlan {
  /** The tournament with the file applied. */
  readonly after: TournamentState;
  readonly notes: readonly string[];
}

/** What a file makes of a tournament, or every row that does not fit it. */
export function planImport(
  target: TournamentState,
  file: ResultsFile,
  newId: () => string,
): ImportPlan | FileRefusal {
  const { rules } = target;
  // An empty tournament has no names to check against, and this is how an export is restored.
  const mayEnter =
    rules.format === 'OPEN' || (target.entrants.length === 0 && !isPlayedOnline(target));
  const roster = importEntrants(target.entrants, file, mayEnter ? newId : undefined);
  if (isRefusal(roster)) return roster;

  const byes = file.marks.filter(({ mark }) => mark === 'bye');
  const given = [...file.tables, ...byes].map(({ round }) => round);
  const numberOf = roundNumbering(target.rounds, given);
  if (isRefusal(numberOf)) return numberOf;
  const tablesIn = groupBy(file.tables, ({ round }) => numberOf(round));
  const byesIn = groupBy(byes, ({ round }) => numberOf(round));

  const rounds = new Map(target.rounds.map((round) => [round.number, round]));
  const importer = new RoundImporter(rules, roster, file.shape === 'WIDE', newId);
  for (const number of [...new Set(given.map(numberOf))].sort((a, b) => a - b)) {
    const [tables, ownByes] = [tablesIn.get(number) ?? [], byesIn.get(number) ?? []];
    const round = rounds.get(number) ?? { number, isFinal: false, tables: [], byes: [] };
    const merged = importer.merge(round, tables, ownByes);
    const obstacle = obstacleTo(target, rounds, merged);
    if (obstacle) importer.fault([...tables.flatMap(({ seats }) => seats), ...ownByes], obstacle);
    rounds.set(number, merged);
  }
  if (importer.faults.length > 0) return badRows(importer.faults);

  const inOrder = [...rounds.values()].sort((a, b) => a.number - b.number);
  const after = { ...target, entrants: roster.entrants, rounds: inOrder };
  return { after, notes: [...file.notes, ...importer.notes] };
}

/** A file without rounds is round 1, and a "Final" without a number follows all other rounds. */
function roundNumbering(
  stored: readonly RoundState[],
  given: readonly FileRound[],
): ((round: FileRound) => number) | FileRefusal {
  const isUnnumbered = given.some(({ number, isFinal }) => number === null && !isFinal);
  if (isUnnumbered && stored.some(({ number }) => number > 1)) {
    return unreadable('The tournament is past its first round, so the file needs a Round column.');
  }
  const rounds = [...stored, ...given];
  const last = rounds.reduce((most, { number }) => Math.max(most, number ?? 0), +isUnnumbered);
  const final = stored.findLast(({ isFinal }) => isFinal)?.number ?? last + 1;
  return ({ number, isFinal }) => number ?? (isFinal ? final : 1);
}

function obstacleTo(
  target: TournamentState,
  rounds: ReadonlyMap<number, RoundState>,
  { number, tables }: RoundState,
): string | undefined {
  if (number > MAX_ROUNDS) return `There is no round after ${MAX_ROUNDS.toLocaleString('en')}.`;
  if (target.rules.format === 'OPEN') return undefined;
  if (isPlayedOnline(target) && rounds.get(number)?.tables.length !== tables.length) {
    return `Round ${number} is not seated like this, and with server dice a file cannot seat it.`;
  }
  if (number > 1 && !rounds.has(number - 1)) {
    return `Round ${number} cannot come before there is a round ${number - 1}.`;
  }
  return undefined;
}

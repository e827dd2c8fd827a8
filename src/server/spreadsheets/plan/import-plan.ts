import { groupBy } from '../../../core/tournaments/collections.js';
import { MAX_ROUNDS } from '../../../core/tournaments/limits.js';
import {
  isPlayedOnline,
  type RoundState,
  type TournamentState,
} from '../../../core/tournaments/state.js';
import type { Warning } from '../../../core/tournaments/warnings.shapes.js';
import { badRows, type FileRefusal, isRefusal } from '../file-refusal.js';
import { withFinals } from '../reading/final-tables.js';
import { type ResultsFile, seatsAt } from '../results-file.js';
import { listed, note, quoted } from '../wording.js';
import { doubtFinal } from './final-doubt.js';
import { changeOf } from './import-change.js';
import { bonusWarnings, importEntrants, markedNamesakes } from './import-entrants.js';
import { RoundImporter } from './import-round.js';
import { importWarnings } from './import-warnings.js';
import { roundNumbering } from './round-numbers.js';

export interface ImportPlan {
  /** The tournament with the file applied. */
  readonly after: TournamentState;
  readonly notes: readonly string[];
  readonly warnings: readonly Warning[];
}

/** What a file makes of a tournament, or every row that does not fit it. */
export function planImport(...input: Parameters<typeof planInSteps>): ImportPlan | FileRefusal {
  const steps = planInSteps(...input);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** The same, but it yields wherever its caller may turn to other work. */
export function* planInSteps(
  target: TournamentState,
  file: ResultsFile,
  newId: () => string,
): Generator<void, ImportPlan | FileRefusal> {
  const { rules } = target;
  // An empty tournament has no names to check against, and this is how an export is restored.
  const mayEnter =
    rules.format === 'OPEN' || (target.entrants.length === 0 && !isPlayedOnline(target));
  const roster = yield* importEntrants(target.entrants, file, newId, mayEnter);
  if (isRefusal(roster)) return roster;
  yield;

  const numberOf = roundNumbering(target.rounds, file, roster);
  if (isRefusal(numberOf)) return numberOf;
  const byes = file.entrantRows.filter(({ kind }) => kind === 'bye');
  const tablesIn = groupBy(file.tables, ({ round }) => numberOf(round));
  const byesIn = groupBy(byes, ({ round }) => (round ? numberOf(round) : 1));

  const rounds = new Map(target.rounds.map((round) => [round.number, round]));
  const importer = new RoundImporter(rules, roster, newId, file.isUnlabelled);
  for (const number of [...new Set([...tablesIn.keys(), ...byesIn.keys()])].sort((a, b) => a - b)) {
    const [tables, ownByes] = [tablesIn.get(number) ?? [], byesIn.get(number) ?? []];
    const round = rounds.get(number) ?? { number, isFinal: false, tables: [], byes: [] };
    const merged = importer.merge(round, tables, ownByes);
    const obstacle = obstacleTo(target, rounds, merged);
    if (obstacle) importer.fault([...seatsAt(tables), ...ownByes], obstacle);
    rounds.set(number, merged);
    yield;
  }
  if (importer.faults.length > 0) return badRows(importer.faults);

  const inOrder = [...rounds.values()].sort((a, b) => a.number - b.number);
  const after = { ...target, entrants: roster.entrants, rounds: inOrder };
  if (file.mayHaveFinal) {
    const asFinal = { ...file, tables: withFinals(file.tables), mayHaveFinal: false };
    const other = yield* planInSteps(target, asFinal, newId);
    const doubt = isRefusal(other) ? undefined : yield* doubtFinal(file, [after, other.after]);
    if (doubt) return doubt;
  }
  const numbered = file.namedRounds.map(
    (name) => `${quoted(name)} is round ${numberOf({ number: null, isFinal: false, name })}`,
  );
  return {
    after,
    notes: [
      ...file.notes,
      ...(numbered.length > 0 ? [`${listed(numbered)}.`] : []),
      ...importer.notes,
      ...note(
        "These are entered as new, though only a mark sets them apart from another entrant's name:",
        markedNamesakes(target.entrants, roster).map(quoted),
      ),
    ],
    warnings: [
      ...file.warnings,
      ...importWarnings(changeOf(target, after, importer.mentioned), file),
      ...bonusWarnings(target.entrants, file, roster),
    ],
  };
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

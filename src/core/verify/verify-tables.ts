// Holds a tournament's tables against its entrants, and against the matches played at them.
import { type Difference, differences, isSame, whyUnloggable } from '../log/json.js';
import { hasEnded } from '../play/match.js';
import { optionsAtTable } from '../play/setup.js';
import { optionsInForce } from '../play/versions.js';
import { MAX_ENTRANTS, MAX_SEATS_IN_ALL } from '../tournaments/limits.js';
import { type MatchReading, resultAsPlayed, resultFrom } from '../tournaments/match-reading.js';
import { entrantIdsOf, hasForfeit } from '../tournaments/model.js';
import type { TournamentExport } from '../tournaments/tournament-export.shapes.js';
import { type Fault, invalid, unreadable } from './fault.js';
import type { FindGame } from './log-verifier.js';

export type Unsigned = Omit<TournamentExport, 'matches' | 'keys' | 'signature'>;
type ExportedTable = Unsigned['rounds'][number]['tables'][number];

const isRepetitive = (ids: readonly unknown[]): boolean => new Set(ids).size < ids.length;
const repeatedIn = (ids: readonly string[]): string | undefined =>
  ids.toSorted().find((id, at, sorted) => id === sorted[at + 1]);
const nameOf = (round: number, { label }: ExportedTable): string =>
  `round ${round}, table ${label}`;

export function isFromMatch({ resultSource }: ExportedTable): boolean {
  return resultSource === 'MATCH' || resultSource === 'RULING';
}

/** The label alone is not believed: it takes a table at which nobody had an opponent. */
export function isWalkover({ resultSource, result }: ExportedTable): boolean {
  const players = result?.filter(({ forfeit }) => !forfeit);
  return resultSource === 'WALKOVER' && players !== undefined && players.length <= 1;
}

/** That the tournament hangs together, which the standings take for granted. */
export function checkEntrants({ entrants, rounds, rules }: Unsigned): Fault | undefined {
  const seated = rounds.flatMap(entrantIdsOf);
  if (entrants.length > MAX_ENTRANTS || seated.length > MAX_SEATS_IN_ALL) {
    return unreadable(null, 'the tournament is larger than any that this release runs');
  }
  const fault = (message: string): Fault => invalid('SEATING', null, message);
  const known = new Set(entrants.map(({ id }) => id));
  if (known.size < entrants.length) return fault('an entrant is listed twice');
  if (!seated.every((id) => known.has(id)))
    return fault('someone has a seat or a bye but is no entrant');
  if (rounds.some(({ number }, at) => number <= (rounds[at - 1]?.number ?? 0))) {
    return fault('a round is repeated or out of order');
  }
  for (const round of rounds) {
    const { number, tables, byes } = round;
    // Only an open tournament lets someone play at several tables of a round, or play and have a bye.
    const twice = repeatedIn(rules.format === 'OPEN' ? byes : entrantIdsOf(round));
    if (twice !== undefined) {
      const name = entrants.find(({ id }) => id === twice)?.name;
      return fault(`in round ${number}, ${name} has more than one seat or bye`);
    }
    for (const table of tables) {
      const { entrantIds, result } = table;
      const scored = result?.map(({ entrantId }) => entrantId) ?? entrantIds;
      if (isRepetitive(entrantIds) || differences(entrantIds.toSorted(), scored.toSorted())[0]) {
        return fault(`at ${nameOf(number, table)}, each entrant must have one seat and one result`);
      }
    }
  }
  const matchIds = rounds.flatMap(({ tables }) => tables.flatMap(({ matchId }) => matchId ?? []));
  return isRepetitive(matchIds) ? fault('one match counts at two tables') : undefined;
}

export function checkTables(
  file: Unsigned,
  matches: ReadonlyMap<string, MatchReading>,
  findGame: FindGame,
): { fault?: Fault; notes: string[] } {
  const entrantOf = new Map(file.entrants.map(({ id, playerId }) => [playerId, id]));
  const unclaimed = new Set(matches.keys());
  const notes: string[] = [];
  for (const { number, tables } of file.rounds) {
    for (const table of tables) {
      const match = matches.get(table.matchId ?? '');
      const fault = match
        ? checkTable(file, table, match, entrantOf, findGame)
        : checkUnplayed(table);
      const where = nameOf(number, table);
      if (fault) return { fault: { ...fault, message: `at ${where}, ${fault.message}` }, notes };
      const note = match && noteOn(table, match, entrantOf);
      if (note) notes.push(`At ${where}, ${note}.`);
      unclaimed.delete(table.matchId ?? '');
    }
  }
  return { notes: [...notes, ...[...unclaimed].map((id) => `Match ${id} counts at no table.`)] };
}

type EntrantOf = ReadonlyMap<string | null, string>;

function checkUnplayed(table: ExportedTable): Fault | undefined {
  if (table.matchId === null && !(table.result && isFromMatch(table))) return undefined;
  return invalid('CHAIN', null, 'the match is missing from the export');
}

function checkTable(
  file: Unsigned,
  table: ExportedTable,
  match: MatchReading,
  entrantOf: EntrantOf,
  findGame: FindGame,
): Fault | undefined {
  const { tournament, table: tableId, game, diceSource, players, rulesVersion } = match.state.setup;
  const rules = findGame(game, rulesVersion);
  const options = optionsInForce(rules, match.state.setup.options);
  // A tournament may be older than an option, which its later tables then have at its default.
  const defaults = optionsInForce(rules, rules?.shapes.options.parse({}) ?? {});
  const claimed = whyUnloggable(file.options) ?? {
    ...defaults,
    ...optionsAtTable(rules, file.options, table.entrantIds.length),
  };
  // An entrant who was merged or erased has lost its player, so only a known player is held to a seat.
  const entrantIds = players?.map(
    (player, seat) => entrantOf.get(player) ?? table.entrantIds[seat],
  );
  const [foreign] = differences(
    { tournament, table: tableId, game, diceSource, options, entrantIds },
    {
      tournament: file.id,
      table: table.id,
      game: file.game,
      diceSource: file.diceSource,
      options: claimed,
      entrantIds: table.entrantIds,
    },
  );
  if (foreign)
    return invalid('SEATING', null, 'the match was not played as the table says', foreign);
  const wrong = isFromMatch(table) && departure(table, match);
  return wrong ? invalid('RULES', null, "the result is not the match's", wrong) : undefined;
}

/** The first way in which the table's result is not what the server would take from the match. */
function departure(table: ExportedTable, match: MatchReading): Difference | undefined {
  if (isSame(inSeatOrder(table), resultAsPlayed(table, match.state))) return undefined;
  return differences(resultFrom(table, match), inSeatOrder(table), 'result')[0];
}

function inSeatOrder({ entrantIds, result }: ExportedTable): ExportedTable['result'] {
  return (
    result?.toSorted((a, b) => entrantIds.indexOf(a.entrantId) - entrantIds.indexOf(b.entrantId)) ??
    null
  );
}

function noteOn(
  table: ExportedTable,
  match: MatchReading,
  entrantOf: EntrantOf,
): string | undefined {
  if (departure(table, match)) {
    if (!table.result) return 'the match has a result that does not count';
    if (isWalkover(table)) return "a walkover counts, and it is not the match's result";
    if (table.isReported) return "the players' card counts, and it is not the match's result";
    if (!hasEnded(match.state)) return 'the organiser gave a result before the match had ended';
    return "the organiser's result counts, and it is not the match's";
  }
  if (
    table.result &&
    !isSame(inSeatOrder(table), resultFrom({ ...table, forfeitIds: [] }, match))
  ) {
    return hasForfeit(table)
      ? 'the organiser made a forfeit of a player who had taken part'
      : 'a player who never took part was not made to forfeit';
  }
  const isKnown = match.state.setup.players?.every((player) => entrantOf.has(player));
  return isKnown
    ? undefined
    : "a player of the match is no longer any entrant's, as after a merge or an erasure";
}

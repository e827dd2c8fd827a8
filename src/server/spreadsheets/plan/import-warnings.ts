// What an import does that its sender may not have meant.
import type { TableInRound, TableState } from '../../../core/tournaments/state.js';
import { type Warning, warning } from '../../../core/tournaments/warnings.shapes.js';
import { isLargeScore } from '../numbers.js';
import type { ResultsFile } from '../results-file.js';
import { countedTwice } from './counted-twice.js';
import { type Change, isMostOf, where } from './import-change.js';

const MOST_OF_A_KIND = 10;

export function importWarnings(change: Change, file: ResultsFile): Warning[] {
  const replaced = [...change.changed].flatMap((now) => replacementOf(now, change) ?? []);
  return [
    ...capped('TABLE_REPLACED', replaced),
    ...capped('COUNTED_TWICE', countedTwice(change)),
    ...capped('TABLE_KEPT', keptTables(change, file)),
  ];
}

/** A file that corrects its own earlier scores keeps the players and most of those, and needs no warning. */
function replacementOf(now: TableInRound, { earlier, who }: Change): string | undefined {
  const was = earlier.get(now.table.id)?.table;
  if (!was) return undefined;
  const { entrantIds, result } = now.table;
  if (!was.result) {
    if (!areExchanged(was.entrantIds, entrantIds)) return undefined;
    return `${where(now)} is seated with ${who(was.entrantIds)}. The file has ${who(entrantIds)} there.`;
  }
  if (was.entrantIds !== entrantIds && !isJoinedByOthers(was, now.table)) {
    return `${where(now)} has a result for ${who(was.entrantIds)}. The file replaces it with one for ${who(entrantIds)}.`;
  }
  const overruled = was.resultSource === 'IMPORT' ? [] : overruledAt(was, now.table);
  if (overruled.length > 0) {
    return `${where(now)} has a result that came from no file, and this one changes it for ${who(overruled)}. Is the file up to date?`;
  }
  if (areTwoScoresSwapped(was, now.table)) return undefined;
  const seats = was.result.length;
  const { length: differing } = was.result.filter(
    ({ entrantId, score }, seat) =>
      result?.[seat]?.entrantId === entrantId && score !== null && result[seat].score !== score,
  );
  if (differing < seats && !isMostOf(differing, seats)) return undefined;
  const which = differing < seats ? `${differing} of the ${seats} scores` : 'every score';
  return `${where(now)} has a result already, and the file replaces ${which} in it. Is it another week's?`;
}

/** One who only joins, or only stays away, takes nobody's seat. */
function areExchanged(seated: readonly string[], now: readonly string[]): boolean {
  if (seated === now) return false;
  const { size } = new Set([...seated, ...now]);
  return size > seated.length && size > now.length;
}

/** Those whose score, place or forfeit would be lost. */
function overruledAt(was: TableState, now: TableState): string[] {
  const seats = new Map(now.result?.map((seat) => [seat.entrantId, seat]));
  return (was.result ?? []).flatMap(({ entrantId, score, place, forfeit }) => {
    const seat = seats.get(entrantId);
    const isKept =
      (score === null || score === seat?.score) &&
      (place === null || place === seat?.place) &&
      !forfeit === !seat?.forfeit;
    return isKept ? [] : entrantId;
  });
}

/** A pair's were typed the wrong way round. Among more, one column may have been sorted alone. */
function areTwoScoresSwapped(was: TableState, now: TableState): boolean {
  const scoresAt = ({ result }: TableState): (number | null)[] =>
    result?.map(({ score }) => score) ?? [];
  const scores = scoresAt(was);
  // Small scores are the same in any week.
  return (
    scores.length === 2 &&
    scores.some(isLargeScore) &&
    scores.join() === scoresAt(now).reverse().join()
  );
}

/** A latecomer's score is added, and nothing is lost. */
function isJoinedByOthers(was: TableState, now: TableState): boolean {
  const seats = new Map(now.result?.map((seat) => [seat.entrantId, seat]));
  return (
    was.result?.every(({ entrantId, score }) => seats.get(entrantId)?.score === score) ?? false
  );
}

/** Imported tables that a file lacks, though it has most others of those rounds just as they are. */
function keptTables({ played, changed, mentioned, who }: Change, file: ResultsFile): string[] {
  const given = played.filter(({ table }) => mentioned.has(table.id));
  const [first = 1, last = 0] = [given[0]?.round, given.at(-1)?.round];
  const imported = played.filter(({ table }) => table.resultSource === 'IMPORT');
  // A file of the whole season speaks for the rounds after its last result, too.
  const isWholeSeason = file.hasSeveralRounds && first <= (imported[0]?.round ?? 0);
  const lacking = imported.filter(
    ({ round, table }) =>
      round >= first && (round <= last || isWholeSeason) && !mentioned.has(table.id),
  );
  if (lacking.length === 0 || lacking.length > given.filter((each) => !changed.has(each)).length)
    return [];
  // Where its players have a new table in that round, the warning is that both would count.
  const seatsOf = ({ round, table }: TableInRound): string[] =>
    table.entrantIds.map((id) => `${round} ${id}`);
  const reseated = new Set([...changed].flatMap(seatsOf));
  return lacking
    .filter((each) => !seatsOf(each).some((seat) => reseated.has(seat)))
    .map(
      (each) =>
        `${where(each)}, of ${who(each.table.entrantIds)}, is not in this file. It still counts, until it is removed from the tournament.`,
    );
}

function capped(code: Warning['code'], details: readonly string[]): Warning[] {
  const more = details.length - MOST_OF_A_KIND;
  const rest = more > 0 ? [`The same goes for ${more.toLocaleString('en')} more.`] : [];
  return [...details.slice(0, MOST_OF_A_KIND), ...rest].map((detail) => warning(code, detail));
}

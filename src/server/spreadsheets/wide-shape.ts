import { MAX_ROUNDS, MAX_SEATS_IN_ALL } from '../../core/tournaments/limits.js';
import { isEmpty, quoted } from './cells.js';
import type { WideHeader } from './header.js';
import type { FileContents, FileMark, FileSeat } from './results-file.js';
import type { RowReader } from './row-reader.js';

/** A row for each player and a column for each round, which counts as one table. */
export function readWide(reader: RowReader, header: WideHeader): FileContents {
  const rounds = header.rounds.map(({ column, round }) => ({
    column,
    heading: quoted(header.cells[column]),
    number: reader.wholeNumber(header.row, round, 'The round', 1, MAX_ROUNDS),
    seats: [] as FileSeat[],
  }));
  const roundIn = new Map(rounds.map((round) => [round.column, round]));
  let scores = 0;
  const players: FileSeat[] = [];
  const marks: FileMark[] = [];

  for (const [row, cells] of reader.body()) {
    const played = cells.flatMap((cell, column) =>
      isEmpty(cell) ? [] : (roundIn.get(column) ?? []),
    );
    // The caller refuses the file by now, so the rest need not be read.
    if (scores > MAX_SEATS_IN_ALL) break;
    scores += played.length;
    if (played.length === 0 && reader.nameText(cells) === '') continue;
    if (reader.skipsAsSummary(row, cells)) continue;
    const player = { row, name: reader.name(row, cells), score: null, place: null };
    players.push(player);
    for (const { column, heading, seats } of played) {
      const score = reader.score(row, cells[column] ?? '', `Under ${heading}, the score`);
      seats.push({ ...player, score });
    }
    if (played.length === 0) {
      marks.push({ ...player, mark: 'entered', round: { number: null, isFinal: false } });
    }
  }

  reader.checkNobodyTwice(players, 'listed');
  for (const { heading, seats } of rounds) {
    const [only] = seats;
    if (only && seats.length === 1) {
      reader.fault(only.row, `Nobody else has a score under ${heading}: a table needs two.`);
    }
  }
  const tables = rounds
    .filter(({ seats }) => seats.length > 0)
    .map(({ number, seats }) => ({ round: { number, isFinal: false }, label: '1', seats }));
  return { tables, marks };
}

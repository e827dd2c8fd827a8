// Next week's file may have been saved by another program, with another delimiter or encoding.
import type { Layout, MadeFor } from '../../../../core/tournaments/layout.shapes.js';
import { type FileRefusal, isRefusal } from '../../file-refusal.js';
import { type OpenFile, openFile } from '../../formats/open-file.js';
import { shown } from '../../wording.js';
import { guessDelimiter } from '../guess-delimiter.js';
import { TOP_ROWS } from '../guess-header.js';

/** The earlier file's settings hold only where this one does not plainly have others. */
export async function openLaterFile(
  bytes: Buffer,
  earlier: Layout,
  madeFor: MadeFor,
): Promise<OpenFile | FileRefusal> {
  const guessed = await openFile(bytes, {}, guessDelimiter);
  if (isRefusal(guessed)) return openFile(bytes, earlier, guessDelimiter);
  if (guessed.encoding === undefined) return guessed;
  // Unicode is known for sure. Code pages look alike, so the earlier one is the better guess.
  const areCodePages = ![guessed, earlier].some(({ encoding = 'utf-8' }) => /^utf/i.test(encoding));
  const encoding = areCodePages ? earlier.encoding : guessed.encoding;
  const delimiter = hasEarlierHeadings(guessed, madeFor) ? guessed.delimiter : earlier.delimiter;
  const isAsGuessed = encoding === guessed.encoding && delimiter === guessed.delimiter;
  return isAsGuessed ? guessed : openFile(bytes, { encoding, delimiter }, guessDelimiter);
}

function hasEarlierHeadings({ sheets: [sheet] }: OpenFile, { sheets: [seen] }: MadeFor): boolean {
  const headings = new Set(seen?.headings?.filter(Boolean));
  const rows = sheet?.rows.slice(0, TOP_ROWS) ?? [];
  return rows.some((cells) => cells.length > 1 && cells.some((cell) => headings.has(shown(cell))));
}

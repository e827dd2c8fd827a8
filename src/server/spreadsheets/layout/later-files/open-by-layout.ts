// Opens a file by a layout, which may have been made for an earlier file.
import type { Layout, MadeFor } from '../../../../core/tournaments/layout.shapes.js';
import { type FileRefusal, isRefusal } from '../../file-refusal.js';
import { type OpenFile, openFile } from '../../formats/open-file.js';
import { shown } from '../../wording.js';
import { guessDelimiter } from '../guess-delimiter.js';
import { TOP_ROWS } from '../guess-header.js';
import { withDittosFilled } from '../rows/dittos.js';
import { type CarriedLayout, carriedOver } from './carry-over.js';
import { digestOf } from './made-for.js';

export interface Opened extends CarriedLayout {
  readonly file: OpenFile;
  readonly digest: string;
}

export async function openByLayout(
  bytes: Buffer,
  { madeFor, ...layout }: Layout,
): Promise<Opened | FileRefusal> {
  const digest = digestOf(bytes);
  const earlier = madeFor?.digest === digest ? undefined : madeFor;
  const opened = earlier
    ? await openLaterFile(bytes, layout, earlier)
    : await openFile(bytes, layout, guessDelimiter);
  if (isRefusal(opened)) return opened;
  const file = { ...opened, sheets: opened.sheets.map(withDittosFilled) };
  return { file, digest, ...carriedOver(layout, earlier, file) };
}

/** It may have been saved by another program, and plainly have another delimiter or encoding. */
async function openLaterFile(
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

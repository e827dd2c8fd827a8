// Which of a sheet's rows are something other than results. Rows are counted from 1.
import type { Layout } from '../../../../core/tournaments/layout.shapes.js';
import type { Cell } from '../../formats/cells.js';
import type { HeadedSheet } from '../laid-out-sheet.js';
import { type Blocks, blocksIn } from './blocks.js';
import { laterHeadersIn, type SlotRounds } from './later-headers.js';
import { type Remarks, remarksIn } from './remarks.js';
import { roundTitlesIn } from './round-titles.js';

export interface RowKinds {
  /** Rows such as "Round 2", which head the results of that round. */
  readonly roundTitles: ReadonlyMap<number, Cell>;
  readonly laterHeaders: ReadonlyMap<number, SlotRounds>;
  readonly blocks: Blocks;
  readonly remarks: Remarks;
}

const NONE: Omit<RowKinds, 'roundTitles'> = {
  laterHeaders: new Map(),
  blocks: { ofRow: [], titles: new Set() },
  remarks: { footnotes: [], doubtful: [] },
};

export function guessRowKinds(sheet: HeadedSheet, given: Layout): RowKinds {
  if (sheet.shape === 'UNKNOWN') return { ...NONE, roundTitles: roundTitlesIn(sheet) };
  const [roundTitles, laterHeaders] = [roundTitlesIn(sheet), laterHeadersIn(sheet)];
  const blocks = blocksIn({ ...sheet, roundTitles, laterHeaders }, given);
  return { roundTitles, laterHeaders, blocks, remarks: remarksIn(sheet, given) };
}

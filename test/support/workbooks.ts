import { utils, write } from '@e965/xlsx';

/** Rows from lines that are parted by " | ", with numbers as numbers. */
const rowsOf = (text) =>
  text
    .split(' | ')
    .map((line) => line.split(',').map((cell) => (/^\d+$/.test(cell) ? +cell : cell || null)));

/** From sheets by name. Each is its text, or `{ text, merges, hidden, cells }`. */
export function workbook(sheets, { date1904 = false } = {}) {
  const book = utils.book_new();
  for (const [name, given] of Object.entries(sheets)) {
    const {
      text,
      merges = [],
      hidden,
      cells,
    } = typeof given === 'string' ? { text: given } : given;
    const sheet = { ...utils.aoa_to_sheet(rowsOf(text)), ...cells };
    utils.book_append_sheet(book, { ...sheet, '!merges': merges.map(utils.decode_range) }, name);
    utils.book_set_sheet_visibility(book, name, hidden ? 1 : 0);
  }
  book.Workbook.WBProps = { date1904 };
  return write(book, { type: 'buffer', bookSST: true });
}

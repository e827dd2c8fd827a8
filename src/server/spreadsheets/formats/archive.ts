// An .xlsx file is a zip archive. The library that reads it has no limits, so they are kept here.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { MAX_UNPACKED_BYTES, megabytes } from '../file-limits.js';
import { type FileRefusal, tooLarge } from '../file-refusal.js';

const MAX_PARTS = 2_000;
/** Drawings, comments and the like say nothing of results, and a comment would count as a cell. */
const NEEDED = /^xl\/(?:[^/]+\.xml|_rels\/[^/]+\.rels|\w+sheets\/[^/]+\.xml)$/i;
const SPREADSHEET_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** A new archive of the parts that hold cells, unless they are too many or too large. */
export function checkedArchive(bytes: Buffer): Uint8Array | FileRefusal {
  let count = 0;
  let size = 0;
  const fits = (): boolean => count <= MAX_PARTS && size <= MAX_UNPACKED_BYTES;
  // No part grows past its declared size.
  const parts = unzipSync(bytes, {
    filter: (part) => {
      if (!/\.xml(\.rels)?$/.test(part.name)) return false;
      count += 1;
      size += Math.max(part.size, part.originalSize);
      return fits() && NEEDED.test(part.name);
    },
  });
  if (!fits()) {
    const limit = `${megabytes(MAX_UNPACKED_BYTES)} in ${MAX_PARTS.toLocaleString('en')} parts`;
    return tooLarge(`A workbook may unpack to ${limit} at most.`);
  }
  for (const [path, part] of Object.entries(parts)) {
    // The library would read such a sheet as an empty one.
    if (path.includes('worksheets/') && !/worksheet\s*>\s*$/.test(strFromU8(part.subarray(-64)))) {
      throw new SyntaxError('A sheet is cut short.');
    }
  }
  return zipSync({ ...parts, '[Content_Types].xml': manifest(Object.keys(parts)) }, { level: 0 });
}

/** It tells the library where the new archive has its texts and its number formats. */
function manifest(paths: readonly string[]): Uint8Array {
  const entries = ['sharedStrings', 'styles'].flatMap((kind) =>
    paths
      .filter((path) => new RegExp(`^xl/${kind}\\d*\\.xml$`, 'i').test(path))
      .map(
        (path) => `<Override PartName="/${path}" ContentType="${SPREADSHEET_TYPE}.${kind}+xml"/>`,
      ),
  );
  const namespace = 'http://schemas.openxmlformats.org/package/2006/content-types';
  return strToU8(`<Types xmlns="${namespace}">${entries.join('')}</Types>`);
}

import { writeFile } from 'node:fs/promises';
import type { MatchExport } from '../client/index.js';
import { printable } from '../core/log/printable.js';
import { StartupError } from '../server/platform/errors.js';

/** Indented, since the reader is invited to open the file and change it. */
export async function saveExport(path: string, file: MatchExport): Promise<void> {
  await writeFile(path, `${JSON.stringify(file, null, 2)}\n`).catch(({ message }: Error) => {
    throw new StartupError(printable(`--save: the export cannot be written (${message})`));
  });
  console.log(`Saved. Check it yourself with: rollbook verify ${shellWord(path)}`);
}

/** Text as one word of a command that the reader will paste into a shell. */
export function shellWord(text: string): string {
  return printable(/^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`);
}

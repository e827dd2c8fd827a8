import type { ImportReport } from '../tournaments/files/file.shapes.js';
import { askServer, readResultsFile, type ServerFlags } from './results-source.js';
import { counted, section } from './text.js';

export interface ImportFlags extends ServerFlags {
  dryRun?: boolean;
}

export async function importFile(
  tournament: string,
  path: string,
  flags: ImportFlags,
): Promise<void> {
  const route = `import?dryRun=${flags.dryRun ?? false}`;
  const report = await askServer<ImportReport>(
    flags,
    tournament,
    route,
    await readResultsFile(path),
  );
  console.log(flags.json ? JSON.stringify(report, null, 2) : describe(report));
}

function describe(report: ImportReport): string {
  const { dryRun, tablesAdded, tablesReplaced, newEntrants, notes, changes } = report;
  const counts = [
    `${counted(tablesAdded, 'table')} added`,
    `${tablesReplaced.toLocaleString('en')} replaced`,
    counted(newEntrants.length, 'new entrant'),
  ];
  const outcome = changes.summary.length > 0 ? counts.join(', ') : 'the file changes nothing';
  return [
    `${dryRun ? 'Dry run, nothing stored' : 'Imported'}: ${outcome}.`,
    ...section('New entrants', newEntrants),
    ...section('Notes', notes),
  ].join('\n');
}

import type { ImportReport } from '../server/spreadsheets/file.shapes.js';
import { readLayout, readResultsFile, type ServerFlags, withServer } from './results-source.js';
import { counted, section } from './text.js';

export interface ImportFlags extends ServerFlags {
  dryRun?: boolean;
}

export async function importFile(
  tournamentId: string,
  path: string,
  flags: ImportFlags,
): Promise<void> {
  const file = new Blob([await readResultsFile(path)]);
  const input = { tournamentId, dryRun: flags.dryRun, layout: await readLayout(flags.layout) };
  const report = await withServer(flags, (api) =>
    api.request('POST /v1/tournaments/{tournamentId}/import', input, { file }),
  );
  console.log(flags.json ? JSON.stringify(report, null, 2) : describe(report));
}

function describe(report: ImportReport): string {
  const { dryRun, tablesAdded, tablesReplaced, newEntrants, notes, changes } = report;
  // A server of the first release sends none.
  const { warnings = [] } = report as Partial<ImportReport>;
  const counts = [
    `${counted(tablesAdded, 'table')} added`,
    `${tablesReplaced.toLocaleString('en')} replaced`,
    counted(newEntrants.length, 'new entrant'),
  ];
  const outcome = changes.summary.length > 0 ? counts.join(', ') : 'the file changes nothing';
  return [
    `${dryRun ? 'Dry run, nothing stored' : 'Imported'}: ${outcome}.`,
    ...section(
      'Warnings',
      warnings.map(({ detail }) => detail),
    ),
    ...section('New entrants', newEntrants),
    ...section('Notes', notes),
  ].join('\n');
}

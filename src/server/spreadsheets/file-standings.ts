import type { Layout } from '../../core/tournaments/layout.shapes.js';
import type { Rules } from '../../core/tournaments/rules.shapes.js';
import type { Standing } from '../../core/tournaments/standings/standing.shapes.js';
import { standingsOf } from '../../core/tournaments/standings/standings.js';
import type { Warning } from '../../core/tournaments/warnings.shapes.js';
import { type FileRefusal, isRefusal } from './file-refusal.js';
import { planImport } from './plan/import-plan.js';
import { readResults } from './read-results.js';

export interface FileStandings {
  readonly standings: Standing[];
  readonly notes: readonly string[];
  readonly warnings?: readonly Warning[];
  readonly layout?: Layout;
}

/** The standings of a new tournament into which the file is imported. */
export async function standingsOfFile(
  bytes: Buffer,
  rules: Rules,
  layout?: Layout,
): Promise<FileStandings | FileRefusal> {
  const file = await readResults(bytes, { layout });
  if (isRefusal(file)) return file;
  let ids = 0;
  const empty = {
    rules,
    entrants: [],
    applicants: [],
    rounds: [],
    diceSource: 'PHYSICAL',
    isClosed: false,
  } as const;
  const plan = planImport(empty, file, () => String(++ids));
  if (isRefusal(plan)) return plan;
  const { after, notes, warnings } = plan;
  return { standings: standingsOf(after), notes, warnings, layout: file.layout };
}

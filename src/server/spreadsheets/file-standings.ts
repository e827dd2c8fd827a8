import type { Rules } from '../../core/tournaments/rules.shapes.js';
import type { Standing } from '../../core/tournaments/standings/standing.shapes.js';
import { standingsOf } from '../../core/tournaments/standings/standings.js';
import { type FileRefusal, isRefusal } from './file-refusal.js';
import { planImport } from './import-plan.js';
import { readResults } from './read-results.js';

export interface FileStandings {
  readonly standings: Standing[];
  readonly notes: readonly string[];
}

/** The standings of a new tournament into which the file is imported. */
export async function standingsOfFile(
  bytes: Buffer,
  rules: Rules,
): Promise<FileStandings | FileRefusal> {
  const file = await readResults(bytes);
  if (isRefusal(file)) return file;
  let ids = 0;
  const empty = {
    rules,
    entrants: [],
    rounds: [],
    diceSource: 'PHYSICAL',
    isClosed: false,
  } as const;
  const plan = planImport(empty, file, () => String(++ids));
  return isRefusal(plan) ? plan : { standings: standingsOf(plan.after), notes: plan.notes };
}

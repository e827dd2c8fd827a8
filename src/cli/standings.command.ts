import { printable } from '../core/log/printable.js';
import { defaultRules, type Rules, rulesShape } from '../core/tournaments/rules.shapes.js';
import type { Standing } from '../core/tournaments/standings/standing.shapes.js';
import { idShape } from '../server/api/common.shapes.js';
import { isRefusal } from '../server/spreadsheets/file-refusal.js';
import type { FileStandings } from '../server/spreadsheets/file-standings.js';
import { standingRows } from '../server/spreadsheets/standing-rows.js';
import {
  failure,
  readLayout,
  readResultsFile,
  type ServerFlags,
  withServer,
} from './results-source.js';
import { section, table } from './text.js';

const FILE_FLAGS = {
  layout: '--layout',
  format: '--format',
  scoring: '--scoring',
  bestOf: '--best-of',
  tieBreaks: '--tie-breaks',
};

export type StandingsFlags = ServerFlags & Partial<Record<keyof typeof FILE_FLAGS, string>>;

export async function standings(source: string, flags: StandingsFlags): Promise<void> {
  const isTournament = idShape.safeParse(source).success;
  const found = await (isTournament ? ofTournament : ofFile)(source, flags);
  const { standings: items, ...rest } = found;
  console.log(flags.json ? JSON.stringify({ items, ...rest }, null, 2) : describe(found));
}

async function ofFile(path: string, flags: StandingsFlags): Promise<FileStandings> {
  const rules = rulesFrom(flags);
  const { standingsOfFile } = await import('../server/spreadsheets/file-standings.js');
  const outcome = await standingsOfFile(
    await readResultsFile(path),
    rules,
    await readLayout(flags.layout),
  );
  if (isRefusal(outcome)) throw failure(outcome);
  return outcome;
}

function ofTournament(tournamentId: string, flags: StandingsFlags): Promise<FileStandings> {
  const [, stray] = Object.entries(FILE_FLAGS).find(([field]) => field in flags) ?? [];
  if (stray)
    throw failure({ detail: `${stray}: is for a file; a tournament has its own settings` });
  return withServer(flags, async (api) => {
    const lines: Standing[] = [];
    const input = { tournamentId, limit: 1000 };
    for await (const line of api.list('GET /v1/tournaments/{tournamentId}/standings', input)) {
      lines.push(line);
    }
    return { standings: lines, notes: [] };
  });
}

function rulesFrom({ format = 'OPEN', scoring, bestOf, tieBreaks }: StandingsFlags): Rules {
  const usual = defaultRules('OPEN');
  const parsed = rulesShape.safeParse({
    ...usual,
    format: format.toUpperCase(),
    scoring: scoring?.toUpperCase() ?? usual.scoring,
    bestOf: bestOf === undefined ? null : Number(bestOf),
    tieBreaks: tieBreaks?.toUpperCase().match(/[^\s,]+/g) ?? usual.tieBreaks,
  });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(
    ({ path, message }) => `${FILE_FLAGS[path[0] as keyof typeof FILE_FLAGS]}: ${message}`,
  );
  throw failure({ detail: faults.join('; ') });
}

function describe({ standings: lines, notes, warnings = [] }: FileStandings): string {
  const [header = [], ...rows] = standingRows(lines).map((row) => {
    const [rank = '', name = '', ...figures] = row.map((cell) =>
      typeof cell === 'number' ? cell.toLocaleString('en') : printable(cell),
    );
    return [rank, ...figures, name];
  });
  return [
    ...table(header, rows),
    ...section(
      'Warnings',
      warnings.map(({ detail }) => detail),
    ),
    ...section('Notes', notes),
  ].join('\n');
}

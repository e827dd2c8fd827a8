import { type Rollbook, RollbookError } from 'rollbook/client';
import { IMPORT, type Trial, tryFile } from './trial.js';

/** Cards that are typed meanwhile may change the event again and again. */
const MOST_TRIES = 5;

/** Imports a file only if that does what its preview showed. If not, it gives a new preview. */
export async function applyAsPreviewed(
  api: Rollbook,
  tournamentId: string,
  previewed: Trial,
): Promise<Trial> {
  const { file, given } = previewed;
  let trial = previewed;
  for (let tries = 0; tries < MOST_TRIES && effectsOf(trial) === effectsOf(previewed); tries++) {
    try {
      const input = { tournamentId, layout: given, expectedVersion: trial.report?.versionBefore };
      return { ...trial, report: await api.request(IMPORT, input, { file }) };
    } catch (error) {
      if (!(error instanceof RollbookError) || error.code !== 'STALE_SEQ') throw error;
      trial = { ...(await tryFile(api, tournamentId, file, given)), cautions: previewed.cautions };
    }
  }
  return trial;
}

function effectsOf({ report }: Trial): string | undefined {
  if (!report) return undefined;
  const { tablesAdded, tablesReplaced, newEntrants, notes, warnings, changes } = report;
  const details = warnings.map(({ detail }) => detail);
  return JSON.stringify([
    tablesAdded,
    tablesReplaced,
    newEntrants,
    notes,
    details,
    changes.summary,
  ]);
}

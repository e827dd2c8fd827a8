import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { type Difference, differenceOf } from '../../core/tournaments/edits/difference.js';
import { CLOSED } from '../../core/tournaments/edits/faults.js';
import type { FileFindings } from '../../core/tournaments/layout.shapes.js';
import { tablesById, type TournamentState } from '../../core/tournaments/state.js';
import type { Call, InputOf } from '../api/operation.js';
import { ApiError } from '../platform/errors.js';
import type { Organiser } from '../tournaments/api/tournament.inputs.js';
import { Calculator } from '../tournaments/calculator.js';
import { TournamentEditor } from '../tournaments/tournament-editor.js';
import { type FileRefusal, isRefusal } from './file-refusal.js';
import { tournamentImport } from './file.operations.js';
import { type ImportReport, SHAPES_IN_API, STANDINGS_PREVIEWED } from './file.shapes.js';
import { bulkIds } from './plan/bulk-ids.js';
import { planInSteps } from './plan/import-plan.js';
import type { ResultsFile } from './results-file.js';
import { Spreadsheets } from './spreadsheets.js';

const LARGE_FILE_TABLES = 1_000;
/** A move takes several turns of the event loop, as it waits for the database. */
const PAUSE_MS = 15;
const LONGEST_STRETCH_MS = 60;

@Injectable()
export class ImportService {
  constructor(
    private readonly editor: TournamentEditor,
    private readonly spreadsheets: Spreadsheets,
    private readonly calculator: Calculator,
  ) {}

  import(
    { tournamentId, dryRun, layout, preview, expectedVersion }: InputOf<typeof tournamentImport>,
    call: Call<Organiser>,
  ): Promise<ImportReport> {
    // The file is read once, and only after the caller's right to the tournament is known.
    let file: ResultsFile;
    return this.editor.change({ tournamentId, dryRun }, call, async (draft) => {
      checkVersion(draft.before.version, expectedVersion);
      file ??= usable(
        await this.spreadsheets.read(call.file ?? Buffer.alloc(0), { layout, preview }),
      );
      // What the matches have come to by now must not arrive later, and undo the import.
      await draft.catchUp();
      const before = draft.state;
      const findings = { layout: file.layout, sheets: file.sheets };
      // Each of these steps is long for a large file, so waiting moves are let through between them.
      const pause = (): Promise<void> =>
        file.tables.length > LARGE_FILE_TABLES ? sleep(PAUSE_MS) : Promise.resolve();
      await pause();
      const plan = usable(await givingWay(planInSteps(before, file, bulkIds())), findings);
      await pause();
      draft.apply(before.isClosed && hasGrown(before, plan.after) ? CLOSED : plan.after);
      await pause();
      const standings = preview ? await this.calculator.standings(draft.state) : undefined;
      // The draft's own difference also holds whatever catching up brought.
      const difference =
        before === draft.before ? draft.revision.difference : differenceOf(before, draft.state);
      return {
        dryRun,
        shape: SHAPES_IN_API[file.shape],
        versionBefore: draft.before.version,
        ...tally(difference),
        newEntrants: draft.state.entrants.slice(before.entrants.length).map(({ name }) => name),
        notes: [...plan.notes],
        ...(await draft.report(plan.warnings)),
        ...findings,
        standings: standings?.slice(0, STANDINGS_PREVIEWED),
      };
    });
  }
}

function checkVersion(version: number, expected = version): void {
  if (version === expected) return;
  const detail = `the tournament has changed: it is at version ${version}, not ${expected}`;
  throw new ApiError('STALE_SEQ', `expectedVersion: ${detail}`);
}

/** Pauses between the steps, once they have kept moves waiting for a while. */
async function givingWay<Outcome>(steps: Generator<void, Outcome>): Promise<Outcome> {
  let since = performance.now();
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    if (performance.now() - since < LONGEST_STRETCH_MS) continue;
    await sleep(PAUSE_MS);
    since = performance.now();
  }
}

function usable<T extends object>(outcome: T | FileRefusal, known?: FileFindings): T {
  if (!isRefusal(outcome)) return outcome;
  const { code, detail, errors, ...found } = outcome;
  const extras = { errors: [...errors], findings: { ...known, ...found } };
  throw new ApiError(code, detail, code === 'IMPORT_FAILED' ? extras : {});
}

/** A tournament that was declared over takes corrections, and nothing new. */
function hasGrown(before: TournamentState, after: TournamentState): boolean {
  return (
    after.entrants.length > before.entrants.length ||
    after.rounds.length > before.rounds.length ||
    tablesById(after).size > tablesById(before).size
  );
}

function tally({
  rounds,
  tables,
}: Difference): Pick<ImportReport, 'rounds' | 'tablesAdded' | 'tablesReplaced'> {
  const replaced = tables.filter(
    ({ before: was, after: is }) =>
      was && (was.table.result || was.table.entrantIds !== is?.table.entrantIds),
  );
  return {
    rounds: rounds.length,
    tablesAdded: tables.length - replaced.length,
    tablesReplaced: replaced.length,
  };
}

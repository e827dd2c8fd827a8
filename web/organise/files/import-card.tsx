import './files.css';
import { Fragment, type ReactNode, useRef, useState } from 'react';
import type { Layout } from 'rollbook/client';
import { Button } from '../../ui/button.js';
import { Checkbox } from '../../ui/fields.js';
import { FileDrop } from '../../ui/file-drop.js';
import { Card } from '../../ui/page.js';
import { Failure, Loading, Notice } from '../../ui/states.js';
import { useAction } from '../../ui/use-async.js';
import { PointsForSize } from '../doubts/doubts.js';
import { useEvent } from '../event-context.js';
import { applyAsPreviewed } from './apply.js';
import { LayoutEditor } from './layout-editor.js';
import { Effects, Refusal } from './outcome.js';
import { recall, remember } from './remembered-layout.js';
import { isAsGuessed, type Trial, tryFile } from './trial.js';

export function ImportCard(): ReactNode {
  const { api, tournamentId, changed } = useEvent();
  const [trial, setTrial] = useState<Trial>();
  const [isRecalled, setIsRecalled] = useState(false);
  // A tick is for one reading of one file, and does not carry over to the next.
  const [ticked, setTicked] = useState<Trial>();
  const [renewed, setRenewed] = useState<Trial>();
  const action = useAction();
  const waiting = useRef<File>(undefined);

  const open = async (chosen: File): Promise<void> => {
    setTrial(undefined);
    // A copy, so that what is applied is what was previewed, even if the file is saved again.
    const file = new File([await chosen.arrayBuffer()], chosen.name);
    const guessed = await tryFile(api, tournamentId, file, {});
    const recalled = guessed.sheets.length > 0 ? recall(tournamentId, guessed) : undefined;
    setIsRecalled(recalled !== undefined);
    if (!recalled) return setTrial(guessed);
    setTrial({
      ...(await tryFile(api, tournamentId, file, recalled.given)),
      cautions: recalled.cautions,
    });
  };
  /** A file that is chosen meanwhile has its turn afterwards. */
  const run = (task?: () => Promise<void>): void =>
    action.run(async () => {
      try {
        await task?.();
      } finally {
        for (let file = waiting.current; file; file = waiting.current) {
          waiting.current = undefined;
          await open(file);
        }
      }
    });
  const choose = (file: File): void => {
    waiting.current = file;
    run();
  };
  const readBy = (given: Layout): void =>
    run(async () => {
      if (trial) setTrial(await tryFile(api, tournamentId, trial.file, given));
      if (Object.keys(given).length === 0) setIsRecalled(false);
    });
  const apply = async (previewed: Trial): Promise<void> => {
    const outcome = await applyAsPreviewed(api, tournamentId, previewed);
    setTrial(outcome);
    changed();
    if (outcome.report?.dryRun === false) remember(tournamentId, previewed);
    else setRenewed(outcome);
  };

  const { report, refusal } = trial ?? {};
  const isApplied = report?.dryRun === false;
  const cautions = trial?.cautions?.map((detail) => ({ detail, tableSize: null })) ?? [];
  const warnings = report ? [...cautions, ...report.warnings] : [];
  return (
    <Card title="Import results">
      <FileDrop
        label="Choose a spreadsheet, or drop it here"
        hint="CSV or .xlsx, laid out as you keep it. You see how it is read, and what it would do, before anything is saved."
        accept=".csv,.tsv,.txt,.xlsx"
        onFile={choose}
      />
      {action.busy && !trial && <Loading>Reading the file…</Loading>}
      {trial && refusal && (
        <Refusal refusal={refusal} fileName={trial.file.name} onAnswer={readBy} />
      )}
      {trial && report?.dryRun && (
        <Notice title={`Preview of ${trial.file.name}`}>
          Nothing is saved until you apply it.
        </Notice>
      )}
      {trial && isApplied && <Notice tone="good" title={`${trial.file.name} is imported`} />}
      {trial && !isApplied && !isAsGuessed(trial) && (
        <div className="row">
          <span>It is read as you said{isRecalled ? ' for the last file' : ''}.</span>
          <Button size="small" onClick={() => readBy({})}>
            Guess afresh
          </Button>
        </div>
      )}
      {trial && !isApplied && <LayoutEditor trial={trial} onChange={readBy} />}
      {report && <Effects report={report} />}
      {warnings.length > 0 && (
        <Notice tone="warning" title={isApplied ? 'To check' : 'Check this first'}>
          {warnings.map(({ detail, tableSize }, index) => (
            <Fragment key={index}>
              <p>{detail}</p>
              {trial && tableSize && !isApplied && (
                <PointsForSize size={tableSize} onMended={() => readBy(trial.given)} />
              )}
            </Fragment>
          ))}
          {!isApplied && (
            <Checkbox
              label="I have checked, and this is what I mean"
              checked={ticked === trial}
              onChange={({ target }) => setTicked(target.checked ? trial : undefined)}
            />
          )}
        </Notice>
      )}
      <Failure error={action.error} />
      {trial && trial === renewed && (
        <Notice tone="warning" title="The event has changed since the preview">
          The preview above is new. Check it, and apply it if it is still what you mean.
        </Notice>
      )}
      {trial && report?.dryRun && (
        <div className="row">
          <Button
            kind="primary"
            busy={action.busy}
            disabled={warnings.length > 0 && ticked !== trial}
            onClick={() => run(() => apply(trial))}
          >
            Apply this import
          </Button>
          <Button onClick={() => setTrial(undefined)}>Discard</Button>
        </div>
      )}
    </Card>
  );
}

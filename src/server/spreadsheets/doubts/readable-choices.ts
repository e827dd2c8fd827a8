// An answer that leads only to bad rows settles nothing, so each is tried before it is offered.
import type { Doubt, Layout } from '../../../core/tournaments/layout.shapes.js';
import { type FileRefusal, inDoubt, isRefusal } from '../file-refusal.js';
import type { OpenFile } from '../formats/open-file.js';
import { sum } from '../numbers.js';
import type { ResultsFile } from '../results-file.js';

/** Each try reads the whole file again. */
const MOST_CELLS_TRIED = 50_000;
const MOST_TRIES = 20;

export function withReadableChoices(
  refusal: FileRefusal,
  { sheets }: OpenFile,
  read: (layout: Layout) => ResultsFile | FileRefusal,
): FileRefusal {
  const { doubt, ...rest } = refusal;
  const cells = sum(sheets.flatMap(({ rows }) => rows.map(({ length }) => length)));
  if (!doubt) return refusal;
  let tries = Math.min(MOST_TRIES, Math.floor(MOST_CELLS_TRIED / cells));
  /** The refusal in which an answer ends, however the later questions are answered. */
  const deadEnd = ({ layout }: Doubt['choices'][number]): FileRefusal | undefined => {
    if (tries-- <= 0) return undefined;
    const outcome = read(layout);
    if (!isRefusal(outcome)) return undefined;
    if (!outcome.doubt) return outcome;
    let first: FileRefusal | undefined;
    for (const choice of outcome.doubt.choices) {
      const end = deadEnd(choice);
      if (!end) return undefined;
      first ??= end;
    }
    return first;
  };
  const failures = doubt.choices.flatMap((choice) => {
    const outcome = deadEnd(choice);
    return outcome ? { choice, outcome } : [];
  });
  const [nearest] = failures.toSorted((a, b) => a.outcome.errors.length - b.outcome.errors.length);
  if (!nearest) return refusal;
  const choices = doubt.choices.filter((each) => !failures.some(({ choice }) => choice === each));
  const { code, detail, errors } = nearest.outcome;
  if (choices.length === 0) return { ...rest, code, detail, errors };

  // It may be the true answer all the same, and fail only by a slip in the file.
  const [fault] = errors;
  const obstacle = fault ? `mend row ${fault.row} first. ${fault.detail}` : detail;
  const question = `${doubt.question} To answer "${nearest.choice.label}", ${obstacle}`;
  return { ...rest, ...inDoubt({ question, choices }, refusal.errors[0]?.row) };
}

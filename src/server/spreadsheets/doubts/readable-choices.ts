// An answer that leads only to bad rows settles nothing, so each is tried before it is offered.
import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { type FileRefusal, inDoubt } from '../file-refusal.js';
import type { OpenFile } from '../formats/open-file.js';
import { sum } from '../numbers.js';

/** Each try reads the whole file again. */
const MOST_CELLS_TRIED = 50_000;
const MOST_TRIES = 20;

/** Undefined if the file is read by that layout. */
type RefusalBy = (layout: Layout) => FileRefusal | undefined;

/** The question with the answers that lead somewhere. If none does, the least of their refusals. */
export function withReadableChoices(
  asked: FileRefusal,
  { sheets }: OpenFile,
  refusalBy: RefusalBy,
): FileRefusal {
  if (!asked.doubt) return asked;
  const { question, choices } = asked.doubt;
  const cells = sum(sheets.flatMap(({ rows }) => rows.map(({ length }) => length)));
  let tries = Math.min(MOST_TRIES, Math.floor(MOST_CELLS_TRIED / cells));
  const whileTriesLast: RefusalBy = (layout) => (tries-- > 0 ? refusalBy(layout) : undefined);

  const tried = choices.map((choice) => ({
    choice,
    end: deadEndOf(choice.layout, whileTriesLast),
  }));
  const readable = tried.flatMap(({ choice, end }) => (end ? [] : choice));
  const [nearest] = tried
    .flatMap(({ choice, end }) => (end ? { label: choice.label, end } : []))
    .sort((a, b) => a.end.errors.length - b.end.errors.length);
  if (!nearest) return asked;
  if (readable.length === 0) return nearest.end;

  // It may be the true answer all the same, and fail only by a slip in the file.
  const [fault] = nearest.end.errors;
  const obstacle = fault ? `mend row ${fault.row} first. ${fault.detail}` : nearest.end.detail;
  const doubt = {
    question: `${question} To answer "${nearest.label}", ${obstacle}`,
    choices: readable,
  };
  return inDoubt(doubt, asked.errors[0]?.row);
}

/** The refusal in which a layout ends, however the later questions are answered. */
function deadEndOf(layout: Layout, refusalBy: RefusalBy): FileRefusal | undefined {
  const refusal = refusalBy(layout);
  if (!refusal?.doubt) return refusal;
  let first: FileRefusal | undefined;
  for (const choice of refusal.doubt.choices) {
    const end = deadEndOf(choice.layout, refusalBy);
    if (!end) return undefined;
    first ??= end;
  }
  return first;
}

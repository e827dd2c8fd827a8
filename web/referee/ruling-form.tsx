import { type ReactNode, useState } from 'react';
import { type Input, type MatchView, RollbookError } from 'rollbook/client';
import { ScoreLines } from '../staff/score-lines.js';
import { useStaff } from '../staff/signed-in.js';
import { type Line, readLines } from '../staff/typed-result.js';
import { Button } from '../ui/button.js';
import { Choices, Form, TextArea } from '../ui/fields.js';
import { Failure, Notice } from '../ui/states.js';
import { useAction } from '../ui/use-async.js';
import { RulingConfirmation } from './ruling-confirmation.js';
import { RulingRecord } from './ruling-record.js';
import { type Choice, choicesFor, type Dispute, type Preview, RULINGS } from './terms.js';

type Decision = Input<'POST /v1/disputes/{disputeId}/ruling/preview'>;

/** A ruling gives every seat a score or none, and likewise a place. */
function amendment(lines: readonly Line[]): { scores?: number[]; places?: number[] } {
  const seats = readLines(lines);
  const column = (field: 'score' | 'place'): number[] | undefined => {
    const given = seats.flatMap((seat) => seat[field] ?? []);
    if (given.length === 0) return undefined;
    if (given.length < seats.length)
      throw new Error(`Give a ${field} to every player, or to none.`);
    return given;
  };
  return { scores: column('score'), places: column('place') };
}

function linesOf(match: MatchView | undefined): Line[] {
  return (match?.seats ?? []).map(({ player, score, place }) => ({
    ...player,
    score: `${score}`,
    place: `${place ?? ''}`,
  }));
}

function explained(error: unknown): unknown {
  if (!(error instanceof RollbookError) || error.code !== 'STALE_SEQ') return error;
  return new Error(
    'Another ruling has just changed this match. Yours was not recorded: look again.',
  );
}

interface RulingFormProps {
  dispute: Dispute;
  match?: MatchView;
  /** Called after a refusal too, which may mean that another referee was quicker. */
  onSent: () => void;
}

/** The form, and once there is a ruling its record. */
export function RulingForm({ dispute, match, onSent }: RulingFormProps): ReactNode {
  const { api } = useStaff();
  const [chosen, setChosen] = useState<Choice>(
    dispute.evidence.outcome === 'INVALID' ? 'VOID' : 'REJECT',
  );
  const [reason, setReason] = useState('');
  const [edited, setEdited] = useState<Line[]>();
  const [pending, setPending] = useState<{ decision: Decision; preview: Preview }>();
  const action = useAction();

  if (dispute.status === 'RULED') {
    const wasRefused = action.error instanceof RollbookError && action.error.status === 409;
    return (
      <>
        {wasRefused && <Overtaken reason={reason} />}
        <RulingRecord ruling={dispute.ruling} seats={match?.seats ?? []} />
      </>
    );
  }

  const lines = edited ?? linesOf(match);
  const choices = choicesFor(match);
  const choice = choices.some(({ value }) => value === chosen) ? chosen : 'UPHOLD';

  const review = async (): Promise<void> => {
    const decision = {
      disputeId: dispute.id,
      ...RULINGS[choice].ruling,
      ...(choice === 'AMEND' && amendment(lines)),
    };
    const preview = await api
      .request('POST /v1/disputes/{disputeId}/ruling/preview', decision)
      .catch((error: unknown) => {
        onSent();
        throw error;
      });
    setPending({ decision, preview });
  };
  const rule = (decision: Decision, { seq, statusBefore }: Preview): Promise<unknown> =>
    api
      .request('POST /v1/disputes/{disputeId}/ruling', {
        ...decision,
        reason: reason.trim() || undefined,
        // Every move would make it stale, and none changes what a ruling on a match in play does.
        expectedSeq: statusBefore === 'FINISHED' || statusBefore === 'VOID' ? seq : undefined,
      })
      .finally(onSent);

  return (
    <>
      <Form onSubmit={() => action.run(review)}>
        <Choices legend="Your decision" choices={choices} value={choice} onChange={setChosen} />
        {match?.status === 'PLAYING' && (
          <small>A result can be amended once the match is over.</small>
        )}
        {choice === 'AMEND' && (
          <fieldset>
            <legend>The result as it should be</legend>
            <ScoreLines lines={lines} onChange={setEdited} withPlaces />
            <small>Scores, then places. A place changes only if you change it.</small>
          </fieldset>
        )}
        <TextArea
          label="Your reason"
          hint="Optional. The players can read it."
          maxLength={2000}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
        />
        <Failure error={explained(action.error)} />
        <Button type="submit" kind="primary" busy={action.busy}>
          Review the ruling
        </Button>
        <small>You will see what it does before anything is recorded.</small>
      </Form>
      {pending && (
        <RulingConfirmation
          choice={choice}
          preview={pending.preview}
          reason={reason.trim()}
          onConfirm={() => action.run(() => rule(pending.decision, pending.preview))}
          onClose={() => setPending(undefined)}
        />
      )}
    </>
  );
}

function Overtaken({ reason }: { reason: string }): ReactNode {
  return (
    <Notice tone="bad" title="Your ruling was not recorded">
      <p>Another referee ruled first, as below. To change that, open another dispute.</p>
      {reason.trim() && <p className="as-typed">You had written: {reason}</p>}
    </Notice>
  );
}

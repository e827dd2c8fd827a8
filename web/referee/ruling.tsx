import { type ReactNode, useState } from 'react';
import type { MatchView } from 'rollbook/client';
import { nameAt, type Seats } from '../log/entry-words.js';
import { ScoreLines } from '../staff/score-lines.js';
import { useStaff } from '../staff/signed-in.js';
import { type Line, readLines } from '../staff/typed-result.js';
import { When } from '../staff/when.js';
import { Button } from '../ui/button.js';
import { Choices, Form, TextArea } from '../ui/fields.js';
import { Failure, Notice } from '../ui/states.js';
import { Table } from '../ui/table.js';
import { useAction } from '../ui/use-async.js';
import { figure, ordinal } from '../ui/words.js';
import { type Dispute, recordOf, RULINGS } from './terms.js';

type Choice = keyof typeof RULINGS;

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

interface RulingFormProps {
  dispute: Dispute;
  match?: MatchView;
  /** Called after a refusal too, which may mean that another referee was quicker. */
  onSent: () => void;
}

export function RulingForm({ dispute, match, onSent }: RulingFormProps): ReactNode {
  const { api } = useStaff();
  const [choice, setChoice] = useState<Choice>(dispute.evidence.valid ? 'REJECT' : 'VOID');
  const [reason, setReason] = useState('');
  const [edited, setEdited] = useState<Line[]>();
  const action = useAction();

  const lines =
    edited ??
    (match?.seats ?? []).map(({ player, score }) => ({ ...player, score: `${score}`, place: '' }));
  const mayAmend = Boolean(match?.state) && match?.status !== 'PLAYING';
  const choices = (Object.keys(RULINGS) as Choice[])
    .filter((value) => value !== 'AMEND' || mayAmend)
    .map((value) => ({ value, ...RULINGS[value] }));

  const rule = async (): Promise<void> => {
    await api
      .request('POST /v1/disputes/{disputeId}/ruling', {
        disputeId: dispute.id,
        ...RULINGS[choice].ruling,
        ...(choice === 'AMEND' && amendment(lines)),
        reason: reason.trim() || undefined,
      })
      .finally(onSent);
  };
  return (
    <Form onSubmit={() => action.run(rule)}>
      <Choices legend="Your decision" choices={choices} value={choice} onChange={setChoice} />
      {match?.status === 'PLAYING' && (
        <small>A result can be amended once the match is over.</small>
      )}
      {choice === 'AMEND' && (
        <fieldset>
          <legend>The result as it should be</legend>
          <ScoreLines lines={lines} onChange={setEdited} withPlaces />
          <small>Leave the places empty, and they follow from the scores.</small>
        </fieldset>
      )}
      <TextArea
        label="Your reason"
        hint="Optional. The players can read it."
        maxLength={2000}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
      <Failure error={action.error} />
      <Button type="submit" kind="primary" busy={action.busy}>
        {RULINGS[choice].order}
      </Button>
      <small>A ruling joins the match’s log for good. Standings and ratings follow it.</small>
    </Form>
  );
}

export function RulingRecord(props: {
  ruling: NonNullable<Dispute['ruling']>;
  seats: Seats;
}): ReactNode {
  const { ruling, seats } = props;
  const { reason, at, places, scores } = ruling;
  return (
    <>
      <Notice title={recordOf(ruling)}>
        {reason && <p className="as-typed">{reason}</p>}
        <small>
          <When at={at} />
        </small>
      </Notice>
      {places && (
        <Table
          caption="The amended result"
          rows={places}
          columns={[
            { title: 'Player', kind: 'name', cell: (_, seat) => nameAt(seats, seat) },
            { title: 'Score', kind: 'number', cell: (_, seat) => figure(scores?.[seat] ?? 0) },
            { title: 'Place', kind: 'number', cell: (place) => ordinal(place) },
          ]}
        />
      )}
    </>
  );
}

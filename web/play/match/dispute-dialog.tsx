import { type ReactNode, useState } from 'react';
import type { Entry, GameWords, Match, Output } from 'rollbook/client';
import { EntryLine } from '../../log/entry-line.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Form, TextArea } from '../../ui/fields.js';
import { Failure, Notice } from '../../ui/states.js';
import { useAction } from '../../ui/use-async.js';

interface DisputeDialogProps {
  match: Match;
  words: GameWords;
  entry: Entry;
  onClose: () => void;
}

export function DisputeDialog({ match, words, entry, onClose }: DisputeDialogProps): ReactNode {
  const { run, busy, error } = useAction();
  const [reason, setReason] = useState('');
  const [dispute, setDispute] = useState<Output<'GET /v1/disputes/{id}'>>();
  const send = async (): Promise<void> =>
    setDispute(await match.dispute({ seq: entry.seq, reason }));

  return (
    <Dialog title="Dispute this roll" onClose={onClose}>
      <EntryLine entry={entry} seats={match.view.seats} words={words} />
      {dispute ? (
        <>
          <Notice tone={dispute.evidence.valid ? 'neutral' : 'bad'} title="Sent to the referee">
            <p>{dispute.evidence.summary}</p>
            <p>The ruling will appear in the roll book.</p>
          </Notice>
          <Button kind="primary" autoFocus onClick={onClose}>
            Back to the match
          </Button>
        </>
      ) : (
        <Form onSubmit={() => run(send)}>
          <TextArea
            label="What is wrong with it?"
            hint="Your newest receipt goes with the complaint. Play and its clock go on meanwhile."
            required
            maxLength={2000}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
          <Failure error={error} />
          <Button type="submit" kind="primary" busy={busy}>
            Send to the referee
          </Button>
        </Form>
      )}
    </Dialog>
  );
}

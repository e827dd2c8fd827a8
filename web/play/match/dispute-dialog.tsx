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
  onSent: () => void;
  onClose: () => void;
}

export function DisputeDialog(props: DisputeDialogProps): ReactNode {
  const { match, words, entry, onSent, onClose } = props;
  const { run, busy, error } = useAction();
  const [reason, setReason] = useState('');
  const [dispute, setDispute] = useState<Output<'GET /v1/disputes/{id}'>>();
  const send = async (): Promise<void> => {
    setDispute(await match.dispute({ seq: entry.seq, reason }));
    onSent();
  };

  return (
    <Dialog title="Dispute this roll" onClose={onClose}>
      <EntryLine entry={entry} seats={match.view.seats} words={words} />
      {dispute ? (
        <>
          <Notice
            tone={dispute.evidence.outcome === 'INVALID' ? 'bad' : 'neutral'}
            title="Sent to the referee"
          >
            <p>{dispute.evidence.summary}</p>
            <p>The ruling will appear on this page, under Disputes.</p>
            {match.view.clock && (
              <p>The clock is {match.view.clock.paused ? 'paused' : 'still running'}.</p>
            )}
          </Notice>
          <Button kind="primary" autoFocus onClick={onClose}>
            Back to the match
          </Button>
        </>
      ) : (
        <Form onSubmit={() => run(send)}>
          <TextArea
            label="What is wrong with it?"
            hint="Your newest receipt goes with the complaint. Play goes on meanwhile, and so does any clock that is not shown as paused."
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

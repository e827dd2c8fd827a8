import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button.js';
import { Form, Input, TextArea } from '../ui/fields.js';
import type { Typed } from './check-match.js';

interface SavedFormProps {
  saved?: Typed;
  /** A commitment and a seed belong to one match, so a tournament is not asked for them. */
  isTournament?: boolean;
  isOpen?: boolean;
  onSubmit: (saved: Typed) => void;
}

export function SavedForm(props: SavedFormProps): ReactNode {
  const [receipts, setReceipts] = useState(props.saved?.receipts?.join('\n') ?? '');
  const [commitment, setCommitment] = useState(props.saved?.commitment ?? '');
  const [seed, setSeed] = useState(props.saved?.seed ?? '');
  const [witnesses, setWitnesses] = useState(props.saved?.witnesses ?? '');
  const submit = (): void =>
    props.onSubmit({
      receipts: receipts.trim() ? [receipts] : [],
      commitment: commitment.trim() || undefined,
      seed: seed || undefined,
      witnesses: witnesses.trim() || undefined,
    });

  return (
    <details className="card" open={props.isOpen}>
      <summary>Check it against what you saved during play, or against a witness</summary>
      <Form onSubmit={submit}>
        <TextArea
          label="Receipts"
          hint="Paste them in any layout. A receipt shows up a log that was rewritten or cut short since."
          spellCheck={false}
          value={receipts}
          onChange={({ target }) => setReceipts(target.value)}
        />
        {!props.isTournament && (
          <div className="columns">
            <Input
              label="Commitment"
              value={commitment}
              onChange={({ target }) => setCommitment(target.value)}
            />
            <Input
              label="Your seed"
              value={seed}
              onChange={({ target }) => setSeed(target.value)}
            />
          </div>
        )}
        <TextArea
          label="Witnesses that it must have"
          hint="Each one’s address, or the key set that it publishes. Given an address, this browser asks the witness for its own record, by the match’s id."
          spellCheck={false}
          rows={2}
          value={witnesses}
          onChange={({ target }) => setWitnesses(target.value)}
        />
        <Button type="submit" kind="primary">
          Check again
        </Button>
      </Form>
    </details>
  );
}

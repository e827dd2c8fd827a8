import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button.js';
import { Form, Input, TextArea } from '../ui/fields.js';
import type { Saved } from './check-match.js';

interface SavedFormProps {
  saved?: Saved;
  /** A commitment and a seed belong to one match, so a tournament is not asked for them. */
  isTournament?: boolean;
  onSubmit: (saved: Saved) => void;
}

export function SavedForm(props: SavedFormProps): ReactNode {
  const [receipts, setReceipts] = useState(props.saved?.receipts?.join('\n') ?? '');
  const [commitment, setCommitment] = useState(props.saved?.commitment ?? '');
  const [seed, setSeed] = useState(props.saved?.seed ?? '');
  const submit = (): void =>
    props.onSubmit({
      receipts: receipts.trim() ? [receipts] : [],
      commitment: commitment.trim() || undefined,
      seed: seed || undefined,
    });

  return (
    <details className="card">
      <summary>Check it against what you saved during play</summary>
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
        <Button type="submit" kind="primary">
          Check again
        </Button>
      </Form>
    </details>
  );
}

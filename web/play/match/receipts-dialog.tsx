import type { ReactNode } from 'react';
import type { Match } from 'rollbook/client';
import { Button, CopyButton } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Input, TextArea } from '../../ui/fields.js';
import { saveFile } from '../../ui/save-file.js';

export function ReceiptsDialog({
  match,
  onClose,
}: {
  match: Match;
  onClose: () => void;
}): ReactNode {
  const { receipts, seeds } = match.evidence;
  const text = receipts.join('\n');
  const save = (): void =>
    saveFile(`receipts-${match.id}.txt`, new Blob([`${text}\n`], { type: 'text/plain' }));
  return (
    <Dialog title="Your receipts" onClose={onClose}>
      {receipts.length === 0 ? (
        <p>This browser holds no receipt for this match.</p>
      ) : (
        <>
          <p>
            A receipt is the server’s signature on the match so far. Keep yours outside this
            browser: if the log is ever changed, they prove it on the Verify page.
          </p>
          <TextArea
            label="Receipts"
            hint="One on each line, the newest last."
            readOnly
            rows={4}
            wrap="off"
            value={text}
          />
          {seeds[0] && (
            <Input label="Your seed" hint="What you added to the dice." readOnly value={seeds[0]} />
          )}
          <div className="row">
            <CopyButton text={text}>Copy the receipts</CopyButton>
            <Button kind="primary" onClick={save}>
              Save the receipts
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}

import type { ReactNode } from 'react';
import type { MatchView } from 'rollbook/client';
import { CopyButton } from '../../ui/button.js';
import { Input } from '../../ui/fields.js';
import { addressOf } from '../matches.js';

/** On plain HTTP there is no clipboard, so a tap selects the whole link. */
export function ShareLink({ label, address }: { label: string; address: string }): ReactNode {
  const link = location.origin + address;
  return (
    <div className="stack">
      <Input label={label} readOnly value={link} onFocus={({ target }) => target.select()} />
      <CopyButton text={link}>Copy the link</CopyButton>
    </div>
  );
}

/** Only its host is shown a private match's code. */
export function SpectatorLink({ view }: { view: MatchView }): ReactNode {
  const { id, visibility, spectatorCode } = view;
  if (visibility === 'PRIVATE' && !spectatorCode) return null;
  return (
    <details>
      <summary>Let others watch</summary>
      <ShareLink label="Link to watch with" address={addressOf(id, { spectatorCode })} />
    </details>
  );
}

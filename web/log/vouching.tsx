// Who stands behind a match besides its operator: its witnesses, and the players who sign their moves.
import './log.css';
import type { ReactNode } from 'react';
import {
  type Entry,
  keyIdOf,
  type SignatureCount,
  signatureIn,
  signaturesInWords,
} from 'rollbook/client';
import { Card } from '../ui/page.js';

interface VouchingProps {
  /** Undefined where that is not known, or with real dice, which take none. */
  witnesses?: readonly { key: string; name: string | null; remark?: string }[];
  /** The people, without the bots. */
  signers: readonly { name: string; signatures: SignatureCount }[];
  children?: ReactNode;
}

export function Vouching({ witnesses, signers, children }: VouchingProps): ReactNode {
  return (
    <Card title="Witnesses and signatures">
      <ul className="points vouching">
        {witnesses?.length === 0 && <li>No witness, so the operator can know the dice to come.</li>}
        {witnesses?.map(({ key, name, remark }) => (
          <li key={key}>
            Witnessed by <bdi className="who">{name ?? 'an unnamed witness'}</bdi>. {remark}
            <small>
              Its key’s thumbprint: <code>{keyIdOf(key)}</code>
            </small>
          </li>
        ))}
        {signers.map(({ name, signatures }, at) => (
          <li key={at}>
            <bdi className="who">{name}</bdi> {signaturesInWords(signatures)}.{' '}
            {signatures.signed > 0 && <Pen />}
          </li>
        ))}
      </ul>
      {witnesses && witnesses.length > 0 && (
        <small>
          The operator cannot know a roll before it is called. That counts only if you trust the
          witness to be independent, and only its thumbprint shows who it is.
        </small>
      )}
      {children}
    </Card>
  );
}

/** For a line of a verified log. A witnessed roll is signed in its call, the entry `before`. */
export function SignedMark({ entry, before }: { entry: Entry; before?: Entry }): ReactNode {
  const signed = entry.type === 'move' && before?.type === 'called' ? before : entry;
  return signatureIn(signed) !== undefined && <Pen label="Signed by the player" />;
}

function Pen({ label }: { label?: string }): ReactNode {
  return (
    <span className="pen" role="img" aria-label={label} aria-hidden={!label} title={label}>
      <svg viewBox="0 0 16 16">
        <path d="M2 14l1-4 8-8 3 3-8 8zM9 4l3 3M9 14.5h5.5" />
      </svg>
    </span>
  );
}

import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Button } from '../../ui/button.js';
import { eventAddress, useEvent } from '../event-context.js';
import { useShownRound } from '../rounds/shown-round.js';
import type { CardDraft } from './card-drafts.js';

/** Keeps in sight each card that is not saved, but for one that is simply being typed. */
export function UnsavedCards(): ReactNode {
  const { tournamentId, rounds, drafts } = useEvent();
  const shown = useShownRound();
  const versions = new Map(
    rounds.flatMap(({ tables }) => tables.map(({ id, version }) => [id, version])),
  );
  const stuck = Object.entries(drafts.all).filter(
    ([id, { round, version, failure, doubts, isSending }]) =>
      !isSending &&
      (round !== shown ||
        version !== versions.get(id) ||
        failure !== undefined ||
        doubts !== undefined),
  );
  if (stuck.length === 0) return null;
  return (
    <section className="notice warning unsaved-cards no-print" aria-label="Cards not saved">
      <strong className="notice-title">Not saved</strong>
      {stuck.map(([id, draft]) => {
        const where = `Round ${draft.round}, table ${draft.label}`;
        const href = eventAddress(tournamentId, { tab: 'rounds', round: `${draft.round}` });
        return (
          <p key={id}>
            {versions.has(id) ? (
              <Link href={href} onClick={() => reveal(id)}>
                {where}
              </Link>
            ) : (
              `${where}, which is gone`
            )}
            : {typedOn(draft)}{' '}
            {!versions.has(id) && (
              <Button size="small" onClick={() => drafts.change(id, () => undefined)}>
                Discard
              </Button>
            )}
          </p>
        );
      })}
    </section>
  );
}

function typedOn({ lines }: CardDraft): string {
  return lines
    .map(({ name, score, place }) => `${name} ${score || '–'}${place && ` (place ${place})`}`)
    .join(', ');
}

function reveal(tableId: string): void {
  requestAnimationFrame(() =>
    document.getElementById(tableId)?.scrollIntoView({ block: 'center' }),
  );
}

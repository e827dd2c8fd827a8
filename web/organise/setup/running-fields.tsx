import type { ReactNode } from 'react';
import { Checkbox, Choices, Input } from '../../ui/fields.js';
import { Card } from '../../ui/page.js';
import { Notice } from '../../ui/states.js';
import { type DraftProps, runningUsesOf } from './draft.js';

const ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ');
const MINUTES = { type: 'number', step: 'any', min: 0.1 };

const REGISTRATIONS = [
  { value: 'CLOSED', label: 'I enter the names', hint: 'Paste a list, or import one.' },
  { value: 'OPEN', label: 'People sign up', hint: 'By a link or a QR code, with only a name.' },
  { value: 'APPROVAL', label: 'People ask to join', hint: 'The same, and you approve each.' },
] as const;

const BOXES = {
  maxEntrants: {
    label: 'Most entrants',
    hint: 'Any more go on a waiting list.',
    type: 'number',
    min: 2,
  },
  startsAt: {
    label: 'Starts at',
    hint: `Round 1 then seats itself. In your own time zone, ${ZONE}.`,
    type: 'datetime-local',
  },
  checkInMinutes: {
    label: 'Minutes that check-in is open',
    hint: 'Before the start. Leave it empty to open at once.',
    ...MINUTES,
  },
  roundMinutes: {
    label: 'Minutes for a round',
    hint: 'The projector counts them down. Leave it empty for no limit.',
    ...MINUTES,
  },
  breakMinutes: {
    label: 'Minutes between rounds',
    hint: 'From the last result.',
    ...MINUTES,
    min: 0,
  },
  finalists: {
    label: 'Finalists',
    hint: 'So many of the best play a final after the last round. Leave it empty for none.',
    type: 'number',
    min: 2,
  },
};

const TICKS = {
  checkIn: {
    label: 'Entrants check in',
    hint: 'Round 1 seats only those who have said that they are here.',
  },
  selfReport: {
    label: 'Players send their own cards',
    hint: 'From a phone. A card counts once another at the table confirms it, or the round’s time is up.',
  },
  autoAdvance: {
    label: 'Seat each next round by itself',
    hint: 'When all results are in. Cards that differ, a dispute or a tie for going on wait for you.',
  },
};

/** What concerns the start is left out once there is a round. */
export function RunningFields({
  draft,
  edit,
  hasRounds,
}: DraftProps & { hasRounds?: boolean }): ReactNode {
  const uses = runningUsesOf(draft);
  const boxes = (...keys: (keyof typeof BOXES)[]): ReactNode => (
    <div className="settings">
      {keys
        .filter((key) => uses[key])
        .map((key) => (
          <Input
            key={key}
            {...BOXES[key]}
            value={draft[key]}
            onChange={({ target }) => edit({ [key]: target.value })}
          />
        ))}
    </div>
  );
  const tick = (key: keyof typeof TICKS): ReactNode =>
    uses[key] && (
      <Checkbox
        {...TICKS[key]}
        checked={draft[key]}
        onChange={({ target }) => edit({ [key]: target.checked })}
      />
    );
  const isPast = uses.startsAt && new Date(draft.startsAt) < new Date();
  const isEndless =
    uses.autoAdvance && draft.autoAdvance && draft.format === 'TABLES' && draft.rounds === '';
  const hasClocks = draft.joinSeconds !== '' && draft.moveSeconds !== '';
  const mayStall =
    uses.autoAdvance &&
    draft.autoAdvance &&
    draft.diceSource === 'SERVER' &&
    !hasClocks &&
    draft.roundMinutes === '';
  if (hasRounds && draft.format === 'OPEN') return null;
  return (
    <Card title="How it runs">
      {!hasRounds && (
        <>
          <Choices
            legend="Entering"
            choices={REGISTRATIONS}
            value={draft.registration}
            onChange={(registration) => edit({ registration })}
          />
          {tick('checkIn')}
          {boxes('maxEntrants', 'startsAt', 'checkInMinutes')}
          {isPast && (
            <Notice tone="warning">
              That time has passed, so round 1 would be seated at once.
            </Notice>
          )}
        </>
      )}
      {tick('selfReport')}
      {tick('autoAdvance')}
      {boxes('roundMinutes', 'breakMinutes', 'finalists')}
      {mayStall && (
        <Notice tone="warning">
          With no time limit, one player who never comes would hold up every round.
        </Notice>
      )}
      {isEndless && (
        <Notice>With no number of rounds, they go on until you finish the event.</Notice>
      )}
    </Card>
  );
}

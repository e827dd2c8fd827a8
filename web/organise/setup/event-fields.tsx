import type { ReactNode } from 'react';
import type { GameId } from 'rollbook/client';
import type { Game } from '../../play/matches.js';
import { Checkbox, Choices, Input } from '../../ui/fields.js';
import { Card } from '../../ui/page.js';
import { FORMATS } from '../terms.js';
import type { Format } from '../types.js';
import { type DraftProps, isPlayedOnline, mayHaveMatches } from './draft.js';
import { FormatFields, ScoringFields } from './format-fields.js';
import { OnlineFields } from './online-fields.js';
import { RulesFields } from './rules-fields.js';
import { RunningFields } from './running-fields.js';

const FORMAT_CHOICES = Object.entries(FORMATS).map(([value, words]) => ({
  value: value as Format,
  ...words,
}));

const DICE = [
  {
    value: 'PHYSICAL',
    label: 'Real dice',
    hint: 'People keep score at the table. You or they send in the cards.',
  },
  {
    value: 'SERVER',
    label: 'Online',
    hint: 'Each entrant gets a link to play by. Results record themselves.',
  },
] as const;

interface EventFieldsProps extends DraftProps {
  games: Game[];
  /** These fix some of the settings, which are then left out. */
  hasRounds?: boolean;
  hasMatches?: boolean;
}

export function EventFields({
  draft,
  edit,
  games,
  hasRounds,
  hasMatches,
}: EventFieldsProps): ReactNode {
  const game = games.find(({ id }) => id === draft.game);
  return (
    <>
      <Card title="What is played">
        <Input
          label="Name of the event"
          autoFocus={draft.name === ''}
          required
          maxLength={100}
          value={draft.name}
          onChange={({ target }) => edit({ name: target.value })}
        />
        {!hasMatches && (
          <Choices
            legend="Game"
            choices={games.map(({ id, name }) => ({ value: id as GameId, label: name }))}
            value={draft.game}
            onChange={(id) => edit({ game: id, preset: '', options: {} })}
          />
        )}
        {!hasRounds && (
          <Choices
            legend="Format"
            choices={FORMAT_CHOICES}
            value={draft.format}
            onChange={(format) =>
              edit({
                format,
                ...(format === 'SWISS'
                  ? { rounds: '5', tableSize: '2' }
                  : { rounds: '', tableSize: '4' }),
              })
            }
          />
        )}
        <FormatFields draft={draft} edit={edit} />
        {draft.format !== 'OPEN' && !hasRounds && (
          <Choices
            legend="Dice"
            choices={DICE}
            value={draft.diceSource}
            onChange={(diceSource) => edit({ diceSource })}
          />
        )}
        {isPlayedOnline(draft) && <OnlineFields draft={draft} edit={edit} />}
        {game && mayHaveMatches(draft) && !hasMatches && (
          <RulesFields draft={draft} edit={edit} game={game} />
        )}
        <Checkbox
          label="Anyone with the link may follow it"
          hint="They see names, seating and scores. Otherwise the projector view needs your key."
          disabled={hasMatches}
          checked={draft.isPublic}
          onChange={({ target }) => edit({ isPublic: target.checked })}
        />
      </Card>
      <RunningFields draft={draft} edit={edit} hasRounds={hasRounds} />
      <Card title="How it is scored">
        <ScoringFields draft={draft} edit={edit} />
      </Card>
    </>
  );
}

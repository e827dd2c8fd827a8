import { type ReactNode, useState } from 'react';
import type { GameId } from 'rollbook/client';
import { Link, useLocation } from 'wouter';
import type { Game } from '../../play/matches.js';
import { collect } from '../../staff/lists.js';
import { useStaff } from '../../staff/signed-in.js';
import { Checkbox, Choices, Input } from '../../ui/fields.js';
import { Card, Page } from '../../ui/page.js';
import { Loaded } from '../../ui/states.js';
import { useAsync } from '../../ui/use-async.js';
import { eventAddress } from '../event-context.js';
import { TaskForm } from '../task.js';
import { FORMATS } from '../terms.js';
import type { Format } from '../types.js';
import { BLANK, type Draft, isPlayedOnline, orderFor } from './draft.js';
import { FormatFields, ScoringFields } from './format-fields.js';
import { OnlineFields } from './online-fields.js';

const FORMAT_CHOICES = Object.entries(FORMATS).map(([value, words]) => ({
  value: value as Format,
  ...words,
}));

const DICE = [
  {
    value: 'PHYSICAL',
    label: 'Real dice',
    hint: 'People keep score on paper. You type the cards in.',
  },
  {
    value: 'SERVER',
    label: 'Online',
    hint: 'Each entrant gets a link to play by. Results record themselves.',
  },
] as const;

export function NewEvent(): ReactNode {
  const { api } = useStaff();
  const games = useAsync(() => collect(api.list('GET /v1/games')), [api]);
  const back = (
    <Link className="button quiet" href="/organise">
      All events
    </Link>
  );
  return (
    <Page
      title="New event"
      lead="These settings stay fixed once the event is made. Names come next."
      actions={back}
    >
      <Loaded from={games}>{(list) => <EventForm games={list} />}</Loaded>
    </Page>
  );
}

function EventForm({ games }: { games: Game[] }): ReactNode {
  const { api } = useStaff();
  const [, navigate] = useLocation();
  const [draft, setDraft] = useState<Draft>({ ...BLANK, game: games[0]?.id as GameId });
  const edit = (change: Partial<Draft>): void => setDraft({ ...draft, ...change });
  const game = games.find(({ id }) => id === draft.game);
  const create = async (): Promise<void> => {
    const { id } = await api.request('POST /v1/tournaments', orderFor(draft));
    navigate(eventAddress(id), { replace: true });
  };
  return (
    <TaskForm label="Make the event" task={create}>
      <Card title="What is played">
        <Input
          label="Name of the event"
          autoFocus
          required
          maxLength={100}
          value={draft.name}
          onChange={({ target }) => edit({ name: target.value })}
        />
        <Choices
          legend="Game"
          choices={games.map(({ id, name }) => ({ value: id as GameId, label: name }))}
          value={draft.game}
          onChange={(id) => edit({ game: id, preset: '', options: {} })}
        />
        <Choices
          legend="Format"
          choices={FORMAT_CHOICES}
          value={draft.format}
          onChange={(format) => edit({ format, rounds: format === 'SWISS' ? '5' : '' })}
        />
        <FormatFields draft={draft} edit={edit} />
        {draft.format !== 'OPEN' && (
          <Choices
            legend="Dice"
            choices={DICE}
            value={draft.diceSource}
            onChange={(diceSource) => edit({ diceSource })}
          />
        )}
        {game && isPlayedOnline(draft) && <OnlineFields draft={draft} edit={edit} game={game} />}
        <Checkbox
          label="Anyone with the link may follow it"
          hint="They see names, seating and scores. Otherwise the projector view needs your key."
          checked={draft.isPublic}
          onChange={({ target }) => edit({ isPublic: target.checked })}
        />
      </Card>
      <Card title="How it is scored">
        <ScoringFields draft={draft} edit={edit} />
      </Card>
    </TaskForm>
  );
}

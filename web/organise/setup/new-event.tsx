import { type ReactNode, useState } from 'react';
import type { GameId } from 'rollbook/client';
import { Link, useLocation } from 'wouter';
import type { Game } from '../../play/matches.js';
import { collect } from '../../staff/lists.js';
import { useStaff } from '../../staff/signed-in.js';
import { Page } from '../../ui/page.js';
import { Loaded } from '../../ui/states.js';
import { useAsync } from '../../ui/use-async.js';
import { eventAddress } from '../event-context.js';
import { TaskForm } from '../task.js';
import { BLANK, type Draft, orderFor } from './draft.js';
import { EventFields } from './event-fields.js';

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
      lead="You can change most of this later, under Settings. Names come next."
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
  const create = async (): Promise<void> => {
    const { id } = await api.request('POST /v1/tournaments', orderFor(draft));
    navigate(eventAddress(id), { replace: true });
  };
  return (
    <TaskForm label="Make the event" task={create}>
      <EventFields draft={draft} edit={edit} games={games} />
    </TaskForm>
  );
}

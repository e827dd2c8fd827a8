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
import { byGroupName, GroupFields, type Groups, groupsOrderFor } from './group-fields.js';

const CUP: Partial<Draft> = { format: 'KNOCKOUT', tableSize: '2' };

export function NewEvent({ isCup }: { isCup: boolean }): ReactNode {
  const { api } = useStaff();
  const games = useAsync(() => collect(api.list('GET /v1/games')), [api]);
  const back = (
    <Link className="button quiet" href="/organise">
      All events
    </Link>
  );
  return (
    <Page
      title={isCup ? 'Cup from groups' : 'New event'}
      lead={
        isCup
          ? 'The best of each group are entered and seeded. Their links go on working.'
          : 'You can change most of this later, under Settings. Names come next.'
      }
      actions={back}
    >
      <Loaded from={games}>{(list) => <EventForm games={list} isCup={isCup} />}</Loaded>
    </Page>
  );
}

function EventForm({ games, isCup }: { games: Game[]; isCup: boolean }): ReactNode {
  const { api } = useStaff();
  const [, navigate] = useLocation();
  const [draft, setDraft] = useState<Draft>({
    ...BLANK,
    ...(isCup && CUP),
    game: games[0]?.id as GameId,
  });
  const [groups, setGroups] = useState<Groups>({ picked: [], force: false });
  const edit = (change: Partial<Draft>): void => setDraft({ ...draft, ...change });
  const pickGroups = (next: Groups): void => {
    const first = groups.picked.length === 0 ? next.picked[0]?.group : undefined;
    if (first)
      edit({
        game: first.game as GameId,
        diceSource: first.diceSource,
        selfReport: first.selfReport,
        preset: first.preset ?? '',
        options: first.options,
      });
    setGroups(next);
  };
  const create = async (): Promise<void> => {
    const { id } = await api
      .request('POST /v1/tournaments', { ...orderFor(draft), ...(isCup && groupsOrderFor(groups)) })
      .catch((error: unknown) => {
        throw byGroupName(error, groups);
      });
    navigate(eventAddress(id), { replace: true });
  };
  return (
    <TaskForm label="Make the event" task={create}>
      {isCup && <GroupFields groups={groups} onChange={pickGroups} />}
      <EventFields draft={draft} edit={edit} games={games} />
    </TaskForm>
  );
}

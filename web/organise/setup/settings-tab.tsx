import { type ReactNode, useState } from 'react';
import type { GameId, Input as RequestInput, Output } from 'rollbook/client';
import { useLocation } from 'wouter';
import { collect } from '../../staff/lists.js';
import { Input } from '../../ui/fields.js';
import { Card } from '../../ui/page.js';
import { Loaded } from '../../ui/states.js';
import { useAsync } from '../../ui/use-async.js';
import { AskingForm } from '../doubts/asking-form.js';
import { useEvent } from '../event-context.js';
import { DialogButton, TaskForm } from '../task.js';
import type { Tournament } from '../types.js';
import { type Draft, orderFor } from './draft.js';
import { EventFields } from './event-fields.js';
import { runningDraftOf } from './running-draft.js';

const UPDATE = 'PATCH /v1/tournaments/{id}';

/** These have a value whatever the format. Any other that is left empty is cleared. */
const NEVER_NULL = ['tableSize', 'lives', 'advancing', 'options'];

function draftOf(tournament: Tournament): Draft {
  const { name, options, format, diceSource, placePoints, scoring, tieBreaks } = tournament;
  const text = (key: keyof Draft & keyof Tournament): string =>
    JSON.stringify(tournament[key]).replace('null', '');
  const byPlace = placePoints ? 'PLACES' : 'SHARE';
  return {
    ...runningDraftOf(tournament),
    ...{ name, format, diceSource, options },
    game: tournament.game as GameId,
    preset: tournament.preset ?? '',
    witnesses: diceSource === 'SERVER' ? tournament.witnesses : undefined,
    isPublic: tournament.visibility === 'PUBLIC',
    ...{ tableSize: text('tableSize'), rounds: text('rounds'), lives: text('lives') },
    ...{ advancing: text('advancing'), bestOf: text('bestOf'), bestGames: text('bestGames') },
    ...{ moveSeconds: text('moveSeconds'), joinSeconds: text('joinSeconds') },
    scoring: scoring === 'TOTAL' ? 'TOTAL' : byPlace,
    placePoints: placePoints ? pointsInText(placePoints, tournament.tableSize) : {},
    tieBreaks: [...tieBreaks, ...Array<''>(Math.max(1, 3 - tieBreaks.length)).fill('')],
  };
}

/** A size that has no points is left empty, or the form would show a suggestion as if it counted. */
function pointsInText(
  placePoints: Record<string, number[]>,
  tableSize: number,
): Draft['placePoints'] {
  const texts: Draft['placePoints'] = {};
  for (let size = 2; size <= tableSize; size++) texts[size] = '';
  for (const [size, points] of Object.entries(placePoints)) texts[Number(size)] = points.join(' ');
  return texts;
}

/** Only what was edited, so that another organiser's changes stand. */
function changesFor(tournament: Tournament, edits: Partial<Draft>): RequestInput<typeof UPDATE> {
  const draft = draftOf(tournament);
  const was: Record<string, unknown> = { ...orderFor(draft) };
  const changed = Object.entries<unknown>(orderFor({ ...draft, ...edits }))
    .filter(
      ([key, value]) =>
        JSON.stringify(value) !== JSON.stringify(was[key]) &&
        (value !== undefined || !NEVER_NULL.includes(key)),
    )
    .map(([key, value]): [string, unknown] => [key, value ?? null]);
  return { id: tournament.id, ...Object.fromEntries(changed) };
}

export function SettingsTab(): ReactNode {
  const { api, tournament, rounds, changed } = useEvent();
  const games = useAsync(() => collect(api.list('GET /v1/games')), [api]);
  const [edits, setEdits] = useState<Partial<Draft>>({});
  const save = async (): Promise<void> =>
    changed(await api.request(UPDATE, changesFor(tournament, edits)));
  const check = (): Promise<Output<typeof UPDATE>> =>
    api.request(UPDATE, { ...changesFor(tournament, edits), dryRun: true });
  return (
    <>
      <Loaded from={games}>
        {(list) => (
          <AskingForm label="Save the settings" check={check} task={save}>
            <EventFields
              draft={{ ...draftOf(tournament), ...edits }}
              edit={(change) => setEdits({ ...edits, ...change })}
              games={list}
              hasRounds={rounds.length > 0}
              hasMatches={rounds.some(({ tables }) => tables.some(({ matchId }) => matchId))}
            />
          </AskingForm>
        )}
      </Loaded>
      <Card
        title="Delete this event"
        actions={
          <DialogButton label="Delete" heading="Delete this event?" kind="danger">
            <DeleteEvent />
          </DialogButton>
        }
      >
        <p>Its entrants, results and history go for good. Export it first if in doubt.</p>
      </Card>
    </>
  );
}

function DeleteEvent(): ReactNode {
  const { api, tournament } = useEvent();
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const remove = async (): Promise<void> => {
    if (typed.trim() !== tournament.name) throw new Error('That is not the name of this event.');
    await api.request('DELETE /v1/tournaments/{id}', { id: tournament.id });
    navigate('/organise', { replace: true });
  };
  return (
    <TaskForm label="Delete it for good" kind="danger" task={remove}>
      <Input
        label="Type its name to be sure"
        hint={tournament.name}
        required
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </TaskForm>
  );
}

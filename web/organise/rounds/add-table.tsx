import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { ScoreLines } from '../../staff/score-lines.js';
import type { Line } from '../../staff/typed-result.js';
import { Input } from '../../ui/fields.js';
import { EntrantPicker } from '../entrant-picker.js';
import { eventAddress, useEvent } from '../event-context.js';
import { TaskForm } from '../task.js';
import { byName } from '../terms.js';
import { seatsFrom } from './card-lines.js';

/** A table of an open event, as it was played. */
export function AddTable(props: { round: number }): ReactNode {
  const { api, tournamentId, entrants, nameOf, changed } = useEvent();
  const [, navigate] = useLocation();
  const [round, setRound] = useState(`${props.round}`);
  const [lines, setLines] = useState<Line[]>([]);
  const lineOf = (id: string): Line =>
    lines.find((line) => line.id === id) ?? { id, name: nameOf(id), score: '', place: '' };

  const add = async (): Promise<void> => {
    if (lines.length < 2) throw new Error('Tick two names or more.');
    const table = { tournamentId, round: Number(round), seats: seatsFrom(lines) };
    changed(await api.request('POST /v1/tournaments/{tournamentId}/tables', table));
    navigate(eventAddress(tournamentId, { tab: 'rounds', round: `${table.round}` }));
  };
  return (
    <TaskForm label="Add the table" task={add}>
      <Input
        label="Round"
        hint="In a league, the week."
        type="number"
        required
        min={1}
        max={1000}
        value={round}
        onChange={({ target }) => setRound(target.value)}
      />
      <EntrantPicker
        legend="Who played"
        entrants={entrants.filter(({ withdrawn }) => !withdrawn).sort(byName)}
        picked={lines.map(({ id }) => id)}
        onChange={(ids) => setLines(ids.map(lineOf))}
      />
      <ScoreLines lines={lines} onChange={setLines} withPlaces />
      {lines.length > 0 && <small>Places left empty follow from the scores.</small>}
    </TaskForm>
  );
}

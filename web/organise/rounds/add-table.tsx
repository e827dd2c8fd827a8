import type { ReactNode } from 'react';
import type { Output } from 'rollbook/client';
import { useLocation } from 'wouter';
import { plainly } from '../../staff/plain-error.js';
import { ScoreLines } from '../../staff/score-lines.js';
import type { Line } from '../../staff/typed-result.js';
import { useKept } from '../../staff/use-kept.js';
import { Input } from '../../ui/fields.js';
import { allForfeit, seatsFrom } from '../cards/card-lines.js';
import { AskingForm } from '../doubts/asking-form.js';
import { EntrantPicker } from '../entrant-picker.js';
import { eventAddress, useEvent } from '../event-context.js';
import { byName } from '../terms.js';

const ADD = 'POST /v1/tournaments/{tournamentId}/tables';

/** A table of an open event, as it was played. */
export function AddTable(props: { round: number }): ReactNode {
  const { api, tournamentId, entrants, nameOf, changed } = useEvent();
  const [, navigate] = useLocation();
  const [typedRound, setRound] = useKept<string | null>(`round/${tournamentId}`, null);
  const [lines, setLines] = useKept<Line[]>(`table/${tournamentId}`, []);
  const round = typedRound ?? `${props.round}`;
  const lineOf = (id: string): Line =>
    lines.find((line) => line.id === id) ?? { id, name: nameOf(id), score: '', place: '' };

  const send = async (dryRun: boolean): Promise<Output<typeof ADD>> => {
    if (lines.length < 2) throw new Error('Tick two names or more.');
    const table = { tournamentId, round: Number(round), seats: seatsFrom(lines), dryRun };
    return api.request(ADD, table).catch((error: unknown) => {
      throw plainly(
        error,
        lines.map(({ name }) => name),
      );
    });
  };
  const add = async (): Promise<void> => {
    changed(await send(false));
    setLines([]);
    setRound(null);
    navigate(eventAddress(tournamentId, { tab: 'rounds', round }));
  };
  return (
    <AskingForm
      label="Add the table"
      check={() => send(true)}
      task={add}
      onAllForfeit={() => setLines(allForfeit(lines))}
    >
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
      <ScoreLines lines={lines} onChange={setLines} withPlaces mayForfeit />
      {lines.length > 0 && (
        <small>Places left empty follow from the scores. F in place of a score is a forfeit.</small>
      )}
    </AskingForm>
  );
}

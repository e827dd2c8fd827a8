import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { Checkbox, Input } from '../../ui/fields.js';
import { Notice } from '../../ui/states.js';
import { AskingForm } from '../doubts/asking-form.js';
import { EntrantPicker } from '../entrant-picker.js';
import { eventAddress, useEvent, useStandings } from '../event-context.js';
import { DialogButton } from '../task.js';
import { byName, hasResult, putsOut } from '../terms.js';
import type { Standing } from '../types.js';

const SEAT = 'POST /v1/tournaments/{tournamentId}/rounds';

export function SeatRoundButton(): ReactNode {
  const { tournament, rounds } = useEvent();
  const latest = rounds.at(-1);
  const isPlayedOut =
    tournament.status === 'FINISHED' || rounds.length >= (tournament.rounds ?? Infinity);
  if (latest?.isFinal || (isPlayedOut && putsOut(tournament.format))) return null;
  const number = (latest?.number ?? 0) + 1;
  return (
    <DialogButton
      label={isPlayedOut ? 'Seat a final' : `Seat round ${number}`}
      kind={(latest?.tables.every(hasResult) ?? true) ? 'primary' : 'plain'}
    >
      <SeatRound number={number} mustBeFinal={isPlayedOut} />
    </DialogButton>
  );
}

function SeatRound(props: { number: number; mustBeFinal: boolean }): ReactNode {
  const { api, tournament, tournamentId, rounds, changed } = useEvent();
  const standings = useStandings();
  const [, navigate] = useLocation();
  // Fixed on opening: if another laptop seats this round meanwhile, the next one is not seated too.
  const [number] = useState(props.number);
  const [absent, setAbsent] = useState<string[]>([]);
  const [isFinal, setIsFinal] = useState(props.mustBeFinal);
  const [force, setForce] = useState(false);

  const latest = rounds.at(-1);
  const inEvent = standings.filter(({ withdrawn, isOut }) => !withdrawn && !isOut);
  const present = inEvent.filter(({ entrant }) => !absent.includes(entrant.id));
  const [finalists, setFinalists] = useState(
    `${Math.min(tournament.finalists ?? tournament.tableSize, present.length)}`,
  );
  const waiting = latest?.tables.filter((table) => !hasResult(table)) ?? [];

  const request = {
    tournamentId,
    number,
    absent,
    finalists: isFinal ? Number(finalists) : undefined,
  };
  const seat = async (): Promise<void> => {
    await api.request(SEAT, { ...request, force });
    changed();
    navigate(eventAddress(tournamentId, { tab: 'rounds', round: `${number}` }));
  };
  const isKnockout = tournament.format === 'KNOCKOUT' && latest !== undefined;
  return (
    <AskingForm
      label={isFinal ? 'Seat the final' : 'Draw the tables'}
      check={() => api.request(SEAT, { ...request, force: true, dryRun: true })}
      checksAtOnce={isKnockout || props.mustBeFinal}
      task={seat}
    >
      {isKnockout && (
        <p>
          <strong>Going on:</strong> {namesOf(present)}
        </p>
      )}
      {waiting.length > 0 && (
        <Notice tone="warning">
          <p>There is no result yet at table {waiting.map(({ label }) => label).join(', ')}.</p>
          <Checkbox
            label="Go on without it"
            hint="You can still record it later."
            required
            checked={force}
            onChange={() => setForce(!force)}
          />
        </Notice>
      )}
      {number > 1 && !putsOut(tournament.format) && !props.mustBeFinal && (
        <Checkbox
          label="Make this the final"
          hint="Only the best play, and their places in it decide the top of the standings."
          checked={isFinal}
          onChange={() => setIsFinal(!isFinal)}
        />
      )}
      {isFinal && (
        <>
          <Input
            label="How many finalists"
            type="number"
            required
            min={2}
            max={present.length}
            value={finalists}
            onChange={({ target }) => setFinalists(target.value)}
          />
          <Finalists ranked={present} count={Math.max(Number(finalists), 0)} />
        </>
      )}
      <EntrantPicker
        legend={
          tournament.format === 'KNOCKOUT'
            ? 'Tick anyone who is absent. It puts them out.'
            : 'Tick anyone who is absent this round'
        }
        entrants={inEvent.map(({ entrant }) => entrant).sort(byName)}
        picked={absent}
        onChange={setAbsent}
      />
    </AskingForm>
  );
}

function namesOf(lines: Standing[]): string {
  return lines.map(({ entrant }) => entrant.name).join(', ');
}

function Finalists({ ranked, count }: { ranked: Standing[]; count: number }): ReactNode {
  const lastRank = ranked[count - 1]?.rank;
  const level =
    ranked[count]?.rank === lastRank ? ranked.filter(({ rank }) => rank === lastRank) : [];
  const sure = ranked.slice(0, count).filter((line) => !level.includes(line));
  const rest =
    level.length > 0 ? [`${count - sure.length} of ${namesOf(level)}, who are level`] : [];
  return (
    <p>
      <strong>In the final:</strong>{' '}
      {[...(sure.length > 0 ? [namesOf(sure)] : []), ...rest].join(', and ')}
    </p>
  );
}

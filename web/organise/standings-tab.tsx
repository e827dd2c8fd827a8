import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button.js';
import { Card } from '../ui/page.js';
import { Badge, Empty, Loaded } from '../ui/states.js';
import { type Column, Table } from '../ui/table.js';
import { Bracket } from './bracket/bracket.js';
import { useBracket } from './bracket/use-bracket.js';
import { EntrantPicker } from './entrant-picker.js';
import { useEvent, useStandings } from './event-context.js';
import { DialogButton, TaskForm } from './task.js';
import {
  pointsInFigures,
  progressInWords,
  putsOut,
  rollOffOrder,
  signed,
  TIE_BREAKS,
} from './terms.js';
import type { Standing, Tournament } from './types.js';

function figures(title: string, valueOf: (line: Standing) => number | null): Column<Standing> {
  const cell = (line: Standing): string => {
    const value = valueOf(line);
    return value === null ? '–' : pointsInFigures(value);
  };
  return { title, kind: 'number', cell };
}

function columnsFor({ format, tieBreaks }: Tournament, lines: Standing[]): Column<Standing>[] {
  const name = ({ entrant, withdrawn }: Standing): ReactNode => (
    <>
      <bdi>{entrant.name}</bdi> {withdrawn && <Badge>Withdrawn</Badge>}
    </>
  );
  const progress = (line: Standing): string => progressInWords(line, format);
  const ifAny = (title: string, valueOf: (line: Standing) => number): Column<Standing>[] =>
    lines.some(valueOf) ? [figures(title, (line) => valueOf(line) || null)] : [];
  const deciders = tieBreaks.flatMap((tieBreak, index) => {
    const valueOf = (line: Standing): number | null => line.tieBreaks[index]?.value ?? null;
    return lines.some((line) => valueOf(line) !== null)
      ? figures(TIE_BREAKS[tieBreak], valueOf)
      : [];
  });
  return [
    { title: 'Rank', cell: ({ rank }) => rank },
    { title: 'Entrant', kind: 'name', cell: name },
    ...(lines.some(progress) ? [{ title: 'Reached', cell: progress }] : []),
    ...(format === 'LIVES' ? [figures('Lives', ({ livesLeft }) => livesLeft)] : []),
    figures('Points', ({ points }) => points),
    ...ifAny('Of which bonus', ({ adjustment }) => adjustment),
    ...deciders,
    figures('Played', ({ played }) => played),
    ...ifAny('Forfeits', ({ forfeits }) => forfeits),
  ];
}

function rankingInWords(tournament: Tournament, hasFinal: boolean): string {
  const { format, scoring, placePoints, bestOf, bestGames, tieBreaks } = tournament;
  const best = bestGames ? `${bestGames} games` : bestOf && `${bestOf} rounds`;
  const order = [
    ...(putsOut(format) ? ['the round reached'] : []),
    ...(hasFinal ? ['the final'] : []),
    best ? `points from each entrant’s best ${best}` : 'points',
    ...tieBreaks.map((tieBreak) => TIE_BREAKS[tieBreak].toLowerCase()),
  ];
  const byPlace = placePoints
    ? 'Points go by place at each table.'
    : 'A table earns the share of opponents beaten: 1 for a win, 0 for last place.';
  const earning = scoring === 'TOTAL' ? 'Points are the scores added up.' : byPlace;
  return `Ranked by ${order.join(', then ')}. ${earning}`;
}

export function StandingsTab(): ReactNode {
  const { tournament, entrants, rounds } = useEvent();
  const standings = useStandings();
  if (rounds.length === 0) {
    return <Empty title="No standings yet">They appear once there is a round.</Empty>;
  }
  const hasFinal = rounds.some(({ isFinal }) => isFinal);
  const actions = (
    <div className="row no-print">
      {(tournament.tieBreaks.includes('ROLL_OFF') || tournament.format === 'KNOCKOUT') && (
        <DialogButton label="Record a roll-off">
          <RollOff />
        </DialogButton>
      )}
      <Button onClick={() => print()}>Print</Button>
    </div>
  );
  return (
    <>
      <h1 className="print-only">{tournament.name}</h1>
      {tournament.format === 'KNOCKOUT' && <BracketCard />}
      <Card title="Standings" actions={actions}>
        <Table
          caption="Standings"
          rows={standings}
          rowKey={({ entrant }) => entrant.id}
          columns={columnsFor(tournament, standings)}
        />
        <small>{rankingInWords(tournament, hasFinal)}</small>
        {entrants.flatMap(({ name, adjustments }) =>
          adjustments.map(({ id, points, reason }) => (
            <small key={id}>
              <bdi>{name}</bdi> {signed(points)}
              {reason && `: ${reason}`}
            </small>
          )),
        )}
      </Card>
    </>
  );
}

function BracketCard(): ReactNode {
  const { api, tournament } = useEvent();
  return (
    <Card title="Bracket">
      <Loaded from={useBracket(api, tournament)}>{(rounds) => <Bracket rounds={rounds} />}</Loaded>
    </Card>
  );
}

function RollOff(): ReactNode {
  const { api, tournamentId, entrants, standings, nameOf, changed } = useEvent();
  const [entrantIds, setEntrantIds] = useState(() => rollOffOrder(entrants));
  const task = (): Promise<void> =>
    api
      .request('PUT /v1/tournaments/{tournamentId}/roll-off', { tournamentId, entrantIds })
      .then(changed);
  return (
    <TaskForm label="Save this order" task={task}>
      <p>Let those who are level roll for it. The order counts only where nothing else decides.</p>
      <EntrantPicker
        legend="Tick them in order, winner first"
        entrants={standings.map(({ entrant }) => entrant)}
        picked={entrantIds}
        onChange={setEntrantIds}
      />
      <ol aria-label="Order of the roll-off" aria-live="polite">
        {entrantIds.map((id) => (
          <li key={id}>{nameOf(id)}</li>
        ))}
      </ol>
    </TaskForm>
  );
}

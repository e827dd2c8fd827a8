import { type ReactNode, useContext } from 'react';
import type { MatchView } from 'rollbook/client';
import { Badge, Failure } from '../../ui/states.js';
import { useAsync } from '../../ui/use-async.js';
import { figure } from '../../ui/words.js';
import { CardForm } from '../cards/card-form.js';
import { useCard } from '../cards/use-card.js';
import { useEvent } from '../event-context.js';
import { CloseDialog, DialogButton, TaskForm } from '../task.js';
import { hasResult } from '../terms.js';
import type { Round, SeatedTable } from '../types.js';
import { SeatList } from './seat-list.js';
import { resultsIn, TableFrame } from './table-frame.js';

// A browser has too few connections to stream every table, so they are polled, within the rate limit.
const LEAST_POLL_MS = 2000;
const POLL_MS_A_TABLE = 400;

const BADGES = {
  LOBBY: <Badge tone="warning">Waiting for players</Badge>,
  PLAYING: <Badge tone="good">In play</Badge>,
  FINISHED: <Badge>No result</Badge>,
  VOID: <Badge tone="bad">Called off</Badge>,
};

export function OnlineTables({ round }: { round: Round }): ReactNode {
  const { api, drafts } = useEvent();
  const ids = round.tables.flatMap((table) => (hasResult(table) ? [] : (table.matchId ?? [])));
  const matches = useAsync(
    () => Promise.all(ids.map((id) => api.request('GET /v1/matches/{id}', { id }))),
    [api, ids.join()],
    Math.max(LEAST_POLL_MS, ids.length * POLL_MS_A_TABLE),
  );
  return (
    <>
      <p role="status">
        <strong>{resultsIn(round)}</strong> Each records itself when its game ends. The links to
        play by are under Entrants.
      </p>
      <Failure error={matches.error} onRetry={matches.reload} />
      <div className="tables">
        {round.tables.map((table) => {
          const match = matches.data?.find(({ id }) => id === table.matchId);
          const badge = hasResult(table) ? <Badge>Finished</Badge> : match && BADGES[match.status];
          return (
            <TableFrame key={table.id} table={table} badge={badge}>
              {match ? <LiveSeats table={table} match={match} /> : <SeatList seats={table.seats} />}
              <div className="row">
                {match && <MatchButtons table={table} match={match} onDone={matches.reload} />}
                <DialogButton
                  label={hasResult(table) ? 'Correct' : 'Type a result'}
                  heading={`Result of table ${table.label}`}
                  size="small"
                >
                  <TypedResult table={table} />
                </DialogButton>
                {drafts.all[table.id] && <Badge tone="warning">Typed, not saved</Badge>}
              </div>
            </TableFrame>
          );
        })}
      </div>
    </>
  );
}

interface Live {
  table: SeatedTable;
  match: MatchView;
}

function LiveSeats({ table, match }: Live): ReactNode {
  const { entrants } = useEvent();
  const noteOn = (seat: MatchView['seats'][number] | undefined): ReactNode => {
    if (!seat || seat.left) return <Badge tone="bad">Left</Badge>;
    if (match.status !== 'LOBBY') return seat.seat === match.turnSeat && <Badge>On turn</Badge>;
    return seat.joined ? <Badge tone="good">Here</Badge> : <Badge>Not here yet</Badge>;
  };
  return (
    <ol className="score-lines">
      {table.seats.map(({ entrantId, name }) => {
        const playerId = entrants.find(({ id }) => id === entrantId)?.playerId;
        const seat = match.seats.find(({ player }) => player.id === playerId);
        return (
          <li key={entrantId}>
            <bdi className="who">{name}</bdi>
            {noteOn(seat)}
            {seat && match.state && <strong className="number">{figure(seat.score)}</strong>}
          </li>
        );
      })}
    </ol>
  );
}

function MatchButtons({ table, match, onDone }: Live & { onDone: () => void }): ReactNode {
  const { api, tournamentId, changed } = useEvent();
  const command = (verb: 'start' | 'void'): Promise<void> =>
    api.request(`POST /v1/matches/{matchId}/${verb}`, { matchId: match.id }).then(onDone);
  const replay = (): Promise<void> =>
    api
      .request('POST /v1/tournaments/{tournamentId}/tables/{tableId}/match', {
        tournamentId,
        tableId: table.id,
      })
      .then(() => changed());
  const again = {
    label: 'Play again',
    effect: 'The same entrants get a new game, by the links that they have.',
    task: replay,
  };
  const { label, effect, task } = {
    LOBBY: {
      label: 'Start now',
      effect:
        'Those who have not come keep their seats, and any clock runs on their turns. They forfeit unless they make a move.',
      task: () => command('start'),
    },
    PLAYING: {
      label: 'Call off',
      effect: 'The game ends with no result. You can then have it played again, or type one.',
      task: () => command('void'),
    },
    FINISHED: again,
    VOID: again,
  }[match.status];
  return (
    // Keyed, so that a question about one stage of the game is never answered in the next.
    <DialogButton key={label} label={label} heading={`Table ${table.label}`} size="small">
      <TaskForm label={label} task={task}>
        <p>{effect}</p>
      </TaskForm>
    </DialogButton>
  );
}

function TypedResult({ table }: { table: SeatedTable }): ReactNode {
  const card = useCard(table);
  const close = useContext(CloseDialog);
  return (
    <>
      <p>
        This counts in place of the game’s own result. Places win over scores. Type F for one who
        forfeits: a walkover needs no other score, and calls the game off.
      </p>
      <CardForm
        table={table}
        card={card}
        withPlaces
        onSaving={(saving) => void saving.then((isSaved) => isSaved && close?.())}
      />
    </>
  );
}

import { type ReactNode, type RefObject, useEffect, useRef, useState } from 'react';
import type { LegalMove, Match, Rollbook } from 'rollbook/client';
import { EntryLine, EntryOnTable } from '../../log/entry-line.js';
import { nameAt } from '../../log/entry-words.js';
import { Button } from '../../ui/button.js';
import { Failure } from '../../ui/states.js';
import { useAction } from '../../ui/use-async.js';
import type { Begun, Turn } from '../games/game-ui.js';
import { uiOf } from '../games/index.js';
import type { Game } from '../matches.js';
import { DiceOnlyNotice } from './check-notice.js';
import { Clock } from './clock.js';
import { Disputes, useDisputes } from './disputes.js';
import { MatchActions } from './match-actions.js';
import { Result } from './result.js';
import { RollBook } from './roll-book.js';
import { Scoreboard } from './scoreboard.js';
import { ThrowPad } from './throw-pad.js';
import { usePlayback } from './use-playback.js';

interface MatchTableProps {
  game: Game;
  match: Match;
  view: Begun;
  playerId?: string;
  client: Rollbook;
}

export function MatchTable({ game, match, view, playerId, client }: MatchTableProps): ReactNode {
  const { Board, Sheet, diceToThrow } = uiOf(game);
  const { held, settled, skip } = usePlayback(match.entries, view);
  const { run, busy, error } = useAction();
  const [throwing, setThrowing] = useState<LegalMove>();
  const hasRealDice = view.diceSource === 'PHYSICAL';
  const keepsScore = hasRealDice && view.hostId === playerId;
  const canMove = !held && (match.isMyTurn || keepsScore);
  const isInvolved = match.mySeat !== undefined || view.hostId === playerId;
  const disputes = useDisputes(client, match, isInvolved);

  const turn: Turn = {
    moves: canMove ? view.legalMoves : [],
    busy,
    play: (...moves) =>
      run(async () => {
        for (const move of moves) {
          if (hasRealDice && move.move === 'roll') setThrowing(move);
          else await match.move(move);
        }
      }),
  };
  const felt = useFocusKeeper(`${view.seq} ${canMove} ${Boolean(throwing)}`);
  const newest = match.entries[view.seq];

  return (
    <div className={Sheet ? 'with-aside match-table has-sheet' : 'with-aside match-table'}>
      <section
        ref={felt}
        className="felt board"
        aria-label="Table"
        tabIndex={-1}
        data-seq={view.seq}
      >
        {held ? (
          <>
            <EntryOnTable entry={held} seats={view.seats} words={game.words} />
            <Button kind="quiet" size="small" onClick={skip}>
              Skip ahead
            </Button>
          </>
        ) : view.turnSeat === null ? (
          <Result match={match} view={view} client={client} />
        ) : (
          <>
            <div className="turn-call">
              <h2 className="call">
                {match.isMyTurn ? 'Your turn' : `${nameAt(view.seats, view.turnSeat)}’s turn`}
              </h2>
              <Clock view={view} />
            </div>
            <Board key={view.seq} game={game} view={view} turn={turn} />
            <Failure error={error} />
          </>
        )}
        <p className={held ? 'visually-hidden' : 'last-move'} role="status">
          {newest && <EntryLine entry={held ?? newest} seats={view.seats} words={game.words} />}
          {!held && match.isMyTurn && <span className="visually-hidden">. Your turn.</span>}
        </p>
      </section>
      <div className="stack roomy scores">
        {Sheet && <Sheet game={game} view={settled} turn={turn} />}
        <Scoreboard game={game} view={settled} held={held} mySeat={match.mySeat} />
      </div>
      <div className="stack roomy">
        <DiceOnlyNotice match={match} />
        <Disputes disputes={disputes} match={match} words={game.words} />
        <RollBook
          disputes={disputes}
          words={game.words}
          match={match}
          through={held?.seq ?? view.seq}
          canDispute={match.mySeat !== undefined || keepsScore}
        />
        <MatchActions game={game} match={match} keepsScore={keepsScore} />
      </div>
      {throwing && (
        <ThrowPad
          count={diceToThrow?.(view, throwing)}
          onThrow={(dice) => match.move('roll', { ...throwing.input, dice })}
          onClose={() => setThrowing(undefined)}
        />
      )}
    </div>
  );
}

/** A move takes away the button that made it. The keyboard's focus then goes to the next one. */
function useFocusKeeper(moment: string): RefObject<HTMLElement> {
  const area = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement !== document.body && document.activeElement !== area.current) return;
    const next = area.current?.querySelector<HTMLElement>('.pickable:enabled, .moves button');
    (next ?? area.current)?.focus({ preventScroll: true });
  }, [moment]);
  return area;
}

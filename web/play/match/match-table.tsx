import { type ReactNode, type RefObject, useEffect, useRef } from 'react';
import type { Match, Rollbook } from 'rollbook/client';
import { EntryLine, EntryOnTable } from '../../log/entry-line.js';
import { Button } from '../../ui/button.js';
import { PassingFailure } from '../../ui/passing-failure.js';
import { useServerOffset } from '../../ui/server-time.js';
import { Notice } from '../../ui/states.js';
import { useTapGuard } from '../../ui/use-tap-guard.js';
import type { Begun, Turn } from '../games/game-ui.js';
import { uiOf } from '../games/index.js';
import type { Game } from '../matches.js';
import { DiceOnlyNotice } from './check-notice.js';
import { Clock, LastChance } from './clock.js';
import { Disputes, useDisputes } from './disputes.js';
import { keptThroughRoll } from './kept-dice.js';
import { MatchActions } from './match-actions.js';
import { MatchVouching, WitnessWait } from './match-vouching.js';
import { headlineOf } from './outcome-words.js';
import { Result } from './result.js';
import { RollBook } from './roll-book.js';
import { Scoreboard } from './scoreboard.js';
import { Teacher } from './teacher.js';
import { useMoves } from './use-moves.js';
import { usePlayback } from './use-playback.js';

interface MatchTableProps {
  game: Game;
  match: Match;
  view: Begun;
  playerId?: string;
  client: Rollbook;
  /** Makes guests, for a rematch with real dice. */
  guests?: Rollbook;
  isLost?: boolean;
}

export function MatchTable(props: MatchTableProps): ReactNode {
  const { game, match, view, playerId, client, guests, isLost } = props;
  const ui = uiOf(game);
  const { Board, Sheet } = ui;
  const { held, settled, skip } = usePlayback(match.entries, view);
  const { play, busy, error, dialogs } = useMoves(match, client, ui);
  const isInPlay = view.status === 'PLAYING';
  const offset = useServerOffset(client, isInPlay && view.moveSeconds !== null);
  const keepsScore = view.diceSource === 'PHYSICAL' && view.hostId === playerId;
  const canMove = !held && isInPlay && (match.isMyTurn || keepsScore);
  const isInvolved = match.mySeat !== undefined || view.hostId === playerId;
  const disputes = useDisputes(client, match, isInvolved);

  const keptBefore = keptThroughRoll(match.entries);
  const turn: Turn = { moves: canMove ? view.legalMoves : [], keptBefore, busy, play };
  const felt = useFocusKeeper(`${view.seq} ${canMove} ${Boolean(dialogs)}`);
  useTapGuard();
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
        ) : isInPlay ? (
          <>
            <div className="turn-call">
              <h2 className="call">{headlineOf(match) ?? 'Rolling…'}</h2>
              <Clock view={view} offset={offset} />
            </div>
            <Board key={view.seq} game={game} view={view} turn={turn} />
            {isLost && (
              <Notice tone="warning">
                The connection is lost, so this table may be out of date.
                {view.clock?.runsOutAt && ' The clock is still running.'}
              </Notice>
            )}
            {view.awaitingWitness ? <WitnessWait view={view} /> : <PassingFailure error={error} />}
            <LastChance view={view} mySeat={match.mySeat} />
          </>
        ) : (
          <Result
            {...{ match, client }}
            words={game.words}
            guests={keepsScore ? guests : undefined}
          />
        )}
        <Teacher game={game} match={match} canMove={canMove} />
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
        <MatchVouching match={match} />
        <MatchActions match={match} keepsScore={keepsScore} />
      </div>
      {dialogs}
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

// What the boards are made of.
import { type ReactNode, useState } from 'react';
import type { GameId, LegalMove, MatchView } from 'rollbook/client';
import { Button } from '../../ui/button.js';
import { Dice, Die } from '../../ui/die.js';
import { counted } from '../../ui/words.js';
import type { Turn } from './game-ui.js';

const PICKS = 'rollbook/picks';

export function MoveButton<G extends GameId>(props: {
  turn: Turn<G>;
  /** Without one there is no button. */
  move: LegalMove<G> | undefined;
  primary?: boolean;
  children: ReactNode;
}): ReactNode {
  const { turn, move, primary, children } = props;
  if (!move) return null;
  return (
    <Button
      kind={primary ? 'primary' : 'plain'}
      size="large"
      busy={turn.busy}
      onClick={() => turn.play(move)}
    >
      {children}
    </Button>
  );
}

export function Moves({ hint, children }: { hint?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="moves">
      <div className="row">{children}</div>
      {hint && <small>{hint}</small>}
    </div>
  );
}

/** Dice that lie on the felt or, when there are none, the outlines of those about to be thrown. */
export function Tray({ faces, blanks }: { faces: readonly number[]; blanks: number }): ReactNode {
  if (faces.length > 0) {
    return (
      <div className="tray thrown">
        <Dice faces={faces} />
      </div>
    );
  }
  return (
    <div className="tray" aria-hidden>
      {Array.from({ length: blanks }, (_, index) => (
        <Die key={index} />
      ))}
    </div>
  );
}

export function SetAside({ label, faces }: { label: string; faces: readonly number[] }): ReactNode {
  if (faces.length === 0) return null;
  return (
    <p className="set-aside">
      <small>{label}</small> <Dice faces={faces} />
    </p>
  );
}

export interface Picks<Move> {
  /** Positions among the dice. */
  picked: readonly number[];
  toggle: (position: number) => void;
  /** The faces that are part of some legal keep. */
  keepable: ReadonlySet<number>;
  /** The legal move that keeps just the picked dice, if there is one. */
  keep: Move | undefined;
}

/** Where these faces lie among the dice. */
function positionsOf(faces: readonly number[], dice: readonly number[]): number[] {
  const count = (among: readonly number[], face: number): number =>
    among.filter((each) => each === face).length;
  return dice.flatMap((face, position) =>
    count(dice.slice(0, position), face) < count(faces, face) ? [position] : [],
  );
}

/**
 * Which dice have been tapped. The server does not know yet, so the tab remembers them. The faces
 * `keptBefore` begin as picked.
 */
export function usePicks<Move extends LegalMove>(
  { id, seq }: MatchView,
  dice: readonly number[],
  moves: readonly Move[],
  keptBefore: readonly number[] = [],
): Picks<Move> {
  const moment = `${id}/${seq}`;
  const [saved, setSaved] = useState(
    () => JSON.parse(sessionStorage.getItem(PICKS) ?? '{}') as Record<string, number[]>,
  );
  const kept = (move: LegalMove): number[] => (move.move === 'keep' ? move.input.dice : []);
  const keepable = new Set(moves.flatMap(kept));
  const picked = saved[moment] ?? (keepable.size > 0 ? positionsOf(keptBefore, dice) : []);
  const toggle = (position: number): void => {
    const others = picked.filter((each) => each !== position);
    const next = { [moment]: picked.includes(position) ? others : [...others, position] };
    sessionStorage.setItem(PICKS, JSON.stringify(next));
    setSaved(next);
  };

  // The API names dice by face, ascending, and never by position.
  const faces = dice.filter((_, position) => picked.includes(position)).sort();
  const keep = moves.find((move) => move.move === 'keep' && kept(move).join() === faces.join());
  return { picked, toggle, keepable, keep };
}

/** Dice that one taps to keep. They stay in place, and those that are `kept` already show as such. */
export function PickableDice(props: {
  dice: readonly number[];
  picks: Picks<unknown>;
  kept?: readonly number[];
}): ReactNode {
  const { dice, picks, kept = [] } = props;
  const pressed = [...picks.picked, ...positionsOf(kept, dice)];
  return (
    <div
      className={kept.length > 0 ? 'tray' : 'tray thrown'}
      role="group"
      aria-label="Dice to keep"
    >
      {dice.map((face, position) => (
        <button
          key={position}
          className="pickable"
          aria-pressed={pressed.includes(position)}
          disabled={!picks.keepable.has(face)}
          onClick={() => picks.toggle(position)}
        >
          <Die face={face} />
        </button>
      ))}
    </div>
  );
}

/** Keeps whatever is picked and rolls the rest of `count` dice, in one press. */
export function RollButton<G extends GameId>(props: {
  turn: Turn<G>;
  picks: Picks<LegalMove<G>>;
  count: number;
}): ReactNode {
  const { turn, picks, count } = props;
  const roll = turn.moves.find(({ move }) => move === 'roll');
  if (!roll) return null;
  const { keep, picked } = picks;
  const toRoll = count - picked.length;
  return (
    <Button
      kind="primary"
      size="large"
      busy={turn.busy || (picked.length > 0 && !keep)}
      onClick={() => (keep ? turn.play(keep, roll) : turn.play(roll))}
    >
      {toRoll > 0 ? `Roll ${counted(toRoll, 'die', 'dice')}` : 'No dice left to roll'}
    </Button>
  );
}

/** How far a player or a team has come. */
export function Race(props: { name: string; score: number; goal: number }): ReactNode {
  const { name, score, goal } = props;
  return (
    <li className="race">
      <span>{name}</span>
      <span className="pegs" aria-hidden>
        {Array.from({ length: goal }, (_, peg) => (
          <i key={peg} className={peg < score ? 'in' : undefined} />
        ))}
      </span>
      <strong>
        {score}
        <span className="visually-hidden"> of {goal}</span>
      </strong>
    </li>
  );
}

import { type ReactNode, useState } from 'react';
import { Die } from '../../ui/die.js';
import { Select } from '../../ui/fields.js';
import { Facts } from '../../ui/table.js';
import { counted, figure } from '../../ui/words.js';
import type { Begun, BoardProps, GameUi, Turn } from './game-ui.js';
import { MoveButton, Moves, PickableDice, RollButton, Tray, usePicks } from './pieces.js';

type Id = 'ship-captain-crew';

const BERTHS = ['Ship', 'Captain', 'Crew'];

function diceToThrow({ state }: Begun<Id>): number {
  return 5 - state.setAside.length - state.kept.length;
}

function Board({ view, turn }: BoardProps<Id>): ReactNode {
  const { setAside, dice, kept, cargo, rollsLeft, round, pot, potsWon, turns } = view.state;
  const picks = usePicks(view, dice, turn.moves, turn.keptBefore);
  const canKeep = picks.keepable.size > 0;
  const best = Math.max(0, ...turns.map((each) => each.cargo ?? 0));
  return (
    <>
      <Facts
        facts={{
          Round: round,
          [view.options.pots > 1 ? `Pot ${potsWon + 1} of ${view.options.pots}` : 'Pot']:
            figure(pot),
          'Cargo to beat': best || 'None',
          'Rolls left': rollsLeft,
        }}
      />
      <ul className="berths">
        {BERTHS.map((berth, index) => (
          <li key={berth}>
            <Die face={setAside.find((face) => face === 6 - index)} />
            <small>{berth}</small>
          </li>
        ))}
      </ul>
      {canKeep || kept.length > 0 ? (
        <PickableDice dice={dice} kept={kept} picks={picks} />
      ) : (
        <Tray faces={dice} blanks={5} />
      )}
      <Moves hint={canKeep && 'Tap one die to keep it.'}>
        <Ante turn={turn} />
        <RollButton turn={turn} picks={picks} count={diceToThrow(view)} />
        <MoveButton turn={turn} move={turn.moves.find(({ move }) => move === 'bank')}>
          Bank a cargo of {cargo}
        </MoveButton>
      </Moves>
    </>
  );
}

function Ante({ turn }: { turn: Turn<Id> }): ReactNode {
  const antes = turn.moves.filter((each) => each.move === 'ante');
  const [chosen, setChosen] = useState(0);
  if (antes.length === 0) return null;
  return (
    <>
      <Select label="Ante" onChange={({ target }) => setChosen(target.selectedIndex)}>
        {antes.map(({ input }) => (
          <option key={input.chips}>{counted(input.chips, 'chip')}</option>
        ))}
      </Select>
      <MoveButton turn={turn} move={antes[chosen]} primary>
        Name the ante
      </MoveButton>
    </>
  );
}

export const shipCaptainCrew: GameUi<Id> = {
  emblem: [6, 5, 4],
  Board,
  seatNote: ({ state, endReason }, seat) => {
    const turns = endReason ? state.lastRound?.turns : state.turns;
    const turn = turns?.find((each) => each.seat === seat);
    return turn !== undefined && (turn.cargo ? `Cargo of ${turn.cargo}` : 'No cargo');
  },
  diceToThrow,
};

import type { ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Facts } from '../../ui/table.js';
import { counted, figure } from '../../ui/words.js';
import type { BoardProps, GameUi } from './game-ui.js';
import { MoveButton, Moves, PickableDice, SetAside, Tray, usePicks } from './pieces.js';

function Board({ view, turn }: BoardProps<'greedy'>): ReactNode {
  const { phase, dice, kept, diceLeft, turnPoints, offer, lastRoundAfter } = view.state;
  const picks = usePicks(view, dice, turn.moves);
  const roll = turn.moves.find((each) => each.move === 'roll' && !each.input.inherit);
  const inherit = turn.moves.find((each) => each.move === 'roll' && each.input.inherit);
  const bank = turn.moves.find((each) => each.move === 'bank');
  const { keep } = picks;
  const isKeeping = picks.keepable.size > 0;

  const isWrong = picks.picked.length > 0 && !keep;
  const hint = isWrong ? 'Every die that you keep must score.' : 'Tap the dice to keep.';

  return (
    <>
      <Facts
        facts={{
          'This turn': figure(turnPoints),
          'Least to bank': figure(leastToBank(view)),
          Target: lastRoundAfter === null ? figure(view.options.target) : 'Passed: last round',
        }}
      />
      {phase === 'KEEP' ? (
        <PickableDice dice={dice} picks={picks} />
      ) : (
        <Tray faces={[]} blanks={diceLeft} />
      )}
      <SetAside label="Kept" faces={kept} />
      <Moves hint={isKeeping && hint}>
        {isKeeping && (
          <Button
            kind="primary"
            size="large"
            busy={turn.busy || !keep}
            onClick={() => keep && turn.play(keep)}
          >
            {keep?.points ? `Keep ${figure(keep.points)}` : 'Keep'}
          </Button>
        )}
        <MoveButton turn={turn} move={roll} primary>
          Roll {counted(diceLeft, 'die', 'dice')}
        </MoveButton>
        {offer && (
          <MoveButton turn={turn} move={inherit}>
            Take over {figure(offer.points)} with {counted(offer.diceLeft, 'die', 'dice')}
          </MoveButton>
        )}
        <MoveButton turn={turn} move={bank}>
          Bank {figure(turnPoints)}
        </MoveButton>
      </Moves>
    </>
  );
}

function leastToBank({ options, state, turnSeat }: BoardProps<'greedy'>['view']): number {
  return Math.max(options.turnMinimum, state.opened[turnSeat ?? 0] ? 0 : options.openingMinimum);
}

export const greedy: GameUi<'greedy'> = {
  emblem: [1, 1, 5],
  Board,
  seatNote: ({ state: { zilches } }, seat) => {
    const count = zilches[seat] ?? 0;
    return count > 0 && `${counted(count, 'zilch', 'zilches')} in a row`;
  },
  diceToThrow: ({ state: { offer, diceLeft } }, roll) =>
    offer && 'inherit' in roll.input ? offer.diceLeft : diceLeft,
};

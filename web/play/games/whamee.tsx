import type { ReactNode } from 'react';
import type { LegalMove } from 'rollbook/client';
import { Button } from '../../ui/button.js';
import { Facts } from '../../ui/table.js';
import { inWords } from '../../ui/words.js';
import type { Begun, BoardProps, GameUi, Turn } from './game-ui.js';
import { Moves, PickableDice, RollButton, Tray, usePicks } from './pieces.js';
import { ScoreCard } from './score-card.js';

type Category = keyof Begun<'whamee'>['state']['cards'][0];

/** In the order of the card. */
const CATEGORIES: Category[] = [
  ...(['ONES', 'TWOS', 'THREES', 'FOURS', 'FIVES', 'SIXES'] as const),
  ...(['STRAIGHT', 'FULL_HOUSE', 'FOUR_OF_A_KIND', 'WHAMEE'] as const),
];

function diceToThrow({ state }: Begun<'whamee'>): number {
  return 5 - state.kept.length;
}

function Board({ view, turn }: BoardProps<'whamee'>): ReactNode {
  const { dice, kept, rollsLeft, cards } = view.state;
  const picks = usePicks(view, dice, turn.moves, turn.keptBefore);
  const filled = CATEGORIES.filter((category) => cards[view.turnSeat ?? 0]?.[category] !== null);
  return (
    <>
      <Facts
        facts={{ Turn: `${filled.length + 1} of ${CATEGORIES.length}`, 'Rolls left': rollsLeft }}
      />
      {picks.keepable.size > 0 || kept.length > 0 ? (
        <PickableDice dice={dice} kept={kept} picks={picks} />
      ) : (
        <Tray faces={dice} blanks={5} />
      )}
      <Moves hint={picks.keepable.size > 0 && 'Tap the dice to keep.'}>
        <RollButton turn={turn} picks={picks} count={diceToThrow(view)} />
      </Moves>
    </>
  );
}

function Sheet({ view, turn }: BoardProps<'whamee'>): ReactNode {
  return (
    <ScoreCard
      view={view}
      heading="Box"
      rows={CATEGORIES}
      labelOf={inWords}
      cell={(category, seat) =>
        view.state.cards[seat]?.[category] ??
        (seat === view.turnSeat && <OpenBox category={category} turn={turn} />)
      }
    />
  );
}

/** Offers the points where the dice score any, and else to give the box up. */
function OpenBox({ category, turn }: { category: Category; turn: Turn<'whamee'> }): ReactNode {
  const banks: LegalMove<'whamee'>[] = turn.moves.filter(
    (each) => each.move === 'bank' && each.input.category === category,
  );
  const bank = banks.find(({ points }) => points) ?? banks[0];
  if (!bank) return null;
  return (
    <Button
      kind={bank.points ? 'primary' : 'quiet'}
      size="small"
      busy={turn.busy}
      onClick={() => turn.play(bank)}
    >
      {bank.points ? `Score ${bank.points}` : 'Scratch'}
      <span className="visually-hidden"> in {inWords(category)}</span>
    </Button>
  );
}

export const whamee: GameUi<'whamee'> = {
  emblem: [2, 3, 4],
  Board,
  Sheet,
  diceToThrow,
};

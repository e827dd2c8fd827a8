import type { ReactNode } from 'react';
import type { LegalMove } from 'rollbook/client';
import { nameAt } from '../../log/entry-words.js';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/page.js';
import { Facts, Table } from '../../ui/table.js';
import { inWords } from '../../ui/words.js';
import type { Begun, BoardProps, GameUi, Turn } from './game-ui.js';
import { Moves, PickableDice, RollButton, Tray, usePicks } from './pieces.js';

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
  const { phase, dice, kept, rollsLeft, cards } = view.state;
  const picks = usePicks(view, dice, turn.moves);
  const filled = CATEGORIES.filter((category) => cards[view.turnSeat ?? 0]?.[category] !== null);
  const hints = {
    OPEN: '',
    CHOOSE: 'Tap dice to keep them, or score them on the card.',
    ROLL_OR_BANK: 'Roll the rest, or score them on the card.',
    BANK: 'No rolls are left. Score them on the card.',
  };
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
      <Moves hint={turn.moves.length > 0 && hints[phase]}>
        <RollButton turn={turn} picks={picks} count={diceToThrow(view)} />
      </Moves>
    </>
  );
}

function Sheet({ view, turn }: BoardProps<'whamee'>): ReactNode {
  const columns = view.seats.map(({ seat }) => ({
    title: nameAt(view.seats, seat),
    kind: 'number' as const,
    cell: (category: Category) =>
      view.state.cards[seat]?.[category] ??
      (seat === view.turnSeat && <OpenBox category={category} turn={turn} />),
  }));
  return (
    <Card title="Score card">
      <div className="score-card">
        <Table
          caption="Score card"
          rows={CATEGORIES}
          columns={[{ title: 'Box', kind: 'name', cell: inWords }, ...columns]}
        />
      </div>
    </Card>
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

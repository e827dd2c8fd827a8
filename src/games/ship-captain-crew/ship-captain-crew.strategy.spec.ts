import { expectMeanOf, playingFor, playUntil, solved } from '../../../test/support/solved.js';
import { shipCaptainCrew } from './ship-captain-crew.game.js';
import { rollValueFor } from './ship-captain-crew.solver.js';
import strategy from './ship-captain-crew.strategy.js';

const standard = solved(shipCaptainCrew, strategy);

describe('the odds of 6-5-4', () => {
  it('qualifies 54.0% of turns', () => {
    expect(standard.odds.qualifyChance).toBeCloseTo(0.54, 3);
  });

  it.each(['BOTH', 'EITHER'])('agrees with turns through the rules, with %s', (cargoReroll) => {
    const { odds, options, at } = solved(shipCaptainCrew, strategy, { cargoReroll });
    const cargoPlayingFor = (worth) => {
      const rolling = rollValueFor(options, worth);
      const player = playingFor(shipCaptainCrew, ({ state }, { move, input }) =>
        move === 'bank'
          ? worth(state.cargo)
          : rolling(state.rollsLeft, state.setAside.length, input.dice ?? state.kept),
      );
      return (dice) => {
        const turn = playUntil(shipCaptainCrew, at(), player, dice, ({ turnSeat }) => turnSeat);
        return worth(turn.position.state.turns[0].cargo ?? 0);
      };
    };
    expectMeanOf(
      8000,
      cargoPlayingFor((cargo) => cargo),
      odds.expectedScore,
    );
    expectMeanOf(
      8000,
      cargoPlayingFor((cargo) => Number(cargo >= 10)),
      odds.cargoChance[8],
    );
  });
});

describe('the expert at 6-5-4', () => {
  const facing = (showing, dice) => ({
    turnSeat: 1,
    state: {
      phase: 'ROLL_OR_BANK',
      setAside: [6, 5, 4],
      dice,
      cargo: dice[0] + dice[1],
      rollsLeft: 1,
      turns: [{ seat: 0, cargo: showing }],
    },
  });

  it('gives up a good cargo that loses, knowing its chance', () => {
    expect(standard.adviceAt(facing(11, [5, 5]))).toMatchObject({
      unit: 'POT_CHANCE',
      moves: [
        { move: 'roll', value: expect.closeTo(1 / 36 + 2 / 36 / 2, 12), best: true },
        { move: 'bank', value: 0 },
      ],
    });
  });

  it('banks a poor cargo that wins', () => {
    expect(standard.bestAt(facing(3, [1, 3])).move).toBe('bank');
  });

  it('ignores the cargo of a seat that has left', () => {
    const fields = { ...facing(12, [1, 3]), scores: [0, 0, 0], places: [3, null, null] };
    fields.state.turns.push({ seat: 2, cargo: 3 });
    expect(standard.bestAt(fields).move).toBe('bank');
  });

  it('keeps the higher die where it may', () => {
    const { bestAt } = solved(shipCaptainCrew, strategy, { cargoReroll: 'EITHER' });
    expect(bestAt(facing(9, [1, 6]))).toEqual({ move: 'keep', dice: [6] });
  });

  it('names the least ante, since the starter rolls blind', () => {
    const game = solved(shipCaptainCrew, strategy, { starterSetsAnte: true, ante: 5 });
    expect(game.adviceAt().unit).toBe('CHIPS');
    expect(game.bestAt()).toEqual({ move: 'ante', chips: 1 });
  });
});

// A small two-seat 10,000 for the peers to serve: ones, fives, and three or more of a kind.
const countOf = (dice, face) => dice.filter((die) => die === face).length;
const scoringDice = (dice) =>
  dice.filter((die) => die === 1 || die === 5 || countOf(dice, die) >= 3);

function pointsFor(dice) {
  let points = 0;
  for (const face of new Set(dice)) {
    const count = countOf(dice, face);
    const triple = face === 1 ? 1000 : face * 100;
    points += count >= 3 ? triple * (count - 2) : count * (face === 1 ? 100 : 50);
  }
  return points;
}

const freshTurn = () => ({ dice: [], diceLeft: 6, turnPoints: 0 });
export const opening = () => ({ scores: [0, 0], ...freshTurn() });
export const isOver = ({ scores }) => scores.some((score) => score >= 10_000);

function endTurn(state) {
  Object.assign(state, freshTurn());
  return 'NEXT_SEAT';
}

/** Each changes the state in place, and answers `ILLEGAL`, `NEXT_SEAT` or nothing. */
export const moves = {
  roll(state, { throwDice }) {
    if (state.dice.length > 0) return 'ILLEGAL';
    state.dice = throwDice(state.diceLeft);
    if (scoringDice(state.dice).length === 0) return endTurn(state);
  },
  keep(state, { dice }) {
    const areShowing = dice.every((die) => countOf(dice, die) <= countOf(state.dice, die));
    if (dice.length === 0 || !areShowing || scoringDice(dice).length < dice.length)
      return 'ILLEGAL';
    state.turnPoints += pointsFor(dice);
    Object.assign(state, { dice: [], diceLeft: state.diceLeft - dice.length || 6 });
  },
  bank(state, { seat }) {
    if (state.dice.length > 0 || state.turnPoints === 0) return 'ILLEGAL';
    state.scores[seat] += state.turnPoints;
    return endTurn(state);
  },
};

/** Keeps every scoring die, and banks at 300, as the players of Rollbook's own benchmark do. */
export function choose({ dice, turnPoints }) {
  if (dice.length > 0) return { move: 'keep', dice: scoringDice(dice) };
  return { move: turnPoints >= 300 ? 'bank' : 'roll' };
}

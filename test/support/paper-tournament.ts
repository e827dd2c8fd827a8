// Tournaments as plain data, played without a server.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { defaultRules } from '../../src/core/tournaments/rules.shapes.js';

export function entrant(id, fields = {}) {
  return { id, name: id, seeding: null, withdrawn: false, rollOff: null, ...fields };
}

/** `field` is a number of entrants, or their ids. */
export function tournamentOf(format, field, rules = {}, rounds = []) {
  const ids = typeof field === 'number' ? Array.from({ length: field }, (_, i) => `e${i}`) : field;
  return {
    rules: { ...defaultRules(format), ...rules },
    entrants: [...ids].map((id) => (typeof id === 'string' ? entrant(id) : id)),
    rounds: rounds.map((round, index) => ({
      number: index + 1,
      isFinal: false,
      byes: [],
      ...(Array.isArray(round) ? { tables: round } : round),
    })),
  };
}

/** From `{A: 300}` for a score, or `{A: {score, place}}`. */
export function table(seats) {
  const result = Object.entries(seats).map(([entrantId, seat]) => ({
    entrantId,
    score: null,
    place: null,
    ...(typeof seat === 'number' ? { score: seat } : seat),
  }));
  return { entrantIds: Object.keys(seats), result };
}

export function withRound(tournament, draw, scoreOf, isFinal = false) {
  const tables = draw.tables.map((ids) =>
    table(Object.fromEntries(ids.map((id) => [id, scoreOf(id)]))),
  );
  const round = { number: tournament.rounds.length + 1, isFinal, tables, byes: draw.byes };
  return { ...tournament, rounds: [...tournament.rounds, round] };
}

export function withEntrant(tournament, id, fields) {
  const entrants = tournament.entrants.map((one) => (one.id === id ? { ...one, ...fields } : one));
  return { ...tournament, entrants };
}

/** Whole numbers from 0 up to, but not including, the bound. */
export function randomFrom(seed) {
  const generator = mersenne(seed);
  return (bound) => uniformInt(generator, 0, bound - 1);
}

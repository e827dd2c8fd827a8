// Seeded random options, moves and matches for any game, worked out from its shapes alone.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { z } from 'zod';
import { Refusal } from '../../src/core/kit/refusal.js';
import { resolveOptions } from '../../src/core/play/setup.js';
import { MAX_SEATS, MIN_SEATS } from '../../src/core/kit/shapes.js';

const schemas = new Map();

function schemaOf(shape) {
  if (!schemas.has(shape)) schemas.set(shape, z.toJSONSchema(shape));
  return schemas.get(shape);
}

export class Random {
  constructor(seed) {
    this.generator = mersenne(seed);
  }

  chance(share) {
    return uniformFloat64(this.generator) < share;
  }

  below(count) {
    return Math.floor(uniformFloat64(this.generator) * count);
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  /** Mostly low, which keeps matches short, but now and then the very highest. */
  lowIn(min, max, step = 1) {
    return this.chance(0.08)
      ? max
      : min + step * this.below(1 + this.below(1 + (max - min) / step));
  }

  dice(count) {
    return Array.from({ length: count }, () => 1 + this.below(6));
  }

  /** A valid value of a Zod object, with half of its defaults left out. */
  fieldsOf(shape) {
    const root = schemaOf(shape);
    const valueOf = (schema) => {
      const named = schema.$ref && root.$defs[schema.$ref.split('/').at(-1)];
      const { type, minimum, maximum, multipleOf, items, maxItems, ...rest } = named ?? schema;
      if (rest.enum) return this.pick(rest.enum);
      if (type === 'boolean') return this.chance(0.5);
      if (type === 'integer') return this.lowIn(minimum, maximum, multipleOf);
      if (items) return Array.from({ length: this.lowIn(0, maxItems) }, () => valueOf(items));
      throw new Error(`teach Random to make a value of ${JSON.stringify(schema)}`);
    };
    const fields = Object.entries(root.properties).filter(
      ([, schema]) => schema.default === undefined || this.chance(0.5),
    );
    return Object.fromEntries(fields.map(([name, schema]) => [name, valueOf(schema)]));
  }

  /** Options, perhaps over a preset, and a number of seats that may play by them. */
  setupOf(game) {
    const preset = this.pick([undefined, undefined, ...Object.keys(game.presets)]);
    const options = resolveOptions(game, preset, this.fieldsOf(game.shapes.options));
    if (options instanceof Refusal) throw new Error(options.detail);
    const seats = this.lowIn(MIN_SEATS, MAX_SEATS);
    return game.checkSeats?.(options, seats) ? this.setupOf(game) : { options, seats };
  }

  /** As people play: they take the most points on offer, and otherwise do anything legal. */
  ordinaryMove(legalMoves) {
    const best = Math.max(...legalMoves.map(({ points = 0 }) => points));
    return this.pick(legalMoves.filter(({ points = 0 }) => points === best));
  }

  /** The command for a move at a `Table`, with the faces thrown if it needs them. */
  commandFor(table, { move, input }) {
    const { game, match } = table;
    if (move !== 'roll' || match.setup.diceSource === 'SERVER') {
      return table.moveCommand(move, input);
    }
    const count = game.diceCount(match.position, input);
    const dice = this.dice(count instanceof Refusal ? this.below(7) : count);
    return table.moveCommand(move, { ...input, dice }, this.pick(['PLAYER', 'HOST']));
  }

  /** What happens next at a `Table`: mostly a legal move, now and then an undo or a resignation. */
  nextCommand(table, { leaving = 0.02, undoing = 0.05 } = {}) {
    const { match, replay, legalMoves } = table;
    if (this.chance(leaving)) {
      const playing = table.players.filter(
        (player, seat) => table.places[seat] === null && !match.departed.includes(player),
      );
      return { type: 'leave', player: this.pick(playing), reason: 'RESIGNED', by: 'PLAYER' };
    }
    if (replay.undoPoint && this.chance(undoing)) return { type: 'undo', by: 'HOST' };
    // The kind of move comes first, or thirty ways to keep would crowd out the one way to roll.
    const kind = this.pick([...new Set(legalMoves.map(({ move }) => move))]);
    return this.commandFor(table, this.pick(legalMoves.filter(({ move }) => move === kind)));
  }
}

// Shapes that the API, or a log, could not hold.
import { z } from 'zod';
import type { GameShapes } from '../kit/game.js';
import { isObject, isSame } from '../log/json.js';

const NAME = /^[a-z][A-Za-z0-9]*$/;
const FIELD_NAME = /^[A-Za-z]\w*$/;
const NAME_RULE = 'must be in camelCase, with letters and digits only';

/** Each game's `…Create` and `…Odds` operations have these. */
const TAKEN_MOVES = ['create', 'odds'];
/** What the API adds to the input of every move. */
const TAKEN_FIELDS = ['matchId', 'expectedSeq', 'playerId', 'signature', 'idempotencyKey'];

/** Each in a line of its own, found only when it is asked for. */
export type Faults = Generator<string, void, undefined>;

/** Where a shape is used. Input is logged too. */
type Use = 'input' | 'logged' | 'shown';

export function* shapeFaults({ options, state, event, moves }: GameShapes): Faults {
  yield* objectFaults(options, 'shapes.options', 'input');
  yield* defaultFaults(options);
  yield* objectFaults(state, 'shapes.state', 'shown');
  yield* eventFaults(event);
  yield* moveFaults(moves);
}

export function* objectFaults(shape: unknown, path: string, use: Use): Faults {
  if (!(shape instanceof z.ZodObject)) return yield `${path} must be a Zod object`;
  if (use === 'input' && !(shape.def.catchall instanceof z.ZodNever)) {
    yield `${path} must be a z.strictObject, so that a mistyped field is refused`;
  }
  for (const [name, field] of Object.entries(shape.shape)) {
    if (!FIELD_NAME.test(name) || name in Object.prototype) {
      yield `${path} has a field "${name}", a name that the API cannot hold`;
    }
    yield* fieldFaults(field, `${path}.${name}`, use);
  }
}

function* fieldFaults(shape: unknown, path: string, use: Use): Faults {
  if (!(shape instanceof z.ZodType)) return yield `${path} must be a Zod shape`;
  const { type } = shape.def;
  if (shape instanceof z.ZodObject) return yield* objectFaults(shape, path, use);
  if (shape instanceof z.ZodNullable && use === 'input') {
    yield `${path} cannot be nullable, since the API reads null as "not given"`;
  } else if (['array', 'optional', 'nullable', 'default'].includes(type)) {
    yield* fieldFaults((shape as z.ZodOptional).unwrap(), path, use);
  } else if (shape instanceof z.ZodNumber) {
    if (use !== 'shown' && !shape.isInt) yield `${path} must be z.int(): a log holds no fractions`;
  } else if (shape instanceof z.ZodDiscriminatedUnion && use !== 'input') {
    for (const member of shape.options) yield* objectFaults(member, path, use);
  } else if (shape instanceof z.ZodEnum) {
    if (shape.options.length === 0) yield `${path} is an enum with no values`;
  } else if (shape instanceof z.ZodLiteral) {
    const values = [...shape.values];
    if (!values.every(Number.isInteger) && !values.every((value) => typeof value === 'string')) {
      yield `${path} must be a literal of text or of whole numbers`;
    }
  } else if (!['string', 'boolean', 'record'].includes(type)) {
    yield `${path} is a Zod ${type}, which the API cannot hold`;
  }
}

function* defaultFaults(options: z.ZodObject): Faults {
  for (const [name, field] of Object.entries(options.shape)) {
    if (!(field instanceof z.ZodDefault)) return yield `the option ${name} needs a .default()`;
    // Zod hands a default over unchecked, and the verifier checks it.
    const value: unknown = field.def.defaultValue;
    const { data, error } = z.safeParse(field.unwrap(), value);
    if (!isSame(data, value)) {
      yield `the default of the option ${name} is not valid: ${error?.issues[0]?.message ?? 'it is not whole'}`;
    }
  }
}

function* eventFaults(event: unknown): Faults {
  if (!(event instanceof z.ZodDiscriminatedUnion) || event.def.discriminator !== 'type') {
    return yield "shapes.event must be a z.discriminatedUnion('type', […])";
  }
  const types = new Set<string>();
  for (const member of event.options) {
    const tag: unknown = member instanceof z.ZodObject && member.shape.type;
    if (!(tag instanceof z.ZodLiteral)) return yield 'each event must be made with eventShape()';
    const type = [...tag.values].join();
    if (!NAME.test(type)) yield `the name of the event "${type}" ${NAME_RULE}`;
    if (types.has(type)) yield `two events are named ${type}`;
    types.add(type);
    yield* objectFaults(member, `shapes.event.${type}`, 'logged');
  }
}

function* moveFaults(moves: GameShapes['moves']): Faults {
  if (!isObject(moves) || !moves.roll) return yield 'it needs a move named roll, in shapes.moves';
  for (const [move, shape] of Object.entries(moves)) {
    if (!NAME.test(move)) yield `the name of the move "${move}" ${NAME_RULE}`;
    if (TAKEN_MOVES.includes(move)) yield `a move cannot be named ${move}: the API has that name`;
    yield* objectFaults(shape, `shapes.moves.${move}`, 'input');
    for (const field of move === 'roll' ? [...TAKEN_FIELDS, 'dice'] : TAKEN_FIELDS) {
      if (field in shape.shape)
        yield `the move ${move} cannot have a field ${field}: the API adds it`;
    }
  }
}

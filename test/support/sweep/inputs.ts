// Inputs near a valid one, made from an operation's JSON Schema.
import fc from 'fast-check';
import { z } from 'zod';

const NO_ID = '00000000-0000-0000-0000-000000000000';

const ODD_NUMBERS = [0, -1, 0.5, 1e-7, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1, 2 ** 53, 1e308];
const ODD_TEXTS = [
  ...['', ' ', '\t\r\n', '\0', '\ud800', '\u200b', '\u202eabc', '\ufeff', 'e\u0301', 'İ', '🎲'],
  ...['__proto__', 'constructor', 'toString', 'null', 'true', 'NaN', '-0', '1e3', '007', '٣'],
  ...["'; --", '"', '\\', '%', '%00', '$1', '$&', '{0}', '<b>', '=1+1', 'a.b.c', 'e30.e30.e30'],
  ...[100, 101, 256, 2001].map((length) => 'x'.repeat(length)),
  '🎲'.repeat(50),
  '\ufdfa'.repeat(100),
];
const ODD_CURSORS = [
  ...['0', '-1', '-2', '999999999', '9999999999', 'greedy', NO_ID],
  ...['0', '-0', '1e-99', '999999999.9', 'NaN'].map((rating) => `999999999_0_${rating}_${NO_ID}`),
];

const anything = fc.oneof(
  fc.constantFrom(null, true, [], {}, [[]], [null], JSON.parse('{"__proto__": {"a": 1}}')),
  fc.constantFrom(...ODD_NUMBERS, ...ODD_TEXTS),
  fc.jsonValue({ maxDepth: 2 }),
);

const mostly = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 6 }, rare);

/** `ids` are real ones, which reach further than made-up ones do. */
export function inputsNear(valid, { input }, ids) {
  const root = z.toJSONSchema(input, { io: 'input' });
  const resolve = (schema) => ({ ...root.$defs?.[schema.$ref?.split('/').at(-1)], ...schema });

  function valueFor(given, name, was) {
    const schema = resolve(given);
    if (schema.anyOf) return valueFor(schema.anyOf[0], name, was);
    if (name === 'cursor') return mostly(fc.constantFrom(...ODD_CURSORS, ...ids), anything);
    return mostly(ofItsType(schema, was), anything);
  }

  function ofItsType(schema, was) {
    if (schema.enum) return fc.constantFrom(...schema.enum);
    switch (schema.type) {
      case 'boolean':
        return fc.boolean();
      case 'integer':
      case 'number':
        return numberFor(schema);
      case 'string':
        return schema.format === 'uuid'
          ? mostly(fc.constantFrom(...ids), fc.constantFrom(NO_ID, ids[0].toUpperCase()))
          : mostly(fc.constantFrom(...ODD_TEXTS), fc.string({ unit: 'binary' }));
      case 'array':
        return listFor(schema, was ?? []);
      case 'object':
        return schema.properties ? changed(schema, was) : recordFor(schema);
      default:
        return anything;
    }
  }

  function listFor({ items }, was) {
    const fresh = fc.array(valueFor(items), { maxLength: 7 });
    const withOneChanged = was.map((item, at) =>
      valueFor(items, at, item).map((value) => was.with(at, value)),
    );
    return fc.oneof(fresh, fc.constantFrom([], was.slice(1), [...was, ...was]), ...withOneChanged);
  }

  function recordFor({ additionalProperties }) {
    const keys = fc.constantFrom('2', '3', 'target', 'teams', ...ODD_TEXTS.slice(0, 16));
    return fc.dictionary(keys, valueFor(additionalProperties), { maxKeys: 2 });
  }

  /** One to three fields are replaced or left out, and now and then an unknown one is added. */
  function changed({ properties, required = [] }, was) {
    const fieldFor = (name) =>
      mostly(valueFor(properties[name], name, was?.[name]), fc.constant(undefined)).map((value) => [
        name,
        value,
      ]);
    const unknown = fc.tuple(fc.constantFrom(...ODD_TEXTS), anything);
    const fields = Object.keys(properties).map(fieldFor);
    const change = fields.length > 0 ? mostly(fc.oneof(...fields), unknown) : unknown;
    const changes = mostly(fc.tuple(change), fc.array(change, { minLength: 2, maxLength: 3 }));
    const base = was ? fc.constant(Object.entries(was)) : fc.tuple(...required.map(fieldFor));
    return fc.tuple(base, changes).map((parts) => Object.fromEntries(parts.flat()));
  }

  return changed(root, valid);
}

function numberFor({ minimum: min = -9, maximum: max = 9, multipleOf: step = 1 }) {
  return fc.oneof(
    fc.constantFrom(min, max),
    fc.nat(6).map((steps) => min + steps * step),
    fc.constantFrom(min - 1, max + 1, ...ODD_NUMBERS),
  );
}

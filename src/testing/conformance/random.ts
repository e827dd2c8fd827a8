// Seeded random values, worked out from shapes alone.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { z } from 'zod';
import { type JsonSchema, schemaOf } from '../../core/words/game-schemas.js';

/** Where a shape sets no bound. */
const USUAL = { span: 100, items: 6 };

const schemas = new WeakMap<z.ZodObject, JsonSchema>();

export class Random {
  readonly #generator: ReturnType<typeof mersenne>;

  constructor(seed: number) {
    this.#generator = mersenne(seed);
  }

  chance(share: number): boolean {
    return uniformFloat64(this.#generator) < share;
  }

  below(count: number): number {
    return Math.floor(uniformFloat64(this.#generator) * count);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** Mostly low, which keeps matches short, but now and then the very highest. */
  lowIn(min: number, max: number, step = 1): number {
    return this.chance(0.08)
      ? max
      : min + step * this.below(1 + this.below(1 + (max - min) / step));
  }

  dice(count: number): number[] {
    return Array.from({ length: count }, () => 1 + this.below(6));
  }

  /** A value of a Zod object, with half of its optional fields left out. A refinement may refuse it. */
  fieldsOf(shape: z.ZodObject): Record<string, unknown> {
    const schema = schemas.get(shape) ?? schemaOf(shape, 'input');
    schemas.set(shape, schema);
    return this.#objectOf(schema);
  }

  #objectOf({ properties = {}, required = [] }: JsonSchema): Record<string, unknown> {
    const fields = Object.entries(properties).filter(
      ([name]) => required.includes(name) || this.chance(0.5),
    );
    return Object.fromEntries(
      fields.map(([name, each]) => [name, this.#valueOf(each as JsonSchema)]),
    );
  }

  #valueOf(schema: JsonSchema): unknown {
    const { type, minItems = 0, maxItems = minItems + USUAL.items, items } = schema;
    if (schema.enum) return this.pick(schema.enum);
    if (type === 'boolean') return this.chance(0.5);
    if (type === 'integer' && schema.const === undefined) {
      return this.lowIn(...rangeOf(schema), schema.multipleOf);
    }
    if (type === 'object') return this.#objectOf(schema);
    if (!items) return schema.const ?? schema.default ?? 'x'.repeat(schema.minLength ?? 1);
    const length = this.lowIn(minItems, maxItems);
    return Array.from({ length }, () => this.#valueOf(items as JsonSchema));
  }
}

/** The lowest and the highest value of a whole number that are worth trying. */
export function rangeOf(schema: JsonSchema): [number, number] {
  const given = (bound?: number): number | undefined =>
    Math.abs(bound ?? Infinity) < Number.MAX_SAFE_INTEGER ? bound : undefined;
  const max = given(schema.maximum);
  const min = given(schema.minimum) ?? Math.min(max ?? 1, 1);
  return [min, max ?? min + USUAL.span];
}

// A move has one spelling in the log, however its caller wrote it.
import type { z } from 'zod';
import { ascending } from '../kit/faces.js';
import { isFaceShape } from '../kit/shapes.js';
import { isObject, isSame } from '../log/json.js';

type Fields = Record<string, unknown>;
type Shape = z.core.$ZodType;

const defOf = (shape: Shape): z.core.$ZodTypes['_zod']['def'] =>
  (shape as z.core.$ZodTypes)._zod.def;

/** At every depth, defaults are left out and faces ascend. Any other list keeps its order. */
export function loggedInput(shapes: z.ZodRawShape, input: Fields): Fields {
  const logged: Fields = {};
  for (const [key, given] of Object.entries(input)) {
    if (given === undefined) continue;
    const shape = Object.hasOwn(shapes, key) ? shapes[key] : undefined;
    const value = shape ? loggedValue(shape, given) : given;
    if (!shape || !isDefault(shape, value)) logged[key] = value;
  }
  return logged;
}

function loggedValue(shape: Shape, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const def = defOf(shape);
  if ('innerType' in def) return loggedValue(def.innerType, value);
  if (def.type === 'object' && isObject(value)) return loggedInput(def.shape, value);
  if (def.type === 'array' && Array.isArray(value)) {
    return isFaceShape(def.element)
      ? ascending(value as number[])
      : value.map((item) => loggedValue(def.element, item));
  }
  if (def.type === 'union') {
    const chosen = def.options.find((option) => (option as z.ZodType).safeParse(value).success);
    return chosen ? loggedValue(chosen, value) : value;
  }
  return value;
}

function isDefault(shape: Shape, logged: unknown): boolean {
  const def = defOf(shape);
  if ('defaultValue' in def) return isSame(loggedValue(shape, def.defaultValue), logged);
  return 'innerType' in def && isDefault(def.innerType, logged);
}

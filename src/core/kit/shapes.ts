import { z } from 'zod';

export const MIN_SEATS = 2;
export const MAX_SEATS = 20;

export function wholeNumber(min: number, max: number, step = 1): z.ZodInt {
  const kind = step === 1 ? 'a whole number' : `a multiple of ${step}`;
  const error = `must be ${kind} from ${min.toLocaleString('en')} to ${max.toLocaleString('en')}`;
  const bounded = z.int({ error }).min(min, { error }).max(max, { error });
  return step === 1 ? bounded : bounded.multipleOf(step, { error });
}

const oneToSix = wholeNumber(1, 6);
// The mark is in the definition, which `.describe()` and `.max()` copy and JSON Schema leaves out.
const faceDefinition = { ...oneToSix.def, isFace: true };

/** A list of these is a handful of dice: its order means nothing, and the log holds it ascending. */
export const faceShape = oneToSix.clone(faceDefinition);
export const facesShape = z.array(faceShape).max(6, { error: 'must list six dice at most' });
export const seatShape = wholeNumber(0, MAX_SEATS - 1);

export function isFaceShape(shape: z.core.$ZodType): boolean {
  return 'isFace' in shape._zod.def;
}

export const diceSourceShape = z.enum(['SERVER', 'PHYSICAL']).meta({
  id: 'DiceSource',
  description:
    '`SERVER` dice can be verified from the log. `PHYSICAL` dice are thrown by hand and typed in.',
});
export type DiceSource = z.infer<typeof diceSourceShape>;

/** One kind of game event. Name it in the past tense: `banked`, `zilched`. */
export function eventShape<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  description: string,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields> {
  const name = z.literal(type).describe('The kind of event.');
  return z.object({ type: name, ...fields }).describe(description);
}

/** The same fields, optional wherever they had a default, so that a caller's silence shows. */
export function withoutDefaults(shape: z.ZodObject): z.ZodObject {
  const fields = Object.entries<z.ZodType>(shape.shape).map(([name, field]) => {
    if (!(field instanceof z.ZodDefault)) return [name, field] as const;
    const description = `${field.description} Default: ${JSON.stringify(field.def.defaultValue)}.`;
    return [name, z.optional(field.unwrap()).describe(description)] as const;
  });
  return z.strictObject(Object.fromEntries(fields));
}

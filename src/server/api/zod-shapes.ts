// Reading Zod shapes, for the code that turns them into something else.
import { z } from 'zod';

/** For a list that is far from the length that a query's cost assumes. */
export const listLengths = z.registry<{ averageLength: number }>();

export interface Unwrapped {
  core: z.ZodType;
  mayBeAbsent: boolean;
  hasDefault: boolean;
  description?: string;
}

export function unwrap(shape: z.ZodType): Unwrapped {
  const { description } = shape;
  const hasDefault = shape instanceof z.ZodDefault;
  if (!(hasDefault || shape instanceof z.ZodOptional || shape instanceof z.ZodNullable)) {
    return { core: shape, mayBeAbsent: false, hasDefault, description };
  }
  const inner = unwrap(shape.unwrap() as z.ZodType);
  return {
    core: inner.core,
    mayBeAbsent: inner.mayBeAbsent || !hasDefault,
    hasDefault: inner.hasDefault || hasDefault,
    description: description ?? inner.description,
  };
}

/** The shape that was given an `id`: `.describe()` makes a copy, which does not keep it. */
export function namedOriginal(shape: z.ZodType): z.ZodType | undefined {
  if (shape.meta()?.id !== undefined) return shape;
  const { parent } = shape._zod;
  return parent && namedOriginal(parent as z.ZodType);
}

export function fieldsOf(shape: z.ZodObject): [string, z.ZodType][] {
  return Object.entries<z.ZodType>(shape.shape);
}

/** `ship-captain-crew` and `shipCaptainCrew` both give `ShipCaptainCrew`. */
export function pascalCase(name: string): string {
  return name.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
}

export function camelCase(name: string): string {
  return name.charAt(0) + pascalCase(name).slice(1);
}

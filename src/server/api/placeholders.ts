import { z } from 'zod';
import type { Operation } from './operation.js';

/**
 * Operations are declared before it is known which games a server has, so a shape such as "a match
 * of any game" is declared as a placeholder. This puts one server's own shapes in their places.
 */
export class Placeholders {
  private readonly filled = new Map<z.ZodType, z.ZodType>();

  constructor(private readonly realShapes: ReadonlyMap<z.ZodType, z.ZodType>) {}

  fillOperation(operation: Operation): Operation {
    const { input, output, nestedIn } = operation;
    return {
      ...operation,
      input: this.fill(input) as z.ZodObject,
      output: this.fill(output),
      nestedIn: nestedIn && { ...nestedIn, parent: this.fill(nestedIn.parent) },
    };
  }

  /** Always the same result for one shape, since GraphQL and OpenAPI name shapes by identity. */
  fill(shape: z.ZodType): z.ZodType {
    const filled = this.filled.get(shape) ?? this.realShapes.get(shape) ?? this.rebuild(shape);
    this.filled.set(shape, filled);
    return filled;
  }

  /** The shape itself, unless it holds a placeholder. */
  private rebuild(shape: z.ZodType): z.ZodType {
    const meta = shape.meta() ?? {};
    // `.describe()` and `.meta()` make a copy that shares its definition with the original.
    const original = shape._zod.parent as z.ZodType | undefined;
    if (original?.def === shape.def) {
      const filled = this.fill(original);
      return filled === original ? shape : filled.meta(meta);
    }
    const changes = this.changedParts(shape);
    return changes ? shape.clone({ ...shape.def, ...changes }).meta(meta) : shape;
  }

  private changedParts(shape: z.ZodType): object | undefined {
    const fillAll = (parts: readonly unknown[]): z.ZodType[] | undefined => {
      const filled = parts.map((part) => this.fill(part as z.ZodType));
      return filled.some((part, index) => part !== parts[index]) ? filled : undefined;
    };
    if (shape instanceof z.ZodObject) {
      const fields = fillAll(Object.values(shape.shape));
      const named = Object.keys(shape.shape).map((name, index) => [name, fields?.[index]] as const);
      return fields && { shape: Object.fromEntries(named) };
    }
    if (shape instanceof z.ZodUnion) {
      const options = fillAll(shape.options);
      return options && { options };
    }
    const part = ['element', 'innerType'].find((name) => name in shape.def);
    const [inner] = (part && fillAll([Reflect.get(shape.def, part)])) || [];
    return part && inner ? { [part]: inner } : undefined;
  }
}

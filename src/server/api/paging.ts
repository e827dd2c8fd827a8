import { z } from 'zod';
import { wholeNumber } from '../../core/kit/shapes.js';
import { idShape } from './common.shapes.js';

/** The input fields of a paged list. GraphQL shows them as Relay's `first` and `after`. */
export function pageInput<Cursor extends z.ZodType<string>>(
  cursor: Cursor,
  usual = 50,
  most = 200,
): { cursor: z.ZodOptional<Cursor>; limit: z.ZodDefault<z.ZodInt> } {
  return {
    cursor: cursor.optional().describe('Go on after this cursor, from an earlier page.'),
    limit: wholeNumber(1, most).default(usual).describe(`How many to list, ${most} at most.`),
  };
}

/** Of an input that has the fields of `pageInput`. */
export function pageSizesOf(input: z.ZodObject): { usual: number; most: number } {
  const limit = input.shape.limit as z.ZodDefault<z.ZodInt>;
  return { usual: limit.def.defaultValue, most: limit.unwrap().maxValue ?? Infinity };
}

/** For lists ordered by id. Ids are UUIDv7, so that is the order of creation. */
export const pageById = pageInput(idShape);

const nextCursorShape = z
  .string()
  .nullable()
  .describe('The `cursor` for the next page; null on the last.');

/** The output of a paged list. Its handler answers with a `Page`. */
export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({
    items: z.array(item).describe('This page of the list.'),
    nextCursor: nextCursorShape,
  });
}

/** Undefined unless the shape came from `pageOf`. */
export function itemShapeOf(page: z.ZodType): z.ZodType | undefined {
  const isPage = page instanceof z.ZodObject && page.shape.nextCursor === nextCursorShape;
  return isPage ? (page.shape.items as z.ZodArray<z.ZodType>).element : undefined;
}

export class Page<Item> {
  private constructor(
    readonly items: Item[],
    readonly cursors: string[],
    readonly nextCursor: string | null,
  ) {}

  /** Fetch one row more than `limit`: it tells whether there is a next page. */
  static of<Row>(
    rows: Row[],
    limit: number,
    cursorOf: (row: Row, index: number) => string,
  ): Page<Row> {
    const items = rows.slice(0, limit);
    const cursors = items.map(cursorOf);
    return new Page(items, cursors, rows.length > limit ? (cursors.at(-1) ?? null) : null);
  }

  map<Shown>(show: (item: Item) => Shown): Page<Shown> {
    return new Page(this.items.map(show), this.cursors, this.nextCursor);
  }

  /** The same page with only these items, each known by its cursor. */
  narrowedTo<Shown>(items: Shown[], cursorOf: (item: Shown) => string): Page<Shown> {
    return new Page(items, items.map(cursorOf), this.nextCursor);
  }

  toJSON(): { items: Item[]; nextCursor: string | null } {
    return { items: this.items, nextCursor: this.nextCursor };
  }
}

/** How surely a row is a header. A title such as "Name: Tuesday league" must not outdo a real one. */
export const HEADER_FIT = {
  none: 0,
  /** Player, Club: a roster at most. */
  names: 1,
  /** Player, Score: one game, or else standings. */
  oneTable: 2,
  /** Round, Player, Score; or Date, Ada, Bo. */
  likely: 3,
  /** Table, Player, Score; or Player, Week 1; or Home, Score, Away, Score. */
  sure: 4,
} as const;

export type HeaderFit = (typeof HEADER_FIT)[keyof typeof HEADER_FIT];

export type RefusalCode =
  'VALIDATION_FAILED' | 'NOT_YOUR_TURN' | 'WRONG_STATUS' | 'MATCH_FULL' | 'ILLEGAL_MOVE';

/** Why something is not allowed, in the players' words. Rules return it; they never throw. */
export class Refusal {
  constructor(
    readonly detail: string,
    readonly code: RefusalCode = 'ILLEGAL_MOVE',
  ) {}
}

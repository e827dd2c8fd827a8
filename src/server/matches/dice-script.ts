/** Dice that a test chose. Only `startTestServer` provides one, and no setting can. */
export abstract class DiceScript {
  /** Undefined where the chain's dice stand. It is asked again when a command is retried. */
  abstract facesFor(matchId: string, roll: number, count: number): number[] | undefined;
}

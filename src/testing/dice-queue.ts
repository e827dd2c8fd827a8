import { countDice } from '../core/kit/faces.js';
import { faceShape } from '../core/kit/shapes.js';
import { DiceScript } from '../server/matches/dice-script.js';
import { ApiError } from '../server/platform/errors.js';

/** Each roll, in whatever match, takes its faces from the front. When it is empty, dice are fair. */
export class DiceQueue extends DiceScript {
  private readonly faces: number[] = [];
  private readonly dealt = new Map<string, number[]>();

  add(added: readonly number[]): void {
    const bad = added.filter((face) => !faceShape.safeParse(face).success);
    if (bad.length > 0) throw new RangeError(`a die shows 1 to 6, not ${bad.join(', ')}`);
    this.faces.push(...added);
  }

  facesFor(matchId: string, roll: number, count: number): number[] | undefined {
    const key = `${matchId}/${roll}`;
    if (this.dealt.has(key) || this.faces.length === 0) return this.dealt.get(key);
    if (this.faces.length < count) {
      const left = countDice(this.faces.length);
      throw new ApiError(
        'VALIDATION_FAILED',
        `this roll is of ${countDice(count)}, and the script has ${left} left`,
      );
    }
    this.dealt.set(key, this.faces.splice(0, count));
    return this.dealt.get(key);
  }
}

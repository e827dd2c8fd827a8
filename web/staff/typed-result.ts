/** One seat of a score card, as the text in its boxes. */
export interface Line {
  id: string;
  name: string;
  score: string;
  place: string;
}

export interface SeatResult {
  id: string;
  score?: number;
  place?: number;
}

export const FORFEIT = 'F';

export function isForfeit({ score }: Line): boolean {
  return /^(f|forfeit|dnf)$/i.test(score.trim());
}

const WHOLE_NUMBER = /^[-+]?(\d{1,10}|[1-9]\d{0,2}([,. ])\d{3}(\2\d{3}){0,2})$/;

/** Undefined when the box is empty, and NaN when it holds anything but `10350`, `10,350` or the like. */
export function wholeNumber(typed: string): number | undefined {
  const text = typed.normalize('NFKC').replace(/[−–]/, '-').trim();
  if (text === '') return undefined;
  return WHOLE_NUMBER.test(text) ? Number(text.replace(/[,. ]/g, '')) : NaN;
}

/** Throws, in words for whoever typed it, at the first line that cannot be read. */
export function readLines(lines: readonly Line[], seatCount = lines.length): SeatResult[] {
  return lines.map(({ id, name, ...typed }) => {
    const [score, place] = [wholeNumber(typed.score), wholeNumber(typed.place)];
    if (Number.isNaN(score)) {
      throw new Error(`The score of ${name} must be a whole number, not “${typed.score}”.`);
    }
    if (place !== undefined && !(place >= 1 && place <= seatCount)) {
      throw new Error(`The place of ${name} must be from 1 to ${seatCount}.`);
    }
    if (score === undefined && place === undefined) {
      throw new Error(`There is no score for ${name}. If they scored nothing, type 0.`);
    }
    return { id, score, place };
  });
}

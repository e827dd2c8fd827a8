// Points are fractions. Over one common denominator they add and compare as whole numbers.

export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: number;
}

export function leastCommonMultiple(numbers: Iterable<number>): bigint {
  let multiple = 1n;
  for (const number of new Set(numbers)) {
    let [divisor, rest] = [BigInt(number), multiple % BigInt(number)];
    while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
    multiple *= BigInt(number) / divisor;
  }
  return multiple;
}

export function sum(values: readonly bigint[]): bigint {
  return values.reduce((total, value) => total + value, 0n);
}

export function highestFirst(a: bigint | number, b: bigint | number): number {
  return a > b ? -1 : a < b ? 1 : 0;
}

/** The number nearest to a fraction whose terms may be too large to be numbers themselves. */
export function nearestNumber(numerator: bigint, denominator: bigint): number {
  if (numerator < 0n) return -nearestNumber(-numerator, denominator);
  const shift = 64 + Math.max(0, denominator.toString(2).length - numerator.toString(2).length);
  const scaled = numerator << BigInt(shift);
  // The last bit stands for the remainder, so that the one rounding, in Number(), sees it.
  const inexact = scaled % denominator === 0n ? 0n : 1n;
  return Number((scaled / denominator) | inexact) / 2 ** shift;
}

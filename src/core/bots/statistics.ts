/** Standard errors on either side of a mean that make its 95% interval. */
const Z_95 = 1.96;

/** The running mean of a series, and how far chance alone may have moved it. */
export class Mean {
  #count = 0;
  #total = 0;
  #totalOfSquares = 0;

  add(value: number): void {
    this.#count++;
    this.#total += value;
    this.#totalOfSquares += value ** 2;
  }

  get value(): number {
    return this.#total / this.#count;
  }

  get standardError(): number {
    const squaredDeviations = Math.max(0, this.#totalOfSquares - this.#total * this.value);
    return Math.sqrt(squaredDeviations / (this.#count - 1) / this.#count);
  }

  /** Half the width of the 95% interval. */
  get margin(): number {
    return Z_95 * this.standardError;
  }
}

/** Wilson's 95% interval for a rate, which stays honest near 0 and 1 and for few trials. */
export function intervalOfRate(rate: number, trials: number): [number, number] {
  const spread = Z_95 ** 2 / trials;
  const centre = (rate + spread / 2) / (1 + spread);
  const margin = Math.sqrt(spread * rate * (1 - rate) + spread ** 2 / 4) / (1 + spread);
  return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}

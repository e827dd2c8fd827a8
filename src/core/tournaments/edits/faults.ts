import { Refusal } from '../../kit/refusal.js';
import type { Tournament } from '../model.js';

const MOST_NAMED = 100;

export const CLOSED = new Refusal(
  'the tournament was declared over: reopen it first',
  'WRONG_STATUS',
);

/** Collects what is wrong with an input, so that one refusal can name every bad field. */
export class Faults {
  private readonly found: string[] = [];
  private readonly names: Map<string, string>;

  constructor({ entrants }: Tournament) {
    this.names = new Map(entrants.map(({ id, name }) => [id, name]));
  }

  add(field: string, problem: string): void {
    this.found.push(`${field}: ${problem}`);
  }

  nameOf(entrantId: string): string {
    return `"${this.names.get(entrantId) ?? entrantId}"`;
  }

  /** A check to put a list's ids through: each must be an entrant's, and stand only once. */
  entrantsOnce(): (field: string, entrantId: string) => boolean {
    const seen = new Set<string>();
    return (field, id) => {
      const isSound = this.names.has(id) && !seen.has(id);
      if (!this.names.has(id)) this.add(field, `there is no entrant ${id}`);
      else if (seen.has(id)) this.add(field, `${this.nameOf(id)} is named twice`);
      seen.add(id);
      return isSound;
    };
  }

  refusal(): Refusal | undefined {
    if (this.found.length === 0) return undefined;
    const more = this.found.length - MOST_NAMED;
    const named = [...this.found.slice(0, MOST_NAMED), ...(more > 0 ? [`and ${more} more`] : [])];
    return new Refusal(named.join('; '), 'VALIDATION_FAILED');
  }
}

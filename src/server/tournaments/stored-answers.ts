// A write's answer is stored for its retry, with entrants as they were. Erasure must reach those too.
import { Injectable } from '@nestjs/common';
import type { EntrantState } from '../../core/tournaments/state.js';
import { keyIdsOf } from '../identity/apps.js';
import { ERASED_NAME } from '../identity/player-names.js';
import type { Transaction } from '../platform/database/database.js';
import { Idempotency } from '../platform/idempotency.js';

/** The fields in which a name stands without its entrant's id. */
const PROSE = /^(summary|detail|notes|newEntrants|cells|headings|skipNames|keepNames|markedNames)$/;

/** An entrant, or a seat or a line of the standings that names one. */
type Mention = Pick<EntrantState, 'name'> &
  Partial<Pick<EntrantState, 'id' | 'playerId' | 'formerNames' | 'adjustments'>> & {
    entrantId?: string;
  };

/** What is known of some erased players. It grows as their entrants and answers are read. */
export class Traces {
  /** Their own, and their entrants'. */
  readonly ids: Set<string>;
  /** Of the entrants that one of theirs was merged into, which lose only their past. */
  readonly heirIds = new Set<string>();
  /** What takes the place of each name and reason. */
  readonly standIns = new Map<string, string>();

  constructor(playerIds: string[]) {
    this.ids = new Set(playerIds);
  }

  /** Give it a tournament's entrants before they lose their names. */
  findAmong(entrants: readonly EntrantState[]): void {
    for (const entrant of entrants) {
      const isHeir = entrant.formerIds.some((id) => this.ids.has(id));
      if (isHeir) this.heirIds.add(entrant.id);
      if (this.scrub(entrant) !== entrant) for (const id of entrant.formerIds) this.ids.add(id);
    }
  }

  /** Gives the mention without its traces, and notes them. */
  scrub(mention: Mention): Mention {
    const { entrantId, id = entrantId ?? '', playerId, name, formerNames, adjustments } = mention;
    const isTheirs = this.ids.has(id) || this.ids.has(playerId ?? '');
    if (!isTheirs && !this.heirIds.has(id)) return mention;
    if (isTheirs) this.ids.add(id);
    for (const each of [...(isTheirs ? [name] : []), ...(formerNames ?? [])]) {
      if (each && !each.startsWith(ERASED_NAME)) this.standIns.set(each, ERASED_NAME);
    }
    for (const { reason } of adjustments ?? []) if (reason) this.standIns.set(reason, '');
    return {
      ...mention,
      name: isTheirs ? ERASED_NAME : name,
      formerNames: formerNames && [],
      adjustments: adjustments?.map((adjustment) => ({ ...adjustment, reason: '' })),
    };
  }
}

@Injectable()
export class StoredAnswers {
  constructor(private readonly idempotency: Idempotency) {}

  async erase(tx: Transaction, appIds: string[], traces: Traces): Promise<void> {
    const keyIds = await keyIdsOf(tx, appIds);
    const { ids, heirIds, standIns } = traces;
    const scrub = (_: string, value: unknown): unknown =>
      typeof (value as Mention | null)?.name === 'string' ? traces.scrub(value as Mention) : value;
    // Twice: of a tournament that was deleted, only the answers tell which entrant was the player's.
    for (let pass = 0; pass < 2; pass++) {
      await this.idempotency.rewriteAnswers(tx, keyIds, [...ids, ...heirIds], scrub);
    }
    if (standIns.size === 0) return;

    const words = wholeWords([...standIns.keys()]);
    const reword = (text: unknown): unknown =>
      typeof text === 'string' ? text.replace(words, (found) => standIns.get(found) ?? '') : text;
    await this.idempotency.rewriteAnswers(tx, keyIds, [...standIns.keys()], (field, value) => {
      if (!PROSE.test(field)) return value;
      return Array.isArray(value) ? value.map(reword) : reword(value);
    });
  }
}

function wholeWords(texts: string[]): RegExp {
  const longestFirst = texts.toSorted((a, b) => b.length - a.length);
  const escaped = longestFirst.map((text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return new RegExp(`(?<![\\p{L}\\p{N}])(${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
}

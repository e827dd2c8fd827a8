import type { Adjustment } from '../model.js';
import type { Admission, EntrantState, TournamentState } from '../state.js';
import type { Changed } from './difference.js';
import type { Note } from './mentions.js';

const ADMITTED: Record<Admission, string> = {
  ENTERED: 'was entered',
  WAITING: 'is on the waiting list',
  PENDING: 'signed up, and awaits approval',
};

/** Tells of changes to entrants, and collects the notes that its sentences mention. */
export class EntrantSummary {
  readonly notes: Note[] = [];
  private readonly gone: EntrantState[];

  constructor(
    private readonly changes: readonly Changed<EntrantState>[],
    private readonly state: TournamentState,
    private readonly newId: () => string,
  ) {
    this.gone = changes.flatMap(({ before, after }) => (after ? [] : (before ?? [])));
  }

  sentences(): string[] {
    return this.changes.flatMap(({ before, after }) => {
      if (!after) return before ? this.ofRemoval(before) : [];
      if (!before) return [`{${after.id}} ${ADMITTED[after.admission]}.`];
      return [
        ...this.ofNames(before, after),
        ...ofAdmission(before, after),
        ...ofPositions(before, after),
        ...this.ofAdjustments(before, after),
        ...this.ofWithdrawal(before, after),
      ];
    });
  }

  private note(entrant: EntrantState, text: string, id = this.newId()): string {
    this.notes.push({
      id,
      about: [entrant.id, entrant.playerId ?? [], entrant.formerIds].flat(),
      text,
    });
    return `{+${id}}`;
  }

  private ofRemoval(entrant: EntrantState): string[] {
    if (this.changes.some(({ after }) => after?.formerIds.includes(entrant.id))) return [];
    // Under its own id, so that earlier sentences go on naming it.
    this.note(entrant, entrant.name, entrant.id);
    return [`{${entrant.id}} was removed.`];
  }

  private ofNames(before: EntrantState, after: EntrantState): string[] {
    const who = `{${after.id}}`;
    const sentences = this.gone
      .filter(({ id }) => after.formerIds.includes(id))
      .map(
        ({ name }) => `Another entrant${this.note(after, `, "${name}",`)} was merged into ${who}.`,
      );
    if (before.name === after.name) return sentences;
    const names = this.note(after, `: "${before.name}" became "${after.name}"`);
    return [...sentences, `${who} has a new name${names}.`];
  }

  private ofAdjustments(before: EntrantState, after: EntrantState): string[] {
    const lacking = (own: readonly Adjustment[], others: readonly Adjustment[]): string[] =>
      own
        .filter(({ id }) => !others.some((other) => other.id === id))
        .map(({ points, reason }) => {
          const kind = points < 0 ? 'penalty' : 'bonus';
          return `${kind} of ${Math.abs(points)}${this.note(after, ` (${reason})`)}`;
        });
    return [
      ...lacking(after.adjustments, before.adjustments).map(
        (what) => `{${after.id}} has a ${what}.`,
      ),
      ...lacking(before.adjustments, after.adjustments).map(
        (what) => `{${after.id}} no longer has the ${what}.`,
      ),
    ];
  }

  private ofWithdrawal(before: EntrantState, { id, withdrawn }: EntrantState): string[] {
    if (before.withdrawn === withdrawn) return [];
    if (!withdrawn) return [`{${id}} was reinstated.`];
    const latest = this.state.rounds.at(-1);
    const open = latest?.tables.find(
      ({ result, entrantIds, forfeitIds }) =>
        !result && entrantIds.includes(id) && !forfeitIds.includes(id),
    );
    const seat = open ? `, but keeps a seat at table ${open.label} of round ${latest?.number}` : '';
    return [`{${id}} withdrew${seat}.`];
  }
}

function ofAdmission(before: EntrantState, { id, admission, checkedIn }: EntrantState): string[] {
  const moved =
    before.admission === 'ENTERED' ? 'did not check in, and is left out' : ADMITTED[admission];
  return [
    ...(before.checkedIn === checkedIn
      ? []
      : [checkedIn ? 'checked in' : 'is no longer checked in']),
    ...(before.admission === admission ? [] : [moved]),
  ].map((what) => `{${id}} ${what}.`);
}

function ofPositions(before: EntrantState, after: EntrantState): string[] {
  const fields = [
    ['seeding', 'seeding'],
    ['rollOff', 'roll-off position'],
  ] as const;
  return fields
    .filter(([field]) => before[field] !== after[field])
    .map(
      ([field, words]) =>
        `{${after.id}} has ${words} ${after[field] ?? 'none'}, was ${before[field] ?? 'none'}.`,
    );
}

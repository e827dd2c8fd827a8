import { Refusal } from '../../kit/refusal.js';
import { MAX_ADJUSTMENTS, MAX_ENTRANTS } from '../limits.js';
import { type Adjustment, entrantIdsOf } from '../model.js';
import { tidyName } from '../names.js';
import { withByesAfterLeaving } from '../seating/make-up-byes.js';
import {
  type EntrantState,
  everyoneIn,
  isPlayedOnline,
  newEntrant,
  type RoundState,
  type TableState,
  type TournamentState,
  withEntrant,
} from '../state.js';
import { CLOSED, Faults } from './faults.js';
import { NameRegister } from './name-register.js';

interface Newcomer {
  readonly name?: string;
  readonly playerId?: string;
  readonly guest?: boolean;
  readonly seeding?: number;
}

interface Surroundings {
  /** Of those among the newcomers' players that exist. */
  readonly playerNames: ReadonlyMap<string, string>;
  readonly newId: () => string;
  /** How the input calls a newcomer's field. */
  readonly fieldOf: (index: number, field: string) => string;
}

export function enter(
  state: TournamentState,
  newcomers: readonly Newcomer[],
  { playerNames, newId, fieldOf }: Surroundings,
): TournamentState | Refusal {
  if (state.isClosed) return CLOSED;
  const everyone = everyoneIn(state);
  if (everyone.length + newcomers.length > MAX_ENTRANTS) {
    const most = MAX_ENTRANTS.toLocaleString('en');
    return new Refusal(`a tournament may have ${most} entrants at most`, 'VALIDATION_FAILED');
  }
  const faults = new Faults(state);
  const names = new NameRegister(everyone);
  const players = new Set(everyone.map(({ playerId }) => playerId));
  const waiting = new NameRegister(state.applicants);
  const entered = newcomers.map(({ name, playerId, guest = false, seeding = null }, index) => {
    const fault = (field: string, problem: string): void =>
      faults.add(fieldOf(index, field), problem);
    if (playerId !== undefined) {
      if (guest) fault('guest', 'is for an entrant without a playerId');
      else if (!playerNames.has(playerId)) fault('playerId', `there is no player ${playerId}`);
      else if (players.has(playerId)) fault('playerId', 'this player is already entered');
      players.add(playerId);
    } else if (name === undefined) {
      fault('name', 'is required without a playerId');
    } else if (!guest && isPlayedOnline(state)) {
      fault('playerId', 'is required with server dice, unless guest is true');
    }
    // A name that was typed twice is refused. Two players who merely share one are numbered.
    const holder = name && names.holderOf(name);
    if (holder && waiting.holderOf(holder))
      fault('name', `"${holder}" has signed up: approve them`);
    else if (holder) fault('name', `"${holder}" is already entered`);
    return newEntrant({
      id: newId(),
      name: names.take(name ?? playerNames.get(playerId ?? '') ?? ''),
      playerId: guest ? newId() : (playerId ?? null),
      isGuest: guest,
      seeding,
    });
  });
  return faults.refusal() ?? { ...state, entrants: [...state.entrants, ...entered] };
}

export function rename(
  state: TournamentState,
  entrant: EntrantState,
  typed: string,
): TournamentState | Refusal {
  const name = tidyName(typed);
  const holder = namesOfOthers(state, entrant).holderOf(name);
  if (holder !== undefined) {
    const detail = `name: "${holder}" is already entered; if they are one person, merge the two`;
    return new Refusal(detail, 'VALIDATION_FAILED');
  }
  return withEntrant(state, { ...entrant, name, formerNames: namesBesides(name, [entrant]) });
}

/** A match seats players, so each of these entrants that has none becomes a guest. */
export function withGuests(
  state: TournamentState,
  entrantIds: readonly string[],
  newId: () => string,
): TournamentState {
  const wanted = new Set(entrantIds);
  const withPlayer = (entrant: EntrantState): EntrantState =>
    entrant.playerId === null && wanted.has(entrant.id)
      ? { ...entrant, playerId: newId(), isGuest: true }
      : entrant;
  const [entrants, applicants] = [state.entrants.map(withPlayer), state.applicants.map(withPlayer)];
  return { ...state, entrants, applicants };
}

export function adjust(
  state: TournamentState,
  entrant: EntrantState,
  adjustment: Adjustment,
): TournamentState | Refusal {
  if (entrant.adjustments.length >= MAX_ADJUSTMENTS) {
    return new Refusal(
      `an entrant may have ${MAX_ADJUSTMENTS} bonuses and penalties at most`,
      'VALIDATION_FAILED',
    );
  }
  return withEntrant(state, { ...entrant, adjustments: [...entrant.adjustments, adjustment] });
}

export function withdraw(state: TournamentState, entrant: EntrantState): TournamentState {
  return withByesAfterLeaving(state, withEntrant(state, { ...entrant, withdrawn: true }));
}

/** Keeps no trace of the entrant's names. */
export function anonymise(
  state: TournamentState,
  entrant: EntrantState,
  standIn: string,
): TournamentState {
  const name = namesOfOthers(state, entrant).take(standIn);
  return withdraw(state, { ...withoutPast(entrant), name });
}

/** The reason for a bonus or a penalty may name the entrant too. */
export function withoutPast(entrant: EntrantState): EntrantState {
  const adjustments = entrant.adjustments.map((adjustment) => ({ ...adjustment, reason: '' }));
  return { ...entrant, formerNames: [], adjustments };
}

/** `into` takes over the seats, byes and results of `from`, which ceases to be an entrant. */
export function merge(
  state: TournamentState,
  from: EntrantState,
  into: EntrantState,
): TournamentState | Refusal {
  if (from === into) return new Refusal('into: must be another entrant', 'VALIDATION_FAILED');
  const hasBoth = (ids: readonly string[]): boolean =>
    ids.includes(from.id) && ids.includes(into.id);
  const clash = state.rounds.find((round) =>
    state.rules.format === 'OPEN'
      ? hasBoth(round.byes) || round.tables.some(({ entrantIds }) => hasBoth(entrantIds))
      : hasBoth(entrantIdsOf(round)),
  );
  if (clash) {
    const detail = `"${from.name}" and "${into.name}" are both seated in round ${clash.number}`;
    return new Refusal(`${detail}: take one of them out of its seating first`, 'WRONG_STATUS');
  }

  const swap = (id: string): string => (id === from.id ? into.id : id);
  const mendTable = (table: TableState): TableState => {
    if (!table.entrantIds.includes(from.id)) return table;
    const result = table.result?.map((seat) => ({ ...seat, entrantId: swap(seat.entrantId) }));
    const [entrantIds, forfeitIds] = [table.entrantIds.map(swap), table.forfeitIds.map(swap)];
    const scorekeeperId = table.scorekeeperId && swap(table.scorekeeperId);
    return { ...table, entrantIds, forfeitIds, scorekeeperId, result: result ?? null };
  };
  const mendRound = (round: RoundState): RoundState =>
    entrantIdsOf(round).includes(from.id)
      ? { ...round, tables: round.tables.map(mendTable), byes: round.byes.map(swap) }
      : round;

  const { playerId, isGuest } = into.playerId === null ? from : into;
  const entrants = state.entrants.filter((entrant) => entrant !== from);
  const merged = withEntrant(
    { ...state, entrants, rounds: state.rounds.map(mendRound) },
    {
      ...into,
      playerId,
      isGuest,
      seeding: into.seeding ?? from.seeding,
      rollOff: into.rollOff ?? from.rollOff,
      adjustments: [...into.adjustments, ...from.adjustments],
      formerNames: namesBesides(into.name, [into, from]),
      formerIds: [into.formerIds, from.formerIds, from.id, from.playerId ?? []].flat(),
    },
  );
  return withByesAfterLeaving(state, merged);
}

/** Replaces the whole order. */
export function recordRollOff(
  state: TournamentState,
  entrantIds: readonly string[],
): TournamentState | Refusal {
  const faults = new Faults(state);
  const check = faults.entrantsOnce();
  entrantIds.forEach((id, index) => check(`entrantIds.${index}`, id));
  const positions = new Map(entrantIds.map((id, index) => [id, index + 1]));
  const entrants = state.entrants.map((entrant) => {
    const rollOff = positions.get(entrant.id) ?? null;
    return rollOff === entrant.rollOff ? entrant : { ...entrant, rollOff };
  });
  return faults.refusal() ?? { ...state, entrants };
}

function namesBesides(name: string, entrants: readonly EntrantState[]): string[] {
  const all = new Set(entrants.flatMap((entrant) => [...entrant.formerNames, entrant.name]));
  return [...all].filter((other) => other !== name);
}

function namesOfOthers(state: TournamentState, { id }: EntrantState): NameRegister {
  return new NameRegister(everyoneIn(state).filter((other) => other.id !== id));
}

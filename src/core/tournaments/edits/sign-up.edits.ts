// How people come to be entrants by themselves: approval, the waiting list and check-in.
import { Refusal } from '../../kit/refusal.js';
import { MAX_ENTRANTS } from '../limits.js';
import { type Admission, type EntrantState, type EventState, everyoneIn } from '../state.js';
import { CLOSED } from './faults.js';
import { NameRegister } from './name-register.js';

/** A name that was typed must be free. Two players who merely share one are numbered. */
export function signUp(
  event: EventState,
  newcomer: EntrantState,
  isNameTyped: boolean,
): EventState | Refusal {
  if (event.status !== 'REGISTERING') {
    const why = event.status === 'FINISHED' ? 'is over' : 'has begun; ask the organiser';
    return new Refusal(`signing up has closed, as the tournament ${why}`, 'WRONG_STATUS');
  }
  const everyone = everyoneIn(event);
  if (everyone.length >= MAX_ENTRANTS) {
    const most = MAX_ENTRANTS.toLocaleString('en');
    const detail = `a tournament may have ${most} entrants at most, with those who wait`;
    return new Refusal(detail, 'VALIDATION_FAILED');
  }
  const names = new NameRegister(everyone);
  const holder = isNameTyped ? names.holderOf(newcomer.name) : undefined;
  if (holder !== undefined) {
    const advice =
      'Add an initial. If that is you, use the device that you signed up on, or ask the organiser for your link';
    return new Refusal(`name: "${holder}" is taken. ${advice}`, 'VALIDATION_FAILED');
  }
  const admission = event.automation.registration === 'APPROVAL' ? 'PENDING' : 'WAITING';
  const applicant: EntrantState = { ...newcomer, name: names.take(newcomer.name), admission };
  return { ...event, applicants: [...event.applicants, applicant] };
}

/** Before the start it queues for a place like any other. `force` gives it one past the cap. */
export function approve(
  event: EventState,
  applicant: EntrantState,
  force: boolean,
): EventState | Refusal {
  if (applicant.admission === 'ENTERED') return event;
  if (event.isClosed) return CLOSED;
  if (force || placesLeft(event) > 0) return moved(event, [applicant], 'ENTERED');
  if (applicant.admission === 'PENDING') return moved(event, [applicant], 'WAITING');
  const detail = `all ${event.automation.maxEntrants} places are taken: raise maxEntrants, or approve with force`;
  return new Refusal(detail, 'WRONG_STATUS');
}

/** Until the start, a free place goes to whoever has waited longest. */
export function withPlacesFilled<Event extends EventState>(event: Event): Event {
  if (event.rounds.length > 0 || event.isClosed || event.applicants.length === 0) return event;
  return moved(event, waitingList(event).slice(0, placesLeft(event)), 'ENTERED');
}

/** As round 1 is seated, those who have not checked in lose their places to those waiting who have. */
export function withStartingField<Event extends EventState>(event: Event): Event {
  if (event.rounds.length > 0 || !event.automation.checkIn) return event;
  const missing = event.entrants.filter(({ checkedIn, withdrawn }) => !checkedIn && !withdrawn);
  const present = moved(event, missing, 'WAITING');
  const ready = waitingList(present).filter(({ checkedIn }) => checkedIn);
  return moved(present, ready.slice(0, placesLeft(present)), 'ENTERED');
}

export function waitingList({ applicants }: Pick<EventState, 'applicants'>): EntrantState[] {
  return applicants.filter(({ admission }) => admission === 'WAITING');
}

export function placesTaken({ entrants }: EventState): number {
  return entrants.filter(({ withdrawn }) => !withdrawn).length;
}

function placesLeft(event: EventState): number {
  return Math.max(0, (event.automation.maxEntrants ?? MAX_ENTRANTS) - placesTaken(event));
}

/** They go to the end of their new list. */
function moved<Event extends EventState>(
  event: Event,
  people: readonly EntrantState[],
  admission: Admission,
): Event {
  if (people.length === 0) return event;
  const ids = new Set(people.map(({ id }) => id));
  const stays = ({ id }: EntrantState): boolean => !ids.has(id);
  const [entrants, applicants] = [event.entrants.filter(stays), event.applicants.filter(stays)];
  // An import enters names without regard to those who wait.
  const names = new NameRegister([...entrants, ...applicants]);
  const list = admission === 'ENTERED' ? entrants : applicants;
  for (const person of people) list.push({ ...person, name: names.take(person.name), admission });
  return { ...event, entrants, applicants };
}

import { whyNoMoreRounds } from '../seating/completion.js';
import type { EventState } from '../state.js';

/** How many the next round seats, if it is the final that the settings plan. */
export function finalistsDue(event: EventState): number | undefined {
  const { finalists } = event.automation;
  if (finalists === null || event.rounds.at(-1)?.isFinal || !whyNoMoreRounds(event)) return;
  const present = event.entrants.filter(({ withdrawn }) => !withdrawn).length;
  return present < 2 ? undefined : Math.min(finalists, present);
}

// A test that waits for background work has it done now, and not at the next poll.
/** The `Background` of each node that is running in this process. */
export const backgrounds = new Set();

/** Pruning and the like, which pause for longer, keep to their times. */
const LONGEST_POLL_MS = 1000;

export function wakePolls() {
  for (const background of backgrounds) background.wake(LONGEST_POLL_MS);
}

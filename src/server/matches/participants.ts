import type { Caller } from '../api/caller.js';

/** Those who give commands in a match. */
export const PARTICIPANTS = ['ADMIN', 'ORGANISER', 'PLAYER'] as const;
export type Participant = Caller<(typeof PARTICIPANTS)[number]>;

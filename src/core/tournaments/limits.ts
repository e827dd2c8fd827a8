export const MAX_ENTRANTS = 10_000;
export const MAX_ROUNDS = 1_000;
/** Over all rounds of one tournament. Every change reads them all. */
export const MAX_SEATS_IN_ALL = 200_000;
/** Either side of zero. The sum of all seats' scores then stays an exact number. */
export const MAX_SCORE = 1_000_000_000;
/** Bonuses and penalties of one entrant. */
export const MAX_ADJUSTMENTS = 100;
/** A round robin's rounds to come are listed until they hold so many tables. */
export const MAX_FIXTURES_SHOWN = 1_000;
export const MAX_NAME_LENGTH = 100;
/** Of a break, a round or a check-in: a year. */
export const MAX_SCHEDULE_SECONDS = 366 * 24 * 3600;
/** That one cup is made from. */
export const MAX_GROUPS = 256;

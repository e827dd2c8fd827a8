import { z } from 'zod';
import type { ShipCaptainCrewOptions as Options } from './ship-captain-crew.shapes.js';
import { NO_CARGO, type Solution, turnValue } from './ship-captain-crew.solver.js';

export const oddsShape = z.object({
  qualifyChance: z.number().describe('That a turn finds its ship, captain and crew.'),
  expectedScore: z.number().describe('The highest mean cargo of a turn, counting 0 without one.'),
  cargoChance: z
    .array(z.number())
    .describe('That a turn played for it ends with at least this cargo, for 2 to 12.'),
  fiveMissesChance: z.number().describe('That five turns in a row all end without cargo.'),
});

export function odds({ reach }: Solution, options: Options): z.output<typeof oddsShape> {
  const qualifyChance = turnValue(options, (cargo) => Number(cargo !== NO_CARGO));
  return {
    qualifyChance,
    expectedScore: turnValue(options, (cargo) => cargo),
    cargoChance: reach.slice(2),
    fiveMissesChance: (1 - qualifyChance) ** 5,
  };
}

import { highRoll } from '../../../test/support/outside-games.js';
import { z } from '../../core/kit/index.js';
import { readPlan } from './plan.js';

test("--option finds a choice that another game's author did not write in capitals", () => {
  const options = z.strictObject({ pace: z.enum(['slow', 'veryFast']).default('slow') });
  const game = { ...highRoll, shapes: { ...highRoll.shapes, options } };
  const plan = readPlan(game.id, { option: ['pace=veryFast'] }, [game]);
  expect(plan.options).toEqual({ pace: 'veryFast' });
});

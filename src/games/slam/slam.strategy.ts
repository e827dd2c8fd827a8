import type { Strategy } from '../../core/kit/strategy.js';
import { odds, oddsShape } from './slam.odds.js';
import { ALL_DICE } from './slam.scoring.js';
import type { SlamShapes } from './slam.shapes.js';
import { type SlamSolution, solve, turnsToFinish } from './slam.solver.js';

export default {
  casualMove: () => ({ move: 'roll', input: {} }),
  solver: {
    oddsShape,
    solve,
    odds,
    appraise: (solution: SlamSolution, position) => ({
      unit: 'TURNS',
      valueOf: ({ input }) => -turnsToFinish(solution, position, input.count ?? ALL_DICE),
    }),
  },
} satisfies Strategy<SlamShapes>;

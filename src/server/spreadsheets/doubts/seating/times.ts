import { timesPartTables } from '../../layout/times.js';
import { ask, type Attempt, type Question } from '../question.js';

/**
 * Times that may be those of two tables, or those at which the scores were sent.
 *
 *     Date,Player,Score
 *     6 Jan 21:01,Ada,90
 *     6 Jan 21:01,Bo,80
 *     6 Jan 21:02,Cy,70
 *     6 Jan 21:02,Di,60
 */
export function doubtTimes({ layout, sheets }: Attempt): Question | undefined {
  if (layout.times !== undefined || !timesPartTables(sheets)) return undefined;
  return ask(
    'Players who would count as one table have different times. Did they play each other?',
    {
      'No, each time is a table': { times: 'TABLES' },
      'Yes, ignore the times': { times: 'IGNORE' },
    },
  );
}

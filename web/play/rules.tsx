import type { ReactNode } from 'react';
import { type MatchView, rulesInWords, scoringInWords, type Terms } from 'rollbook/client';
import { Table } from '../ui/table.js';
import { counted } from '../ui/words.js';
import type { Game } from './matches.js';

type Timing = Pick<MatchView, 'moveSeconds' | 'missedTurns'>;

interface RulesProps {
  game: Game;
  /** A match, or the plan for one. */
  terms: Terms & Partial<Timing>;
}

/** The scoring table and the rules in force, in the game's own words. */
export function Rules({ game: { words }, terms }: RulesProps): ReactNode {
  const scoring = scoringInWords(words, terms);
  return (
    <div className="stack rules">
      {rulesInWords(words, terms).map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
      {scoring.length > 0 && (
        <Table
          caption="What scores"
          rows={scoring}
          columns={[
            { title: 'What scores', kind: 'name', cell: ({ what }) => what },
            { title: 'Worth', kind: 'number', cell: ({ worth }) => worth },
          ]}
        />
      )}
      {terms.moveSeconds && <p>{clockRule(terms.moveSeconds, terms)}</p>}
    </div>
  );
}

export function HowToPlay(props: RulesProps): ReactNode {
  return (
    <details>
      <summary>How to play {props.game.name}</summary>
      <Rules {...props} />
    </details>
  );
}

const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60 });

function clockRule(seconds: number, { diceSource, missedTurns }: RulesProps['terms']): string {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? ['second', 1];
  const miss =
    diceSource === 'SERVER' && missedTurns
      ? `If you are late, the clock plays your turn. After ${counted(missedTurns, 'such turn')} in a row, the next miss loses the match.`
      : 'If you are late, you lose the match.';
  return `You have ${counted(seconds / size, unit)} for each move. ${miss}`;
}

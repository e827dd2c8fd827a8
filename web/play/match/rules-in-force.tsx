import type { ReactNode } from 'react';
import type { MatchView } from 'rollbook/client';
import { Facts } from '../../ui/table.js';
import { figure, inWords } from '../../ui/words.js';
import { uiOf } from '../games/index.js';

function spelled(value: string | number | boolean): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return typeof value === 'number' ? figure(value) : inWords(value);
}

export function RulesInForce({ view }: { view: MatchView }): ReactNode {
  const options = Object.entries<string | number | boolean>(view.options).map(
    ([name, value]) => [inWords(name), spelled(value)] as const,
  );
  return (
    <details>
      <summary>The rules of this match</summary>
      <div className="stack">
        <p>{uiOf(view.game).blurb}</p>
        <Facts
          facts={{
            ...Object.fromEntries(options),
            'Seconds for a move': view.moveSeconds ?? undefined,
          }}
        />
      </div>
    </details>
  );
}

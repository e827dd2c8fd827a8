import type { ReactNode } from 'react';
import type { MatchView } from 'rollbook/client';
import { labelOf } from '../../log/labels.js';
import { Facts } from '../../ui/table.js';
import { spelled } from '../../ui/words.js';
import { HowToPlay } from '../how-to-play.js';
import type { Game } from '../matches.js';

export function RulesInForce({ game, view }: { game: Game; view: MatchView }): ReactNode {
  const options = Object.entries(view.options).map(
    ([name, value]) => [labelOf(game.words.options, name), spelled(value)] as const,
  );
  return (
    <>
      <HowToPlay game={game} />
      <details>
        <summary>The rules of this match</summary>
        <Facts
          facts={{
            ...Object.fromEntries(options),
            'Seconds for a move': view.moveSeconds ?? undefined,
          }}
        />
      </details>
    </>
  );
}

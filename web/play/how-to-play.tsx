import type { ReactNode } from 'react';
import type { Game } from './matches.js';

export function HowToPlay({ game }: { game: Game }): ReactNode {
  return (
    <details>
      <summary>How to play {game.name}</summary>
      <div className="stack">
        {game.words.howToPlay.split(/\n\s*\n/).map((paragraph, index) => (
          <p key={index}>{paragraph}</p>
        ))}
      </div>
    </details>
  );
}

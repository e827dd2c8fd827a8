import { type ReactNode, useState } from 'react';
import { type Match, promptInWords } from 'rollbook/client';
import { nameAt } from '../../log/entry-words.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { described } from '../../ui/words.js';
import type { Game } from '../matches.js';
import { Rules } from '../rules.js';
import { Hint } from './hint.js';

interface TeacherProps {
  game: Game;
  match: Match;
  canMove: boolean;
}

/** What can be done now and what it risks, with a hint and the rules to hand. */
export function Teacher({ game, match, canMove }: TeacherProps): ReactNode {
  const { view } = match;
  const [hintedAt, setHintedAt] = useState<number>();
  const [showsRules, setShowsRules] = useState(false);
  const canHint = canMove && game.hasSolver && view.advice;
  const isHinting = canHint && hintedAt === view.seq;
  const prompt = promptInWords(game.words, view, (seat) => nameAt(view.seats, seat));
  return (
    <div className="teacher">
      {canMove && <p className="prompt">{described(prompt)}</p>}
      <div className="row">
        {canHint && (
          <Button
            kind="quiet"
            aria-expanded={isHinting}
            onClick={() => setHintedAt(isHinting ? undefined : view.seq)}
          >
            Hint
          </Button>
        )}
        <Button kind="quiet" onClick={() => setShowsRules(true)}>
          How to play
        </Button>
      </div>
      {isHinting && <Hint match={match} words={game.words} />}
      {showsRules && (
        <Dialog title="The rules of this match" onClose={() => setShowsRules(false)}>
          <Rules game={game} terms={view} />
        </Dialog>
      )}
    </div>
  );
}

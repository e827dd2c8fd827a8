import { type ReactNode, useState } from 'react';
import type { Match } from 'rollbook/client';
import { useLocation } from 'wouter';
import { nameAt } from '../../log/entry-words.js';
import { Button } from '../../ui/button.js';
import { Confirm } from '../../ui/dialog.js';
import { saveFile } from '../../ui/save-file.js';
import { Failure } from '../../ui/states.js';
import { useAction } from '../../ui/use-async.js';
import type { Inquiry } from '../../verify/check-file.js';
import type { Game } from '../matches.js';
import { ReceiptsDialog } from './receipts-dialog.js';
import { RulesInForce } from './rules-in-force.js';

export function MatchActions({
  game,
  match,
  keepsScore,
}: {
  game: Game;
  match: Match;
  keepsScore: boolean;
}): ReactNode {
  const [, navigate] = useLocation();
  const { run, busy, error } = useAction();
  const [leaving, setLeaving] = useState<number>();
  const [showsReceipts, setShowsReceipts] = useState(false);
  const { view, evidence } = match;
  const isInPlay = view.status === 'PLAYING';
  const seat = view.seats[(keepsScore ? view.turnSeat : match.mySeat) ?? -1];

  const logFile = async (): Promise<File> =>
    new File([JSON.stringify(await match.export(), null, 2)], `match-${match.id}.json`);
  const save = (): Promise<void> => logFile().then((file) => saveFile(file.name, file));
  const replay = async (): Promise<void> => {
    const saved = evidence;
    navigate('/verify', { state: { file: await logFile(), saved } satisfies Inquiry });
  };

  return (
    <div className="stack">
      <div className="row">
        {keepsScore && isInPlay && (
          <Button busy={busy} onClick={() => run(() => match.undo())}>
            Undo a move
          </Button>
        )}
        <Button busy={busy} onClick={() => run(replay)}>
          Replay and verify
        </Button>
        <Button busy={busy} onClick={() => run(save)}>
          Save the log
        </Button>
        <Button onClick={() => setShowsReceipts(true)}>Your receipts</Button>
        {isInPlay && seat && !seat.left && !seat.place && (
          <Button kind="danger" onClick={() => setLeaving(seat.seat)}>
            Resign
          </Button>
        )}
      </div>
      <Failure error={error} />
      <RulesInForce game={game} view={view} />
      {showsReceipts && <ReceiptsDialog match={match} onClose={() => setShowsReceipts(false)} />}
      {leaving !== undefined && (
        <Confirm
          title={`Resign ${nameAt(view.seats, leaving)}’s seat?`}
          yes="Yes, resign"
          onConfirm={() => run(() => match.resign({ seat: leaving }))}
          onClose={() => setLeaving(undefined)}
        >
          It takes the worst place still free, and this cannot be undone.
        </Confirm>
      )}
    </div>
  );
}

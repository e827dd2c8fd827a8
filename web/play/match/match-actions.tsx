import { type ReactNode, useState } from 'react';
import type { Match } from 'rollbook/client';
import { useLocation } from 'wouter';
import { Button } from '../../ui/button.js';
import { PassingFailure } from '../../ui/passing-failure.js';
import { saveFile } from '../../ui/save-file.js';
import { useAction } from '../../ui/use-async.js';
import type { Inquiry } from '../../verify/check-file.js';
import { ReceiptsDialog } from './receipts-dialog.js';
import { ResignDialog } from './resign-dialog.js';
import { SpectatorLink } from './share-link.js';

export function MatchActions({
  match,
  keepsScore,
}: {
  match: Match;
  keepsScore: boolean;
}): ReactNode {
  const [, navigate] = useLocation();
  const { run, busy, error } = useAction();
  const [isResigning, setIsResigning] = useState(false);
  const [showsReceipts, setShowsReceipts] = useState(false);
  const { view, evidence } = match;
  const isInPlay = view.status === 'PLAYING';
  const resignable = view.seats
    .filter(({ seat, left, place }) => !left && !place && (keepsScore || seat === match.mySeat))
    .map(({ seat }) => seat);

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
        {isInPlay && resignable.length > 0 && (
          <Button kind="danger" onClick={() => setIsResigning(true)}>
            Resign
          </Button>
        )}
      </div>
      <PassingFailure error={error} />
      <SpectatorLink view={view} />
      {showsReceipts && <ReceiptsDialog match={match} onClose={() => setShowsReceipts(false)} />}
      {isResigning && isInPlay && (
        <ResignDialog
          view={view}
          resignable={resignable}
          onResign={(seat) => run(() => match.resign({ seat }))}
          onClose={() => setIsResigning(false)}
        />
      )}
    </div>
  );
}

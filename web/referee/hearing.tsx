import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { nameAt } from '../log/entry-words.js';
import { type Dispute, titleOf } from '../log/rulings.js';
import { Vouching } from '../log/vouching.js';
import { useGames } from '../staff/lists.js';
import { useStaff } from '../staff/signed-in.js';
import { When } from '../staff/when.js';
import { Button } from '../ui/button.js';
import { Card, Page } from '../ui/page.js';
import { saveFile } from '../ui/save-file.js';
import { Failure, Loaded } from '../ui/states.js';
import { useAction, useAsync } from '../ui/use-async.js';
import { Evidence } from './evidence.js';
import { MatchNow } from './match-now.js';
import { NearbyMoves } from './nearby-moves.js';
import { RulingForm } from './ruling-form.js';

const MATCH_REFRESH_MS = 5000;
const STAGES = { LOBBY: 'not begun', PLAYING: 'still in play', FINISHED: 'over', VOID: 'void' };

const BACK = (
  <Link className="button" href="/referee">
    All disputes
  </Link>
);

export function Hearing({ id }: { id: string }): ReactNode {
  const { api } = useStaff();
  const dispute = useAsync(() => api.request('GET /v1/disputes/{id}', { id }), [api, id]);
  return (
    <div className="stack">
      <Loaded from={dispute}>{(data) => <Case dispute={data} onRuled={dispute.reload} />}</Loaded>
      {!dispute.data && dispute.error !== undefined && BACK}
    </div>
  );
}

function Case({ dispute, onRuled }: { dispute: Dispute; onRuled: () => void }): ReactNode {
  const { api } = useStaff();
  const game = useGames(api)(dispute.game);
  const { matchId, reason } = dispute;
  // Play goes on during a dispute. The evidence stands alone if a damaged match cannot be read.
  const match = useAsync(
    () => api.request('GET /v1/matches/{id}', { id: matchId }),
    [api, matchId],
    MATCH_REFRESH_MS,
  );
  const download = useAction();
  const saveLog = async (): Promise<void> => {
    const log = await api.download('GET /v1/matches/{matchId}/export', { matchId });
    saveFile(`match-${matchId}.json`, log);
  };
  const seats = match.data?.seats ?? [];
  const signers = (dispute.evidence.signatures ?? []).flatMap((signatures, seat) =>
    seats[seat]?.bot ? [] : { name: nameAt(seats, seat), signatures },
  );
  const lead = (
    <>
      {game?.name ?? dispute.game} · <When at={dispute.createdAt} />
      {match.data && ` · The match is ${STAGES[match.data.status]}`}
    </>
  );
  const actions = (
    <>
      <Button kind="quiet" busy={download.busy} onClick={() => download.run(saveLog)}>
        Download the log
      </Button>
      {BACK}
    </>
  );
  return (
    <Page title={titleOf(dispute)} lead={lead} actions={actions}>
      <Failure error={download.error ?? match.error} />
      {reason && <blockquote className="complaint">{reason}</blockquote>}
      <div className="with-aside">
        <div className="stack roomy">
          <Evidence dispute={dispute} seats={seats} />
          <NearbyMoves words={game?.words} dispute={dispute} seats={seats} />
          <Vouching
            witnesses={match.data?.diceSource === 'SERVER' ? match.data.witnesses : undefined}
            signers={signers}
          />
        </div>
        <div className="stack roomy">
          {match.data && <MatchNow match={match.data} onChange={match.reload} />}
          <Card title="Ruling">
            <RulingForm
              dispute={dispute}
              match={match.data}
              onSent={() => {
                onRuled();
                match.reload();
              }}
            />
          </Card>
        </div>
      </div>
    </Page>
  );
}

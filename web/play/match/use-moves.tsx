// Making moves. With real dice a throw is typed in first, and a move that ends the match is confirmed.
import { type ReactNode, useState } from 'react';
import {
  type LegalMove,
  type Match,
  type Output,
  type Rollbook,
  RollbookError,
} from 'rollbook/client';
import { nameAt } from '../../log/entry-words.js';
import { Confirm } from '../../ui/dialog.js';
import { Dice } from '../../ui/die.js';
import { useAction } from '../../ui/use-async.js';
import { figure } from '../../ui/words.js';
import type { Begun, GameUi, Turn } from '../games/game-ui.js';
import { whoWins } from './outcome-words.js';
import { ThrowPad } from './throw-pad.js';

const PREVIEW = 'POST /v1/matches/{matchId}/preview';
const MOVED_ON = 'the match had moved on, so that was not played';

/** A move that was begun after the entry `seq`, and is good only there. */
interface Pending {
  seq: number;
  legal: LegalMove;
  dice?: number[];
}

interface Moves extends Pick<Turn, 'play' | 'busy'> {
  /** Why the latest move failed, until the match moves on. */
  error?: unknown;
  /** Falsy while none is open. */
  dialogs: ReactNode;
}

export function useMoves(match: Match, client: Rollbook, { diceToThrow }: GameUi): Moves {
  const { run, busy, error } = useAction();
  const [failedAt, setFailedAt] = useState<number>();
  const [throwing, setThrowing] = useState<Pending>();
  const [ending, setEnding] = useState<Pending & { preview: Output<typeof PREVIEW> }>();
  const view = match.view as Begun;

  const make = async ({ seq, legal, dice }: Pending): Promise<void> => {
    if (seq !== match.view.seq) throw new Error(MOVED_ON);
    await (dice ? match.move('roll', { ...legal.input, dice }) : match.move(legal));
  };
  const record = async (pending: Pending): Promise<void> => {
    const { legal, dice } = pending;
    const tried = { matchId: match.id, move: legal.move, input: legal.input, dice };
    const preview = await client.request(PREVIEW, tried);
    if (preview.endsMatch) setEnding({ ...pending, preview });
    else await make(pending);
  };
  const attempt = (task: () => Promise<void>): void =>
    run(() =>
      task().catch((failure: unknown) => {
        setFailedAt(match.view.seq);
        const isStale = failure instanceof RollbookError && failure.code === 'STALE_SEQ';
        throw isStale ? new Error(MOVED_ON) : failure;
      }),
    );
  const play = (...moves: LegalMove[]): void =>
    attempt(async () => {
      for (const legal of moves) {
        const pending = { seq: match.view.seq, legal };
        if (view.diceSource === 'SERVER') await make(pending);
        else if (legal.move === 'roll') setThrowing(pending);
        else await record(pending);
      }
    });

  const pad = throwing?.seq === view.seq && (
    <ThrowPad
      count={diceToThrow?.(view, throwing.legal)}
      onThrow={(dice) => record({ ...throwing, dice })}
      onClose={() => setThrowing(undefined)}
    />
  );
  const question = ending?.seq === view.seq && (
    <Confirm
      title="This ends the match"
      yes="Yes, record it"
      onConfirm={() => {
        setThrowing(undefined);
        attempt(() => make(ending));
      }}
      onClose={() => setEnding(undefined)}
    >
      {ending.dice && <Dice faces={ending.dice} />} {whoWins(view.seats, ending.preview.places)}:{' '}
      {ending.preview.scores
        .map((score, seat) => `${nameAt(view.seats, seat)} ${figure(score)}`)
        .join(', ')}
      . Check the dice, as this cannot be undone.
    </Confirm>
  );
  const dialogs = (pad || question) && (
    <>
      {pad}
      {question}
    </>
  );
  return { play, busy, error: failedAt === view.seq ? error : undefined, dialogs };
}

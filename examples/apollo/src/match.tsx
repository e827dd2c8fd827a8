import { useMutation, useSubscription } from '@apollo/client/react';
import { type ReactNode, useState } from 'react';
import {
  BankDocument,
  FollowMatchDocument,
  KeepDocument,
  RollDocument,
  type TableFragment,
} from './generated';

type LegalMove = TableFragment['legalMoves'][number];

interface Props {
  matchId: string;
  playerId: string;
  /** Shown once the match has ended. */
  afterwards: ReactNode;
}

/** It knows no rules: it draws what the subscription brings, and offers the `legalMoves`. */
export function Match({ matchId, playerId, afterwards }: Props) {
  const [match, setMatch] = useState<TableFragment>();
  const following = useSubscription(FollowMatchDocument, {
    variables: { matchId },
    fetchPolicy: 'no-cache',
    onData({ data }) {
      // It is null while older entries are being sent.
      const news = data.data?.matchUpdates.match;
      if (news?.__typename === 'GreedyMatch') setMatch(news);
    },
  });
  const [movedAt, setMovedAt] = useState<number>();
  const [refusal, setRefusal] = useState<Error>();
  const [roll] = useMutation(RollDocument);
  const [keep] = useMutation(KeepDocument);
  const [bank] = useMutation(BankDocument);
  if (!match) return <p>{following.error?.message ?? 'Opening the match…'}</p>;

  const { seq, seats, state, turnSeat } = match;
  const mine = seats.find(({ player }) => player.id === playerId);

  async function play(legal: LegalMove) {
    const input = { ...legal.input, matchId, expectedSeq: seq };
    setMovedAt(seq);
    setRefusal(undefined);
    try {
      if (legal.move === 'roll') await roll({ variables: { input } });
      else if (legal.move === 'bank') await bank({ variables: { input } });
      else await keep({ variables: { input: { ...input, dice: diceOf(legal) } } });
    } catch (error) {
      setMovedAt(undefined);
      setRefusal(error as Error);
    }
  }

  return (
    <section>
      <ul>
        {seats.map(({ seat, player, score, online }) => (
          <li key={seat}>
            {player.name} ({online ? 'online' : 'away'}): {score} {seat === turnSeat && '← on turn'}
          </li>
        ))}
      </ul>
      {match.status === 'PLAYING' ? (
        <p>
          Dice: {state?.dice.join(' ') || 'none'}. This turn: {state?.turnPoints}
        </p>
      ) : (
        <p>
          <strong>
            {mine?.place === 1 ? 'You won.' : mine?.place ? 'You lost.' : 'Called off.'}
          </strong>
          {afterwards}
        </p>
      )}
      {turnSeat === mine?.seat &&
        match.legalMoves.map((legal) => (
          <button key={labelOf(legal)} disabled={movedAt === seq} onClick={() => play(legal)}>
            {labelOf(legal)}
          </button>
        ))}
      <p role="alert">{(refusal ?? following.error)?.message}</p>
    </section>
  );
}

function diceOf({ input }: LegalMove): number[] {
  return (input.dice as number[] | undefined) ?? [];
}

function labelOf(legal: LegalMove): string {
  const { move, input, points } = legal;
  const words = [move, ...diceOf(legal), input.inherit && 'on', points && `for ${points}`];
  return words.filter(Boolean).join(' ');
}

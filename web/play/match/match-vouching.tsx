import { type ReactNode, useEffect, useState } from 'react';
import {
  type Entry,
  type Match,
  type MatchView,
  playerNamedBy,
  type SignatureCount,
  signatureIn,
} from 'rollbook/client';
import { nameAt, tell } from '../../log/entry-words.js';
import { Vouching } from '../../log/vouching.js';
import { Button } from '../../ui/button.js';
import { Notice } from '../../ui/states.js';
import { counted } from '../../ui/words.js';

/** A witness that is up answers well within this, and then there is nothing to explain. */
const USUAL_WAIT_MS = 1000;

export function MatchVouching({ match }: { match: Match }): ReactNode {
  const { view, entries, checking, isSigning, mySeat } = match;
  if (checking === 'NOTHING') return null;
  const players = view.seats.map(({ player }) => player.id);
  const signers = view.seats
    .filter(({ bot }) => bot === null)
    .map(({ seat, player }) => ({
      name: nameAt(view.seats, seat),
      signatures: countOf(player.id, players, entries),
    }));
  return (
    <Vouching
      witnesses={view.diceSource === 'SERVER' ? view.witnesses : undefined}
      signers={signers}
    >
      {mySeat !== undefined && !isSigning && !match.hasEnded && (
        <small>
          You did not join in this browser, so the moves that you make here are not signed.
        </small>
      )}
    </Vouching>
  );
}

function countOf(player: string, players: string[], entries: readonly Entry[]): SignatureCount {
  const joins = entries.filter((entry) => entry.type === 'joined');
  const moves = entries.filter((entry) => playerNamedBy(entry, players) === player);
  const signed = moves.filter(signatureIn).length;
  const key = joins.findLast((entry) => entry.player === player)?.key ?? null;
  return { key, signed, unsigned: moves.length - signed };
}

export function witnessNames({ witnesses }: MatchView): string {
  return new Intl.ListFormat('en-GB').format(witnesses.map(({ name }) => name));
}

/** Says why a roll that was called has not come. */
export function WitnessWait({ view }: { view: MatchView }): ReactNode {
  const [slowAt, setSlowAt] = useState<number>();
  const { seq, awaitingWitness, witnesses } = view;
  useEffect(() => {
    if (!awaitingWitness) return;
    const timer = setTimeout(() => setSlowAt(seq), USUAL_WAIT_MS);
    return () => clearTimeout(timer);
  }, [seq, awaitingWitness]);
  if (slowAt !== seq) return null;
  return (
    <Notice tone="warning" title={`Waiting for ${witnesses.length > 1 ? 'a' : 'the'} witness`}>
      <p>
        These dice cannot be rolled without <bdi>{witnessNames(view)}</bdi>. The roll will come by
        itself, and no clock is running. If it has not come in a day, the match is called off.
      </p>
    </Notice>
  );
}

/** Tells the player of moves in their name that this browser did not sign. */
export function UnsignedNotice({ match }: { match: Match }): ReactNode {
  const [ownedThrough, setOwnedThrough] = useState(-1);
  const { seats, diceSource } = match.view;
  const moves = match.unsignedMoves.filter(({ seq }) => seq > ownedThrough);
  const latest = moves.at(-1);
  if (!latest) return null;
  // With real dice it is usual for one person to type in everybody's throws.
  const isScorekeeping = (entry: Entry): boolean =>
    diceSource === 'PHYSICAL' && entry.type === 'move' && entry.by !== 'PLAYER';
  if (moves.every(isScorekeeping)) {
    return <Notice>The scorekeeper entered {counted(moves.length, 'move')} for you.</Notice>;
  }
  const title = moves.length > 1 ? `${moves.length} moves were` : 'A move was';
  return (
    <Notice tone="bad" title={`${title} made in your name`}>
      <p>
        This browser did not sign {moves.length > 1 ? 'them, the latest being' : 'it'}: “
        {tell(latest, seats).deed}”. Unless you played on another device, somebody else did. Save
        the log, and tell the referee.
      </p>
      <Button size="small" onClick={() => setOwnedThrough(latest.seq)}>
        That was me
      </Button>
    </Notice>
  );
}

import type { ReactNode } from 'react';
import type { Match } from 'rollbook/client';
import { Notice } from '../../ui/states.js';
import { UnsignedNotice } from './match-vouching.js';

/** Whatever this browser has found amiss. */
export function FaultNotice({ match }: { match: Match }): ReactNode {
  return (
    <>
      <Finding match={match} />
      <UnsignedNotice key={match.id} match={match} />
    </>
  );
}

/** Says that a match is false, or that this browser has had to stop checking it. */
function Finding({ match }: { match: Match }): ReactNode {
  const { fault, checking, faultInWords } = match;
  if (!fault || checking === 'DICE') return null;
  return fault.outcome === 'INVALID' ? (
    <Notice tone="bad" title="This match does not verify">
      <p>{faultInWords}</p>
      <p>
        This browser has kept its receipts. Save the log, and{' '}
        {match.view.status === 'LOBBY' ? 'do not play this match' : 'dispute the roll'}.
      </p>
    </Notice>
  ) : (
    <Notice tone="warning" title="This match could not be checked">
      <p>{faultInWords}</p>
      <p>That does not make it false. Reloading fetches this server’s newest page.</p>
    </Notice>
  );
}

export function DiceOnlyNotice({ match }: { match: Match }): ReactNode {
  if (match.checking !== 'DICE') return null;
  return (
    <Notice title="Scores are not checked here">
      <p>
        This browser checks {match.view.diceSource === 'SERVER' ? 'each die' : 'the log’s chain'},
        but does not have this game’s rules. To check moves and scores too, save the log and give it
        to <code>rollbook verify --game FILE</code>, with the game’s file.
      </p>
    </Notice>
  );
}

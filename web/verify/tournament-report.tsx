import type { ReactNode } from 'react';
import type { Verification } from 'rollbook/client';
import { PROOF_TITLES } from '../../src/core/verify/tournament-proof.js';
import { Button } from '../ui/button.js';
import { Card } from '../ui/page.js';
import { Badge } from '../ui/states.js';
import { Table } from '../ui/table.js';
import { counted, figure } from '../ui/words.js';
import type { CheckedTournament } from './check.worker.js';
import { Verdict } from './verdict.js';

const MARKS = {
  VALID: <Badge tone="good">Holds</Badge>,
  INVALID: <Badge tone="bad">Fails</Badge>,
  UNREADABLE: <Badge tone="warning">Not checked</Badge>,
};

const TONES = { MATCHES: 'good', ORGANISER: 'neutral', UNSIGNED: 'warning' } as const;

interface TournamentReportProps {
  checked: CheckedTournament;
  onReplay: (position: number) => void;
}

export function TournamentReport({ checked, onReplay }: TournamentReportProps): ReactNode {
  const { tournament, matches, proof, notes, rulings, warnings } = checked;
  const receipts = matches.reduce((sum, { confirmed }) => sum + (confirmed?.receipts ?? 0), 0);
  const heading = { tone: TONES[proof ?? 'UNSIGNED'], title: PROOF_TITLES[proof ?? 'UNSIGNED'] };
  const aboutMatches = matches.flatMap((match) => match.warnings.map(({ message }) => message));
  const facts = {
    Tournament: tournament?.name,
    'Results from matches': tournament?.results.fromMatches,
    'Typed results, taken as given': tournament?.results.typed,
    ...witnessFacts(matches),
    'Agrees with your': receipts > 0 ? counted(receipts, 'receipt') : undefined,
  };
  return (
    <>
      <Verdict
        checked={checked}
        heading={heading}
        facts={facts}
        remarks={[...notes, ...warnings, ...aboutMatches]}
      />
      {rulings.length > 0 && (
        <Card title="Rulings and voids">
          <ul className="points">
            {rulings.map((ruling) => (
              <li key={ruling}>{ruling}</li>
            ))}
          </ul>
        </Card>
      )}
      <div className="columns">
        {tournament && (
          <Card title="Standings, worked out again">
            <Table
              caption="Standings"
              rows={tournament.standings}
              columns={[
                { title: 'Rank', cell: ({ rank }) => rank },
                { title: 'Entrant', kind: 'name', cell: ({ entrant }) => entrant.name },
                { title: 'Points', kind: 'number', cell: ({ points }) => figure(points) },
              ]}
            />
          </Card>
        )}
        {matches.length > 0 && (
          <Card title="Its matches">
            <Table
              caption="Matches"
              rows={matches}
              columns={[
                { title: 'Players', kind: 'name', cell: playersOf },
                {
                  title: 'Log',
                  cell: ({ outcome, slips, logHolds }) =>
                    MARKS[slips.length > 0 && logHolds === 'EVERYTHING' ? 'VALID' : outcome],
                },
                {
                  title: 'Roll by roll',
                  cell: (_, position) => (
                    <Button size="small" onClick={() => onReplay(position)}>
                      Replay
                    </Button>
                  ),
                },
              ]}
            />
          </Card>
        )}
      </div>
    </>
  );
}

function witnessFacts(matches: readonly Verification[]): Record<string, ReactNode> {
  const seen = matches.flatMap(({ witnesses }) => witnesses);
  const counts = matches.flatMap(({ match }) => match?.seats.map((seat) => seat.signatures) ?? []);
  const sum = (kind: 'signed' | 'unsigned'): number =>
    counts.reduce((all, each) => all + each[kind], 0);
  const named = [...new Map(seen.map(({ thumbprint, name }) => [thumbprint, name]))].map(
    ([thumbprint, name]) => {
      const tables = seen.filter((each) => each.thumbprint === thumbprint).length;
      return (
        <p key={thumbprint}>
          <bdi>{name}</bdi> <code>{thumbprint}</code>, at {tables} of{' '}
          {counted(matches.length, 'match', 'matches')}
        </p>
      );
    },
  );
  const moves = sum('signed') + sum('unsigned');
  return {
    'Witnessed by': named.length > 0 ? named : undefined,
    'Signed by their players':
      moves > 0 ? `${figure(sum('signed'))} of ${counted(moves, 'move')}` : undefined,
  };
}

function playersOf({ match }: Verification): string {
  return match?.seats.map(({ name, seat }) => name ?? `Seat ${seat}`).join(', ') || 'Nobody';
}

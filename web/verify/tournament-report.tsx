import type { ReactNode } from 'react';
import type { Verification } from 'rollbook/client';
import { Button } from '../ui/button.js';
import { Card } from '../ui/page.js';
import { Badge } from '../ui/states.js';
import { Table } from '../ui/table.js';
import { figure } from '../ui/words.js';
import type { CheckedTournament } from './check.worker.js';
import { Verdict } from './verdict.js';

const MARKS = {
  VALID: <Badge tone="good">Holds</Badge>,
  INVALID: <Badge tone="bad">Fails</Badge>,
  UNREADABLE: <Badge tone="warning">Not checked</Badge>,
};

interface TournamentReportProps {
  checked: CheckedTournament;
  onReplay: (position: number) => void;
}

export function TournamentReport({ checked, onReplay }: TournamentReportProps): ReactNode {
  const { tournament, matches, notes, warnings } = checked;
  const aboutMatches = matches.flatMap((match) => match.warnings.map(({ message }) => message));
  const facts = {
    Tournament: tournament?.name,
    'Results from matches': tournament?.results.fromMatches,
    'Typed results, taken as given': tournament?.results.typed,
  };
  return (
    <>
      <Verdict checked={checked} facts={facts} remarks={[...notes, ...warnings, ...aboutMatches]} />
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
                { title: 'Log', cell: ({ outcome }) => MARKS[outcome] },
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

function playersOf({ match }: Verification): string {
  return match?.seats.map(({ name, seat }) => name ?? `Seat ${seat}`).join(', ') || 'Nobody';
}

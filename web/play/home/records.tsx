import { type ReactNode, useState } from 'react';
import type { Player, Rollbook } from 'rollbook/client';
import { Button } from '../../ui/button.js';
import { Select } from '../../ui/fields.js';
import { Card } from '../../ui/page.js';
import { Empty, Failure, Loaded } from '../../ui/states.js';
import { type Column, Table } from '../../ui/table.js';
import { useAsync } from '../../ui/use-async.js';
import { usePages } from '../../ui/use-pages.js';
import { figure } from '../../ui/words.js';
import type { Game } from '../matches.js';

const LEADERS_A_PAGE = 10;
const WHAT_COUNTS =
  'A match counts if it has server dice, standard or preset rules, and no bots. One that is ' +
  'left before everyone has moved counts only against whoever left.';

const TOTALS: Column<{ played: number; won: number; rating: number }>[] = [
  { title: 'Won', kind: 'number', cell: ({ won, played }) => `${figure(won)}/${figure(played)}` },
  {
    title: 'Rating',
    kind: 'number',
    cell: ({ rating }) => figure(Math.round(rating * 10) / 10 || 0),
  },
];

interface RecordsProps {
  client: Rollbook;
  games: readonly Game[];
}

export function MyRecord({ client, player, games }: RecordsProps & { player: Player }): ReactNode {
  const stats = useAsync(
    () => client.request('GET /v1/players/{playerId}/stats', { playerId: player.id }),
    [client, player.id],
  );
  const nameOf = (game: string): string => games.find(({ id }) => id === game)?.name ?? game;
  return (
    <Card title="Your record">
      <Loaded from={stats}>
        {({ games: records }) =>
          records.length === 0 ? (
            <Empty title="Nothing counted yet" />
          ) : (
            <Table
              caption="Your record in each game"
              rows={records}
              columns={[
                { title: 'Game', kind: 'name', cell: ({ game }) => nameOf(game) },
                { title: 'Best', kind: 'number', cell: ({ bestScore }) => figure(bestScore) },
                ...TOTALS,
              ]}
            />
          )
        }
      </Loaded>
      <small>{WHAT_COUNTS}</small>
    </Card>
  );
}

export function Leaderboard(props: RecordsProps & { playerId?: string }): ReactNode {
  const { client, games, playerId } = props;
  const [game, setGame] = useState(games[0]?.id ?? '');
  const leaders = usePages(
    (cursor) =>
      client.request('GET /v1/leaderboards/{game}', { game, cursor, limit: LEADERS_A_PAGE }),
    [client, game],
  );
  return (
    <Card title="Leaderboard">
      <Select label="Leaders at" value={game} onChange={({ target }) => setGame(target.value)}>
        {games.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
      <Loaded from={leaders}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty title="Nobody is ranked yet">{WHAT_COUNTS}</Empty>
          ) : (
            <Table
              caption="Players by rating"
              rows={rows}
              isCurrent={({ player }) => player.id === playerId}
              columns={[
                { title: 'Rank', cell: ({ rank }) => rank },
                { title: 'Player', kind: 'name', cell: ({ player }) => <bdi>{player.name}</bdi> },
                ...TOTALS,
              ]}
            />
          )
        }
      </Loaded>
      <Failure error={leaders.reading.error} />
      {leaders.more && (
        <Button size="small" busy={leaders.reading.busy} onClick={leaders.more}>
          Show more players
        </Button>
      )}
    </Card>
  );
}

import type { ReactNode } from 'react';
import { nameAt, type Seats } from '../log/entry-words.js';
import { recordOf } from '../log/rulings.js';
import { When } from '../staff/when.js';
import { Notice } from '../ui/states.js';
import { Table } from '../ui/table.js';
import { figure, ordinal } from '../ui/words.js';
import type { Dispute } from './terms.js';

export function RulingRecord(props: { ruling: Dispute['ruling']; seats: Seats }): ReactNode {
  const { ruling, seats } = props;
  if (!ruling) return <Notice tone="warning" title="The stored ruling cannot be read" />;
  const { reason, at, places, scores } = ruling;
  return (
    <>
      <Notice title={recordOf(ruling)}>
        {reason && <p className="as-typed">{reason}</p>}
        <small>
          <When at={at} />
        </small>
      </Notice>
      {places && (
        <Table
          caption="The amended result"
          rows={places}
          columns={[
            { title: 'Player', kind: 'name', cell: (_, seat) => nameAt(seats, seat) },
            { title: 'Score', kind: 'number', cell: (_, seat) => figure(scores?.[seat] ?? 0) },
            { title: 'Place', kind: 'number', cell: (place) => ordinal(place) },
          ]}
        />
      )}
    </>
  );
}

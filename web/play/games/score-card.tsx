import { type ReactNode, useEffect, useRef } from 'react';
import type { MatchView } from 'rollbook/client';
import { nameAt } from '../../log/entry-words.js';
import { Card } from '../../ui/page.js';
import { Table } from '../../ui/table.js';

interface ScoreCardProps<Row> {
  view: MatchView;
  /** Over the rows' labels. */
  heading: string;
  rows: readonly Row[];
  labelOf: (row: Row) => string;
  cell: (row: Row, seat: number) => ReactNode;
}

/** A column for each seat. If they do not fit, the labels stay put and the seat on turn slides in. */
export function ScoreCard<Row>(props: ScoreCardProps<Row>): ReactNode {
  const { view, heading, rows, labelOf, cell } = props;
  const { seats, turnSeat, seq } = view;
  const card = useRef<HTMLDivElement>(null);
  // On every move, as buttons may have widened the column.
  useEffect(() => {
    const frame = card.current?.querySelector('.table-frame');
    const column = frame?.querySelectorAll<HTMLElement>('thead .number')[turnSeat ?? -1];
    if (frame && column)
      frame.scrollLeft = column.offsetLeft + column.offsetWidth - frame.clientWidth;
  }, [turnSeat, seq]);

  const columns = seats.map(({ seat }) => ({
    title: nameAt(seats, seat),
    kind: 'number' as const,
    cell: (row: Row) => cell(row, seat),
  }));
  return (
    <Card title="Score card">
      <div className="score-card" ref={card}>
        <Table
          caption="Score card"
          rows={rows}
          columns={[{ title: heading, kind: 'name', cell: (row) => labelOf(row) }, ...columns]}
        />
      </div>
    </Card>
  );
}

import type { Key, ReactNode } from 'react';

export interface Column<Row> {
  title: ReactNode;
  cell: (row: Row, index: number) => ReactNode;
  /** A `name` heads its row for screen readers; a `number` is set to the right. */
  kind?: 'name' | 'number';
}

interface TableProps<Row> {
  /** For screen readers. */
  caption: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey?: (row: Row) => Key;
  /** Marks a row as the current one: the seat on turn, say. */
  isCurrent?: (row: Row) => boolean;
}

/** Scrolls sideways, by keyboard too, when it is wider than the screen. */
export function Table<Row>(props: TableProps<Row>): ReactNode {
  const { caption, columns, rows, rowKey, isCurrent } = props;
  return (
    <div className="table-frame" role="group" aria-label={caption} tabIndex={0}>
      <table>
        <caption className="visually-hidden">{caption}</caption>
        <thead>
          <tr>
            {columns.map(({ title, kind }, column) => (
              <th key={column} scope="col" className={kind}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey?.(row) ?? index} aria-current={isCurrent?.(row) || undefined}>
              {columns.map(({ cell, kind }, column) =>
                kind === 'name' ? (
                  <th key={column} scope="row" className={kind}>
                    {cell(row, index)}
                  </th>
                ) : (
                  <td key={column} className={kind}>
                    {cell(row, index)}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Named values. One that is `undefined` is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(facts)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

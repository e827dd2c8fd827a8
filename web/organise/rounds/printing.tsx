import './printing.css';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { entrantLink } from '../../entrant/address.js';
import { Button } from '../../ui/button.js';
import { QrCode } from '../../ui/qr-code.js';
import { useEvent } from '../event-context.js';
import { byName } from '../terms.js';
import type { Round } from '../types.js';

const BLANK_LINES = 12;

/** Two buttons, and the sheet that the printer gets in place of the screen. */
export function usePrinting(round: Round): { buttons: ReactNode; sheet: ReactNode } {
  const [wanted, setWanted] = useState<'seating' | 'cards'>('seating');
  const printOut = (sheet: typeof wanted): void => {
    flushSync(() => setWanted(sheet));
    print();
  };
  const Sheet = wanted === 'cards' ? ScoreCards : SeatingList;
  return {
    buttons: (
      <>
        <Button onClick={() => printOut('seating')}>Print seating</Button>
        <Button onClick={() => printOut('cards')}>Print cards</Button>
      </>
    ),
    sheet: (
      <div className="print-only printout">
        <Sheet round={round} />
      </div>
    ),
  };
}

/** By name, since that is what people at the door look for. */
function SeatingList({ round }: { round: Round }): ReactNode {
  const { tournament, nameOf } = useEvent();
  const people = [
    ...round.tables.flatMap(({ label, seats }) =>
      seats.map(({ name }, seat) => ({ name, where: `Table ${label}`, starts: seat === 0 })),
    ),
    ...round.byes.map((id) => ({ name: nameOf(id), where: 'Bye', starts: false })),
  ];
  return (
    <>
      <header>
        <h1>{round.name}: find your table</h1>
        <p>{tournament.name}</p>
      </header>
      <ul className="plain-list seating-list">
        {people.sort(byName).map(({ name, where, starts }) => (
          <li key={name}>
            <bdi>{name}</bdi>
            {starts && <small>starts</small>}
            <strong>{where}</strong>
          </li>
        ))}
      </ul>
    </>
  );
}

function ScoreCards({ round }: { round: Round }): ReactNode {
  const { tournament } = useEvent();
  return round.tables.map(({ id, label, seats }) => {
    const row = (title: string | number): ReactNode => (
      <tr key={title}>
        <th scope="row">{title}</th>
        {seats.map(({ entrantId }) => (
          <td key={entrantId} />
        ))}
      </tr>
    );
    return (
      <article key={id} className="printed-card">
        <header>
          <h1>Table {label}</h1>
          <p>
            {tournament.name} · <strong>{round.name}</strong>
            {tournament.selfReport && <small>Scan to send this card from your own page</small>}
          </p>
          <QrCode link={entrantLink(tournament.id, id)} label={`QR code of table ${label}`} />
        </header>
        <table>
          <thead>
            <tr>
              <td />
              {seats.map(({ entrantId, name }, seat) => (
                <th key={entrantId} scope="col">
                  <bdi>{name}</bdi> {seat === 0 && <small>starts</small>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{Array.from({ length: BLANK_LINES }, (_, line) => row(line + 1))}</tbody>
          <tbody className="totals">{['Score', 'Place', 'Initials'].map(row)}</tbody>
        </table>
      </article>
    );
  });
}

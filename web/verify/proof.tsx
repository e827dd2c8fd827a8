import type { ReactNode } from 'react';
import { Card } from '../ui/page.js';

export function Proof(): ReactNode {
  return (
    <div className="columns">
      <Card title="What a verified log proves">
        <ul className="points">
          <li>Every move was legal and made in turn, and every score follows from the dice.</li>
          <li>
            With a receipt saved at the start: all server dice were fixed by then, so none was
            changed to suit the score.
          </li>
          <li>With any saved receipt: the history up to it has not been rewritten since.</li>
          <li>
            If the last player to join held a receipt and gave a fresh random seed, as the play page
            does outside quick matches: nobody chose the dice.
          </li>
          <li>With a witness that you trust: the operator could not choose or foresee a roll.</li>
          <li>
            With a signed move: it was made by whoever holds the key that the player joined with.
          </li>
        </ul>
      </Card>
      <Card title="What it does not prove">
        <ul className="points">
          <li>
            Without a witness, that the operator, who can know the dice to come, told no player and
            no bot.
          </li>
          <li>
            Who made a move that is not signed, or that the names are right: they are not signed.
          </li>
          <li>That the server’s clock was honest, or that real dice were typed in truly.</li>
          <li>
            That no match was stalled, voided or withheld. An operator can do that, though never
            unseen against a saved receipt.
          </li>
        </ul>
      </Card>
    </div>
  );
}

// The cards of the entrant's table: their own, as they type it, and those that have been sent.
import { type ReactNode, useState } from 'react';
import { SeatList } from '../organise/rounds/seat-list.js';
import type { SeatedTable, SentCard } from '../organise/types.js';
import { useKept } from '../staff/use-kept.js';
import { Button } from '../ui/button.js';
import { Checkbox } from '../ui/fields.js';
import { Card } from '../ui/page.js';
import { type Typed, typedFrom } from './card-boxes.js';
import { useMyEvent } from './my-event.js';
import { ReportForm } from './report-form.js';
import { SendingNews, useSending } from './sending.js';

const TABLE = '/v1/tournaments/{tournamentId}/tables/{tableId}';

export function TableCards({ table }: { table: SeatedTable }): ReactNode {
  const { entrant, next } = useMyEvent();
  const slot = `card/${table.id}/${entrant.id}`;
  const [typed, setTyped] = useKept<Typed | null>(slot, null, localStorage);
  const isFirst = table.cards.length === 0 && !next.matchId;
  const hasSent = table.cards.some(({ entrantId }) => entrantId === entrant.id);
  return (
    <>
      {/* It stays when somebody else's card arrives, and that appears below it. */}
      {(typed ?? isFirst) && (
        <ReportForm table={table} typed={typed ?? {}} onChange={setTyped} mayClose={!isFirst} />
      )}
      {table.cards.map((card) => {
        const isMine = card.entrantId === entrant.id;
        return (
          <Card key={card.id} title={isMine ? 'Your card' : `${card.name}’s card`}>
            <SeatList seats={card.seats} />
            {card.id === next.cardId && !isMine && (
              <Confirm table={table} card={card} onDone={() => setTyped(null)} />
            )}
            {!typed && (isMine || !hasSent) && (
              <Button onClick={() => setTyped(typedFrom(card.seats))}>
                {isMine ? 'Change my card' : 'It is wrong'}
              </Button>
            )}
          </Card>
        );
      })}
      {isFirst && !table.matchId && <KeepScore table={table} />}
      {!isFirst && !typed && table.cards.length === 0 && (
        <Button onClick={() => setTyped({})}>Type the card instead</Button>
      )}
    </>
  );
}

function Confirm(props: { table: SeatedTable; card: SentCard; onDone: () => void }): ReactNode {
  const { client, tournamentId, show } = useMyEvent();
  const sending = useSending();
  const which = { tournamentId, tableId: props.table.id, cardId: props.card.id };
  const confirm = (): void =>
    sending.send(async (attempt) => {
      show(await client.request(`POST ${TABLE}/confirm`, which, attempt));
      props.onDone();
    });
  return (
    <>
      <SendingNews of={sending} />
      <Button kind="primary" size="large" busy={sending.busy} onClick={confirm}>
        Confirm this card
      </Button>
    </>
  );
}

function KeepScore({ table }: { table: SeatedTable }): ReactNode {
  const { client, tournamentId, entrant, show } = useMyEvent();
  const sending = useSending();
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const others = table.seats.filter(
    ({ entrantId, forfeit }) => entrantId !== entrant.id && !forfeit,
  );
  // Against one other, an absence leaves no game to score.
  const mayBeAbsent = others.length > 1 ? others : [];
  const absent = mayBeAbsent.map(({ entrantId }) => entrantId).filter((id) => ticked[id]);
  const which = { tournamentId, tableId: table.id, absent };
  const begin = (): void =>
    sending.send((attempt) =>
      client.request(`POST ${TABLE}/keep-score`, which, attempt).then(show),
    );
  return (
    <Card title="Or without paper">
      <p>Enter everyone’s throws on this phone. It adds them up, and sends the card at the end.</p>
      {mayBeAbsent.map(({ entrantId, name }) => (
        <Checkbox
          key={entrantId}
          label={`Start without ${name}`}
          checked={absent.includes(entrantId)}
          onChange={({ target }) => setTicked({ ...ticked, [entrantId]: target.checked })}
        />
      ))}
      <SendingNews of={sending} />
      <Button busy={sending.busy} onClick={begin}>
        Keep score roll by roll
      </Button>
    </Card>
  );
}

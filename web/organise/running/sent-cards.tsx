import type { ReactNode } from 'react';
import { When } from '../../staff/when.js';
import { useEvent } from '../event-context.js';
import { SeatList } from '../rounds/seat-list.js';
import { TaskForm } from '../task.js';
import type { SeatedTable, SentCard } from '../types.js';

const ACCEPT = 'POST /v1/tournaments/{tournamentId}/tables/{tableId}/accept';

/** The cards that a table's players have sent, side by side, with their differences marked. */
export function SentCards({ table }: { table: SeatedTable }): ReactNode {
  const { api, tournamentId, tableChanged } = useEvent();
  const { id: tableId, cards } = table;
  const accept = async ({ id: cardId }: SentCard): Promise<void> => {
    const { changes, warnings, ...saved } = await api.request(ACCEPT, {
      tournamentId,
      tableId,
      cardId,
    });
    tableChanged(saved, changes.laterRounds.length > 0 ? changes : undefined);
  };
  return (
    <div className="columns sent-cards">
      {cards.map((card, index) => (
        <section key={card.id} aria-label={`${card.name}’s card`}>
          <TaskForm label="Accept this card" task={() => accept(card)}>
            <div>
              <h3>
                <bdi>{card.name}</bdi>’s card
              </h3>
              <small>
                {card.fromMatch ? 'Kept roll by roll' : 'Sent'} · <When at={card.sentAt} />
              </small>
              <SeatList
                seats={card.seats}
                before={cards[index === 0 ? 1 : 0]?.seats}
                mark="Differs"
              />
            </div>
          </TaskForm>
        </section>
      ))}
    </div>
  );
}

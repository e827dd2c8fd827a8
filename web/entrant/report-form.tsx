import { type ReactNode, useState } from 'react';
import { seatsFrom } from '../organise/cards/card-lines.js';
import type { SeatedTable } from '../organise/types.js';
import { Button } from '../ui/button.js';
import { Form } from '../ui/fields.js';
import { Card } from '../ui/page.js';
import { Notice } from '../ui/states.js';
import { CardBoxes, linesFrom, type Typed } from './card-boxes.js';
import { useMyEvent } from './my-event.js';
import { type Attempt, SendingNews, useSending } from './sending.js';

const REPORT = 'POST /v1/tournaments/{tournamentId}/tables/{tableId}/report';

interface ReportFormProps {
  table: SeatedTable;
  typed: Typed;
  /** Null once it is sent or discarded. */
  onChange: (typed: Typed | null) => void;
  mayClose: boolean;
}

export function ReportForm({ table, typed, onChange, mayClose }: ReportFormProps): ReactNode {
  const { client, tournamentId, game, show } = useMyEvent();
  const sending = useSending();
  const [doubts, setDoubts] = useState<string[]>([]);
  const [wantsPlaces, setWantsPlaces] = useState(false);
  const lines = linesFrom(table.seats, typed);
  // The scores of a race do not show who finished first.
  const withPlaces = wantsPlaces || game?.isRace === true || lines.some(({ place }) => place);

  const report = async (attempt: Attempt): Promise<void> => {
    const card = { tournamentId, tableId: table.id, seats: seatsFrom(lines) };
    if (doubts.length === 0) {
      const { signal } = attempt;
      const { warnings } = await client.request(REPORT, { ...card, dryRun: true }, { signal });
      if (warnings.length > 0) return setDoubts(warnings.map(({ detail }) => detail));
    }
    show(await client.request(REPORT, card, attempt));
    onChange(null);
  };
  const edit = (next: Typed): void => {
    setDoubts([]);
    if (Object.values(next).some(({ place }) => place)) setWantsPlaces(true);
    onChange(next);
  };
  const actions = !withPlaces && (
    <Button kind="quiet" size="small" onClick={() => setWantsPlaces(true)}>
      Type places too
    </Button>
  );
  return (
    <Card title="Score card" actions={actions}>
      <Form onSubmit={() => sending.send(report)}>
        <fieldset disabled={sending.busy}>
          <CardBoxes seats={table.seats} typed={typed} onChange={edit} withPlaces={withPlaces} />
        </fieldset>
        {doubts.map((detail) => (
          <Notice key={detail} tone="warning">
            {detail}
          </Notice>
        ))}
        <SendingNews of={sending} names={lines.map(({ name }) => name)} />
        <Button type="submit" kind="primary" size="large" busy={sending.busy}>
          {doubts.length > 0 ? 'Send it as it is' : 'Send the card'}
        </Button>
        {mayClose && !sending.busy && <Button onClick={() => onChange(null)}>Discard</Button>}
      </Form>
    </Card>
  );
}

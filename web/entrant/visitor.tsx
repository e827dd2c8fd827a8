// What the page shows to somebody who is not in the event.
import type { ReactNode } from 'react';
import { RollbookError } from 'rollbook/client';
import { v4 as uuid } from 'uuid';
import { NameField } from '../play/guest.js';
import type { Game } from '../play/matches.js';
import { connect } from '../shell/rollbook.js';
import { useKept } from '../staff/use-kept.js';
import { Button } from '../ui/button.js';
import { Countdown } from '../ui/countdown.js';
import { Form } from '../ui/fields.js';
import { Card, Page } from '../ui/page.js';
import { Loaded, Notice } from '../ui/states.js';
import { useAsync } from '../ui/use-async.js';
import { counted, figure } from '../ui/words.js';
import { ScannedTable } from './scanned-table.js';
import { type Attempt, SendingNews, useSending } from './sending.js';
import { isRefusal } from './tokens.js';
import type { SignUpSheet } from './types.js';

const SIGN_UP = '/v1/tournaments/{tournamentId}/sign-up';
const REFRESH_MS = 10_000;

const anyone = connect();

interface VisitorProps {
  tournamentId: string;
  tableId?: string;
  games: readonly Game[];
  news?: string | false;
  onSignedUp: (token: string) => void;
}

function readSheet(tournamentId: string): Promise<SignUpSheet | null> {
  return anyone.request(`GET ${SIGN_UP}`, { tournamentId }).catch((error: unknown) => {
    if (isRefusal(error)) return null;
    throw error;
  });
}

export function Visitor({
  tournamentId,
  tableId,
  games,
  news,
  onSignedUp,
}: VisitorProps): ReactNode {
  const loading = useAsync(() => readSheet(tournamentId), [tournamentId], REFRESH_MS);
  const gameName = (id: string): string => games.find((game) => game.id === id)?.name ?? id;
  const [typed, setTyped] = useKept(`sign-up/${tournamentId}`, BLANK, localStorage);
  return (
    <Loaded from={loading}>
      {(sheet) =>
        sheet ? (
          <Page title={sheet.name} lead={`${gameName(sheet.game)} · ${placesInWords(sheet)}`}>
            {news && <Notice>{news}</Notice>}
            {tableId && <ScannedTable client={anyone} {...{ tournamentId, tableId }} />}
            {/* One whose answer was lost may have got in before it closed, and can still ask. */}
            {sheet.isOpen || typed.wasSent ? (
              <SignUp {...{ sheet, typed, setTyped, onSignedUp }} />
            ) : (
              <Notice title="Sign-up is closed">
                If you are in this event, use the phone and browser that you signed up with, or ask
                the organiser for your link.
              </Notice>
            )}
          </Page>
        ) : (
          <NoEvent />
        )
      }
    </Loaded>
  );
}

export function NoEvent(): ReactNode {
  return (
    <Page title="There is no event here">
      <p>
        The link is incomplete, or the event is private or deleted. Ask the organiser for yours.
      </p>
    </Page>
  );
}

function placesInWords({ entrantCount, maxEntrants, waitingCount }: SignUpSheet): string {
  const entered = maxEntrants
    ? `${figure(entrantCount)} of ${counted(maxEntrants, 'place')} taken`
    : counted(entrantCount, 'entrant');
  return waitingCount > 0 ? `${entered}, ${figure(waitingCount)} waiting` : entered;
}

/** The key is kept with the name, so that a sign-up whose answer was lost is not "taken" by itself. */
const BLANK = { name: '', key: '', wasSent: false };

interface SignUpProps extends Pick<VisitorProps, 'onSignedUp'> {
  sheet: SignUpSheet;
  typed: typeof BLANK;
  setTyped: (typed: typeof BLANK) => void;
}

function SignUp({ sheet, typed, setTyped, onSignedUp }: SignUpProps): ReactNode {
  const { tournamentId, registration, startsAt, entrantCount, maxEntrants } = sheet;
  const sending = useSending();
  const signUp = async ({ signal }: Attempt): Promise<void> => {
    const { name, key: idempotencyKey } = typed;
    setTyped({ ...typed, wasSent: true });
    const { token } = await anyone
      .request(`POST ${SIGN_UP}`, { tournamentId, name }, { signal, idempotencyKey })
      .catch((error: unknown) => {
        if (error instanceof RollbookError && error.code !== 'NETWORK') setTyped(typed);
        throw error;
      });
    if (token) onSignedUp(token);
    setTyped(BLANK);
  };
  const isFull = maxEntrants !== null && entrantCount >= maxEntrants;
  return (
    <Card title="Sign up">
      <Form onSubmit={() => sending.send(signUp)}>
        {startsAt && <Countdown label="Starts" until={startsAt} />}
        <NameField
          name={typed.name}
          onChange={(name) => sending.busy || setTyped({ name, key: uuid(), wasSent: false })}
        />
        {registration === 'APPROVAL' && <p>The organiser approves each name.</p>}
        {isFull && <p>It is full. You move up if somebody drops out.</p>}
        <SendingNews of={sending} />
        <Button type="submit" kind="primary" size="large" busy={sending.busy}>
          {isFull ? 'Join the waiting list' : 'Sign up'}
        </Button>
      </Form>
    </Card>
  );
}

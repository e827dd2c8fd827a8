import type { ReactNode } from 'react';
import { hasResult } from '../organise/terms.js';
import { Button } from '../ui/button.js';
import { Countdown } from '../ui/countdown.js';
import { ordinal } from '../ui/words.js';
import { entrantLink, withToken } from './address.js';
import { useMyEvent } from './my-event.js';
import { SendingNews, useSending } from './sending.js';
import type { MyTable, Step } from './types.js';

function headlineOf({ next, table, standing }: MyTable): string {
  const atTable = `Table ${table?.label}`;
  const headlines: Record<Step, string> = {
    AWAIT_APPROVAL: 'Waiting for approval',
    WAITING_LIST: 'Waiting list',
    CHECK_IN: 'Are you here?',
    WAIT_FOR_START: 'You are in',
    TAKE_SEAT: atTable,
    PLAY: atTable,
    REPORT: atTable,
    CONFIRM: 'Check the card',
    AWAIT_CONFIRMATION: 'Card sent',
    AWAIT_ORGANISER: 'Wait for the organiser',
    BYE: 'You have a bye',
    WAIT_FOR_ROUND: 'Wait for the next round',
    LEFT_OUT: 'It began without you',
    WITHDRAWN: 'You have withdrawn',
    OUT: 'You are out',
    WON: 'You won',
    FINISHED: standing ? `You finished ${ordinal(standing.rank)}` : 'It is over',
  };
  return headlines[next.step];
}

/** What happens at `next.until`. */
function deadlineOf({ next: { step, until }, tournament }: MyTable): string {
  const { startsAt, status, schedule } = tournament;
  if (status === 'REGISTERING') return until === startsAt ? 'Starts' : 'Check-in opens';
  if (until === schedule.nextRoundAt) return 'Next round';
  return step === 'CONFIRM' || step === 'AWAIT_CONFIRMATION' ? 'The card counts' : 'Round ends';
}

const AT_TABLE: Step[] = ['TAKE_SEAT', 'PLAY', 'REPORT'];

/** The one thing to do now. */
export function NextStep(): ReactNode {
  const me = useMyEvent();
  const { next, table, roundName, entrant, token, nextTournamentId } = me;
  const headline = headlineOf(me);
  const showsCompany = table && AT_TABLE.includes(next.step) && !next.matchId;
  return (
    <section className={next.matchId ? 'next-step brief' : 'next-step felt'} aria-label="Next">
      <div aria-live="polite" aria-atomic>
        {table && !hasResult(table) && <p className="round-name">{roundName}</p>}
        <h2>{headline}</h2>
        <p>{next.text.replace(`${headline}.`, '')}</p>
      </div>
      {showsCompany && (
        <ol className="company" aria-label="In playing order">
          {table.seats.map(({ entrantId, name }, seat) => (
            <li key={entrantId} aria-current={entrantId === entrant.id}>
              <bdi>{name}</bdi> {seat === 0 && <small>starts</small>}
            </li>
          ))}
        </ol>
      )}
      {next.until && <Countdown label={deadlineOf(me)} until={next.until} />}
      {next.step === 'CHECK_IN' && <CheckIn />}
      {nextTournamentId && (
        <a className="button primary large" href={withToken(entrantLink(nextTournamentId), token)}>
          Go on to the cup
        </a>
      )}
    </section>
  );
}

function CheckIn(): ReactNode {
  const { client, tournamentId, show } = useMyEvent();
  const sending = useSending();
  const checkIn = (): void =>
    sending.send((attempt) =>
      client
        .request('POST /v1/tournaments/{tournamentId}/check-in', { tournamentId }, attempt)
        .then(show),
    );
  return (
    <>
      <SendingNews of={sending} />
      <Button kind="primary" size="large" busy={sending.busy} onClick={checkIn}>
        Check in
      </Button>
    </>
  );
}

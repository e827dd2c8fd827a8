import { type ReactNode, useEffect } from 'react';
import { Link, useLocation } from 'wouter';
import { Empty, Notice } from '../../ui/states.js';
import { eventAddress, useEvent } from '../event-context.js';
import { OnlyThisComputer } from '../running/only-this-computer.js';
import { DialogButton, TaskForm } from '../task.js';
import { hasResult, isOnline } from '../terms.js';
import type { Round } from '../types.js';
import { AddTable } from './add-table.js';
import { Fixtures } from './fixtures.js';
import { OnlineTables } from './online-tables.js';
import { PaperTables } from './paper-tables.js';
import { usePrinting } from './printing.js';
import { Reseat } from './reseat.js';
import { SeatRoundButton } from './seat-round.js';
import { useShownRound } from './shown-round.js';

export function RoundsTab(): ReactNode {
  const { tournament, entrants, rounds } = useEvent();
  const [, navigate] = useLocation();
  const wanted = useShownRound();
  const round = rounds.find(({ number }) => number === wanted) ?? rounds.at(-1);
  // The address holds the round, so that one seated elsewhere never moves the page under a card.
  useEffect(() => {
    if (wanted !== undefined || !round) return;
    navigate(eventAddress(tournament.id, { tab: 'rounds', round: `${round.number}` }), {
      replace: true,
    });
  }, [wanted, round?.number]);
  const isOpen = tournament.format === 'OPEN';
  const next = isOpen ? (
    <DialogButton label="Add a table" kind="primary">
      <AddTable round={round?.number ?? 1} />
    </DialogButton>
  ) : (
    <SeatRoundButton />
  );
  const mayGoOn = !tournament.isClosed && entrants.length > 1;
  if (round) return <OneRound round={round} next={mayGoOn && next} />;
  return (
    <Empty title="No rounds yet">
      <div className="first-round">
        {entrants.length < 2 && <p>Add two names or more under Entrants first.</p>}
        {isOpen && <p>Add each table as it was played, or import a spreadsheet under Files.</p>}
        {mayGoOn && next}
        {mayGoOn && <Fixtures />}
      </div>
    </Empty>
  );
}

function OneRound({ round, next }: { round: Round; next: ReactNode }): ReactNode {
  const { tournament, rounds, nameOf } = useEvent();
  const printing = usePrinting(round);
  const Tables = isOnline(tournament) ? OnlineTables : PaperTables;
  const latest = rounds.at(-1) ?? round;
  const done = round.tables.filter(hasResult).length;
  return (
    <>
      <div className="stack no-print">
        <div className="heading">
          <nav className="row round-links" aria-label="Rounds">
            {rounds.map((each) => (
              <Link
                key={each.number}
                href={eventAddress(tournament.id, { tab: 'rounds', round: `${each.number}` })}
                aria-current={each === round ? 'page' : undefined}
              >
                {each.name}
                {!each.tables.every(hasResult) && each !== rounds.at(-1) && ' (incomplete)'}
              </Link>
            ))}
          </nav>
          <div className="row">
            {tournament.format !== 'OPEN' && !isOnline(tournament) && printing.buttons}
            {done < round.tables.length && (
              <DialogButton label="Change seating">
                <Reseat round={round} />
              </DialogButton>
            )}
            {done === 0 && round === rounds.at(-1) && <DropRoundButton round={round} />}
            {next}
          </div>
        </div>
        <h2 className="visually-hidden">{round.name}</h2>
        {latest !== round && tournament.format !== 'OPEN' && (
          <Notice tone="warning">
            You are in round {round.number}.{' '}
            <Link href={eventAddress(tournament.id, { tab: 'rounds', round: `${latest.number}` })}>
              Go on to {latest.name.replace(/^Round/, 'round').replace('Final', 'the final')}
            </Link>
            , which has been seated.
          </Notice>
        )}
        <Tables key={round.number} round={round} />
        {round.byes.length > 0 && (
          <p>
            <strong>Bye, worth a win:</strong> {round.byes.map(nameOf).join(', ')}
          </p>
        )}
        <Fixtures />
        {tournament.selfReport && <OnlyThisComputer />}
      </div>
      {printing.sheet}
    </>
  );
}

function DropRoundButton({ round: { number } }: { round: Round }): ReactNode {
  const { api, tournament, tournamentId, changed } = useEvent();
  const drop = (): Promise<void> =>
    api
      .request('DELETE /v1/tournaments/{tournamentId}/rounds/{number}', { tournamentId, number })
      .then(changed);
  return (
    <DialogButton label="Drop round" heading={`Drop round ${number}?`}>
      <TaskForm label="Drop it" kind="danger" task={drop}>
        <p>
          Its seating is thrown away, and you can seat it again.
          {isOnline(tournament) && ' Its games are called off, even those in play.'}
          {(number === 1 ? tournament.startsAt : tournament.autoAdvance) &&
            ' It will not seat itself again until you say so under Settings.'}
        </p>
      </TaskForm>
    </DialogButton>
  );
}

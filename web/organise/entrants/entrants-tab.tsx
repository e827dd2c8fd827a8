import { type ReactNode, useState } from 'react';
import { RollbookError } from 'rollbook/client';
import { Link } from 'wouter';
import { useKept } from '../../staff/use-kept.js';
import { TextArea } from '../../ui/fields.js';
import { Card } from '../../ui/page.js';
import { Badge, Empty, Notice } from '../../ui/states.js';
import { counted } from '../../ui/words.js';
import { eventAddress, useEvent } from '../event-context.js';
import { DialogButton, TaskForm } from '../task.js';
import { byName, isOnline, isSigningUp } from '../terms.js';
import { Applicants } from './applicants.js';
import { CheckedIn } from './checked-in.js';
import { EntrantRepairs } from './entrant-repairs.js';
import { pastedNames } from './pasted-names.js';
import { PlayLinks } from './play-links.js';
import { SignUpCard } from './sign-up-card.js';

export function EntrantsTab(): ReactNode {
  const { tournament, entrants, rounds } = useEvent();
  const guests = entrants.filter(({ guest, withdrawn }) => guest && !withdrawn).sort(byName);
  const actions = (
    <>
      {guests.length > 0 && (
        <DialogButton label="Links to play by">
          <PlayLinks entrants={guests} />
        </DialogButton>
      )}
      {rounds.length === 0 && entrants.length > 1 && (
        <Link className="button primary" href={eventAddress(tournament.id, { tab: 'rounds' })}>
          On to round 1
        </Link>
      )}
    </>
  );
  return (
    <div className="with-aside">
      <div className="stack roomy">
        <Applicants />
        <Card title={counted(entrants.length, 'entrant')} actions={actions}>
          {entrants.length === 0 ? (
            <Empty title="Nobody yet">
              {isSigningUp(tournament)
                ? 'Names appear here as people sign up.'
                : 'Paste your list under “Add names”.'}
            </Empty>
          ) : (
            <ul className="plain-list roster">
              {entrants.toSorted(byName).map((entrant) => (
                <li key={entrant.id}>
                  <bdi className="who">{entrant.name}</bdi>
                  {entrant.seeding !== null && <Badge>Seed {entrant.seeding}</Badge>}
                  {entrant.withdrawn && <Badge tone="warning">Withdrawn</Badge>}
                  <CheckedIn entrant={entrant} />
                  <DialogButton
                    label="Change"
                    aria-label={`Change ${entrant.name}`}
                    heading={entrant.name}
                    kind="quiet"
                    size="small"
                  >
                    <EntrantRepairs entrant={entrant} />
                  </DialogButton>
                </li>
              ))}
            </ul>
          )}
        </Card>
      </div>
      <div className="stack roomy">
        {isSigningUp(tournament) && <SignUpCard />}
        {!tournament.isClosed && <AddNames />}
      </div>
    </div>
  );
}

/** The API counts the list from 0, in a field's path. */
function byPosition(error: unknown): never {
  if (!(error instanceof RollbookError) || error.code !== 'VALIDATION_FAILED') throw error;
  const faults = error.detail.replace(
    /entrants\.(\d+)\.name/g,
    (_, index: string) => `name ${Number(index) + 1}`,
  );
  throw new Error(`Nobody was added: ${faults}.`);
}

function AddNames(): ReactNode {
  const { api, tournament, tournamentId, rounds, changed } = useEvent();
  const [text, setText] = useKept(`names/${tournamentId}`, '');
  const [added, setAdded] = useState(0);
  const names = pastedNames(text);
  const add = async (): Promise<void> => {
    setAdded(0);
    if (names.length === 0) throw new Error('Type or paste a name first.');
    // A guest is a player, who can be given a link to a page of their own.
    const guest = isOnline(tournament) || tournament.selfReport || tournament.checkIn;
    const entrants = names.map((name) => ({ name, guest }));
    await api
      .request('POST /v1/tournaments/{tournamentId}/entrants/bulk', { tournamentId, entrants })
      .catch(byPosition);
    setText('');
    setAdded(names.length);
    changed();
  };
  const isLate = rounds.length > 0 && tournament.format !== 'OPEN';
  return (
    <Card title="Add names">
      <TaskForm
        label={names.length > 0 ? `Add ${counted(names.length, 'name')}` : 'Add'}
        task={add}
      >
        <TextArea
          label="Names, one on each line"
          hint={
            tournament.format === 'KNOCKOUT'
              ? 'Put the strongest first, and they will meet last.'
              : 'Paste them from a spreadsheet or an email. For teams, give the teams’ names.'
          }
          rows={9}
          spellCheck={false}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </TaskForm>
      {added > 0 && (
        <Notice tone="good">
          Added {counted(added, 'name')}.
          {isLate && ' To play in the round already seated, use “Change seating” under Rounds.'}
        </Notice>
      )}
    </Card>
  );
}

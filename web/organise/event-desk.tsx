import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { useGameName } from '../staff/lists.js';
import { useStaff } from '../staff/signed-in.js';
import { Tabs } from '../staff/tabs.js';
import { Page } from '../ui/page.js';
import { Loaded, Notice } from '../ui/states.js';
import { counted } from '../ui/words.js';
import { useCardDrafts } from './cards/card-drafts.js';
import { UnsavedCards } from './cards/unsaved-cards.js';
import { LatestChanges } from './changes.js';
import { EntrantsTab } from './entrants/entrants-tab.js';
import { eventAddress, EventContext, useEvent } from './event-context.js';
import { FilesTab } from './files-tab.js';
import { HistoryTab } from './history-tab.js';
import { RoundsTab } from './rounds/rounds-tab.js';
import { Deadline } from './running/deadline.js';
import { NeedsYou } from './running/needs-you.js';
import { SettingsTab } from './setup/settings-tab.js';
import { StandingsTab } from './standings-tab.js';
import { DialogButton, TaskForm } from './task.js';
import { FORMATS, hasResult, STATUSES } from './terms.js';
import type { Changes, SeatedTable } from './types.js';
import { useLiveEvent } from './use-live-event.js';

const TABS = [
  { id: 'entrants', title: 'Entrants', Tab: EntrantsTab },
  { id: 'rounds', title: 'Rounds', Tab: RoundsTab },
  { id: 'standings', title: 'Standings', Tab: StandingsTab },
  { id: 'files', title: 'Files', Tab: FilesTab },
  { id: 'history', title: 'History', Tab: HistoryTab },
  { id: 'settings', title: 'Settings', Tab: SettingsTab },
] as const;

/** One event, kept current: other laptops, online tables and referees change it too. */
export function EventDesk({ tournamentId }: { tournamentId: string }): ReactNode {
  const { api } = useStaff();
  const event = useLiveEvent(api, tournamentId);
  const drafts = useCardDrafts(tournamentId);
  const [changes, setChanges] = useState<Changes>();
  const { isLost, reload } = event;

  const changed = (answer?: { changes: Changes }): void => {
    setChanges(answer?.changes);
    reload();
  };
  const tableChanged = (table: SeatedTable, news?: Changes): void => {
    setChanges(news);
    event.noteTable(table);
  };
  return (
    <div className="stack">
      <Loaded from={event}>
        {(data) => (
          <EventContext.Provider
            value={{ ...data, api, tournamentId, changed, reload, tableChanged, drafts }}
          >
            <EventPage isLost={isLost} />
          </EventContext.Provider>
        )}
      </Loaded>
      {event.error !== undefined && <Link href="/organise">All events</Link>}
      <LatestChanges changes={changes} onDismiss={() => setChanges(undefined)} />
    </div>
  );
}

function EventPage({ isLost }: { isLost?: boolean }): ReactNode {
  const { api, tournament, entrants, rounds } = useEvent();
  const gameName = useGameName(api);
  const [search] = useSearchParams();
  const [first] = useState(rounds.length > 0 ? TABS[1] : TABS[0]);
  const current = TABS.find(({ id }) => id === search.get('tab')) ?? first;
  const facts = [
    gameName(tournament.game),
    FORMATS[tournament.format].label,
    counted(entrants.length, 'entrant'),
    STATUSES[tournament.status],
  ];
  const lead = (
    <>
      <Link href="/organise">All events</Link> · {facts.join(' · ')}
    </>
  );
  const actions = (
    <>
      <Deadline tournament={tournament} />
      {/* As an opener it hands the new tab this one's key, which a private event needs. */}
      <a className="button" href={`/projector?event=${tournament.id}`} target="_blank" rel="opener">
        Projector view
      </a>
      <FinishButton />
    </>
  );
  return (
    <Page title={tournament.name} lead={lead} actions={actions}>
      {isLost && (
        <Notice tone="warning">
          Rollbook is not answering. What you have saved is safe, and this page keeps trying.
        </Notice>
      )}
      <NeedsYou />
      <Tabs
        label="Parts of the event"
        tabs={TABS.map(({ id, title }) => ({
          title,
          href: eventAddress(tournament.id, { tab: id }),
          isCurrent: id === current.id,
        }))}
      />
      <UnsavedCards />
      <current.Tab />
    </Page>
  );
}

function FinishButton(): ReactNode {
  const { api, tournament, tournamentId, rounds, changed } = useEvent();
  const waiting = rounds.flatMap(({ tables }) => tables).filter((table) => !hasResult(table));
  const verb = tournament.isClosed ? 'reopen' : 'finish';
  const task = (): Promise<void> =>
    api.request(`POST /v1/tournaments/{tournamentId}/${verb}`, { tournamentId }).then(changed);
  return (
    <DialogButton label={tournament.isClosed ? 'Reopen' : 'Finish'}>
      {tournament.isClosed ? (
        <TaskForm label="Reopen the event" task={task}>
          <p>It will take entrants and rounds again.</p>
        </TaskForm>
      ) : (
        <TaskForm label="Finish the event" task={task}>
          <p>
            It will take no more entrants or rounds. You can still correct results, or reopen it.
          </p>
          {waiting.length > 0 && (
            <Notice tone="warning">
              {counted(waiting.length, 'table has', 'tables have')} no result yet.
            </Notice>
          )}
        </TaskForm>
      )}
    </DialogButton>
  );
}

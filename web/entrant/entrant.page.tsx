import '../staff/staff.css';
import './entrant.css';
import { type ReactNode, useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import { connect } from '../shell/rollbook.js';
import { collect } from '../staff/lists.js';
import { Loaded } from '../ui/states.js';
import { useAsync } from '../ui/use-async.js';
import { MyPage } from './my-page.js';
import { NoEvent, Visitor } from './visitor.js';
import { findToken, keepToken } from './tokens.js';

const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const REMOVED =
  'You are no longer in this event, or your link is out of date. If that is a mistake, see the organiser.';

/** The one page that an entrant keeps open, from signing up to the last result. */
export default function EntrantPage(): ReactNode {
  const [search] = useSearchParams();
  const id = search.get('id') ?? '';
  const tableId = search.get('table') ?? undefined;
  return (
    <div className="entrant-page">
      {ID.test(id) ? <Identified key={id} tournamentId={id} tableId={tableId} /> : <NoEvent />}
    </div>
  );
}

function Identified(props: { tournamentId: string; tableId?: string }): ReactNode {
  const { tournamentId } = props;
  const found = useAsync(
    () => Promise.all([findToken(tournamentId), collect(connect().list('GET /v1/games'))]),
    [tournamentId],
  );
  const { reload } = found;
  const [hasLeft, setHasLeft] = useState(false);
  // Opening one's link in this tab changes only the address's last part, which loads nothing.
  useEffect(() => {
    addEventListener('hashchange', reload);
    return () => removeEventListener('hashchange', reload);
  }, [reload]);

  return (
    <Loaded from={found}>
      {([{ token, wasRefused }, games]) =>
        token ? (
          <MyPage
            key={token}
            {...props}
            games={games}
            token={token}
            onGone={reload}
            onLeft={() => setHasLeft(true)}
          />
        ) : (
          <Visitor
            {...props}
            games={games}
            news={wasRefused && (hasLeft ? 'You have withdrawn.' : REMOVED)}
            onSignedUp={(fresh) => {
              keepToken(tournamentId, fresh);
              setHasLeft(false);
              reload();
            }}
          />
        )
      }
    </Loaded>
  );
}

import { ApolloProvider } from '@apollo/client/react';
import { useMemo, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { connect } from './client';
import { Queue } from './queue';
import { type Session, SignIn } from './sign-in';
import { TurnNotice } from './turn-notice';

interface Config {
  url: string;
  publishableKey: string;
  queueId: string;
}

function App({ url, publishableKey, queueId }: Config) {
  const [session, setSession] = useState<Session | null>(() =>
    JSON.parse(sessionStorage.getItem('session') ?? 'null'),
  );
  const credential = session?.token ?? publishableKey;
  const client = useMemo(() => connect(url, credential), [url, credential]);

  function keep(signedIn: Session) {
    sessionStorage.setItem('session', JSON.stringify(signedIn));
    setSession(signedIn);
  }

  return (
    <ApolloProvider client={client}>
      <h1>Quick 10,000</h1>
      {session ? (
        <>
          <p>Signed in as {session.player.name}</p>
          <Queue queueId={queueId} playerId={session.player.id} />
          <TurnNotice token={session.token} />
        </>
      ) : (
        <SignIn onSignedIn={keep} />
      )}
    </ApolloProvider>
  );
}

const config: Config = await (await fetch('/config.json')).json();
createRoot(document.querySelector('main') as HTMLElement).render(<App {...config} />);

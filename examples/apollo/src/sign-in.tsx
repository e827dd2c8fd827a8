import { useMutation } from '@apollo/client/react';
import { type FormEvent, useEffect, useState } from 'react';
import { SignInAsGuestDocument, SignInWithIdTokenDocument } from './generated';

export interface Session {
  token: string;
  player: { id: string; name: string };
}

/** With the ID token that an OpenID Connect provider sent the player back with, or else as a guest. */
export function SignIn({ onSignedIn }: { onSignedIn: (session: Session) => void }) {
  const [name, setName] = useState('');
  const [asGuest, guest] = useMutation(SignInAsGuestDocument, {
    onCompleted: ({ playerCreate }) => onSignedIn(playerCreate),
  });
  const [withIdToken, account] = useMutation(SignInWithIdTokenDocument, {
    onCompleted: ({ playerSignIn }) => onSignedIn(playerSignIn),
  });

  useEffect(() => {
    const idToken = new URLSearchParams(location.hash.slice(1)).get('id_token');
    if (!idToken) return;
    history.replaceState(null, '', location.pathname);
    withIdToken({ variables: { idToken } });
  }, [withIdToken]);

  function submit(event: FormEvent) {
    event.preventDefault();
    asGuest({ variables: { name } });
  }

  return (
    <form onSubmit={submit}>
      <label>
        Your name <input required value={name} onChange={(event) => setName(event.target.value)} />
      </label>
      <button disabled={guest.loading || account.loading}>Play as a guest</button>
      <p role="alert">{(guest.error ?? account.error)?.message}</p>
    </form>
  );
}

import { useEffect, useState } from 'react';

const RETRY_MS = 2000;

/** The newest `match.turn` that the backend got for this player. An app would get it as a push. */
export function TurnNotice({ token }: { token: string }) {
  const [deadline, setDeadline] = useState<string>();

  useEffect(() => {
    const stopping = new AbortController();
    const request = { headers: { authorization: `Bearer ${token}` }, signal: stopping.signal };
    async function listen() {
      while (!stopping.signal.aborted) {
        const response = await fetch('/notice', request).catch(() => undefined);
        if (response?.status === 200) setDeadline((await response.json()).deadline);
        else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    listen();
    return () => stopping.abort();
  }, [token]);

  const time = deadline && new Date(deadline).toLocaleTimeString();
  return <p role="status">{time && `Last notice: your turn, move by ${time}`}</p>;
}

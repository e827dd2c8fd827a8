import type { ReactNode } from 'react';
import type { Rollbook } from 'rollbook/client';
import { CopyButton } from '../../ui/button.js';
import { Input } from '../../ui/fields.js';
import { Loaded, Notice } from '../../ui/states.js';
import { useAsync } from '../../ui/use-async.js';
import { useEvent } from '../event-context.js';
import type { Entrant } from '../types.js';

const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

interface PlayLink extends Entrant {
  link: string;
}

/** A token can be read only as it is made, so these are always fresh ones. */
async function linksFor(api: Rollbook, tournamentId: string, all: Entrant[]): Promise<PlayLink[]> {
  const links: PlayLink[] = [];
  for (const entrant of all) {
    const { token } = await api.request(
      'POST /v1/tournaments/{tournamentId}/entrants/{entrantId}/tokens',
      { tournamentId, entrantId: entrant.id },
    );
    links.push({ ...entrant, link: `${location.origin}/#token=${encodeURIComponent(token)}` });
  }
  return links;
}

export function PlayLinks({ entrants }: { entrants: Entrant[] }): ReactNode {
  const { api, tournamentId } = useEvent();
  const links = useAsync(() => linksFor(api, tournamentId, entrants), [api, tournamentId]);
  return (
    <>
      <p>
        Send each entrant their own link and no other: whoever has it plays as them. It serves for
        every round. Links that you sent before still work.
      </p>
      {THIS_COMPUTER.includes(location.hostname) && (
        <Notice tone="warning">
          These links work only on this computer. Open this page at the address that the players
          will use, and take the links from there.
        </Notice>
      )}
      <Loaded from={links}>
        {(list) => (
          <>
            <CopyButton text={list.map(({ name, link }) => `${name}: ${link}`).join('\n')}>
              Copy the whole list
            </CopyButton>
            {list.map(({ id, name, link }) => (
              <div key={id} className="row play-link">
                <Input
                  label={name}
                  readOnly
                  value={link}
                  onFocus={({ target }) => target.select()}
                />
                <CopyButton text={link}>Copy</CopyButton>
              </div>
            ))}
          </>
        )}
      </Loaded>
    </>
  );
}

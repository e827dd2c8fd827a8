import { type ReactNode, useState } from 'react';
import type { Rollbook } from 'rollbook/client';
import { entrantLink, withToken } from '../../entrant/address.js';
import { CopyButton } from '../../ui/button.js';
import { Input } from '../../ui/fields.js';
import { QrCode } from '../../ui/qr-code.js';
import { Loaded } from '../../ui/states.js';
import { useAsync } from '../../ui/use-async.js';
import { useEvent } from '../event-context.js';
import { OnlyThisComputer } from '../running/only-this-computer.js';
import { TaskButton } from '../task.js';
import type { Entrant } from '../types.js';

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
    links.push({ ...entrant, link: withToken(entrantLink(tournamentId), token) });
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
      <OnlyThisComputer />
      <Loaded from={links}>
        {(list) => (
          <>
            <CopyButton text={list.map(({ name, link }) => `${name}: ${link}`).join('\n')}>
              Copy the whole list
            </CopyButton>
            {list.map(({ id, name, link }) => (
              <LinkField key={id} label={name} link={link} />
            ))}
          </>
        )}
      </Loaded>
    </>
  );
}

/** For one who stands at the desk with a new phone, or who was entered by name. */
export function OwnLink({ entrant }: { entrant: Entrant }): ReactNode {
  const { api, tournamentId } = useEvent();
  const [made, setMade] = useState<PlayLink>();
  const make = async (): Promise<void> =>
    setMade((await linksFor(api, tournamentId, [entrant]))[0]);
  return (
    <div className="stack">
      <p>Lost their page? Their link opens it on any phone. Whoever has it is {entrant.name}.</p>
      {made ? (
        <>
          <OnlyThisComputer />
          <QrCode link={made.link} label={`QR code for ${entrant.name}`} />
          <LinkField label="Their link" link={made.link} />
        </>
      ) : (
        <TaskButton label="Show their link" task={make} />
      )}
    </div>
  );
}

export function LinkField({ label, link }: { label: string; link: string }): ReactNode {
  return (
    <div className="row play-link">
      <Input label={label} readOnly value={link} onFocus={({ target }) => target.select()} />
      <CopyButton text={link}>Copy</CopyButton>
    </div>
  );
}

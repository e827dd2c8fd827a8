import type { ReactNode } from 'react';
import { entrantLink } from '../../entrant/address.js';
import { Card } from '../../ui/page.js';
import { QrCode } from '../../ui/qr-code.js';
import { useEvent } from '../event-context.js';
import { OnlyThisComputer } from '../running/only-this-computer.js';
import { LinkField } from './play-links.js';

export function SignUpCard(): ReactNode {
  const link = entrantLink(useEvent().tournamentId);
  return (
    <Card title="Sign-up is open">
      <OnlyThisComputer />
      <LinkField label="Link to sign up by" link={link} />
      <QrCode link={link} label="QR code to sign up" />
      <small>Anyone may have this link. The projector view shows the code until round 1.</small>
    </Card>
  );
}

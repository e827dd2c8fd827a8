import type { ReactNode } from 'react';
import { entrantLink } from '../../entrant/address.js';
import { QrCode } from '../../ui/qr-code.js';
import { OnlyThisComputer } from '../running/only-this-computer.js';
import type { Tournament } from '../types.js';

export function SignUpPanel({
  tournament: { id, schedule },
}: {
  tournament: Tournament;
}): ReactNode {
  const link = entrantLink(id);
  return (
    <section className="sign-up-panel" aria-label="Sign up">
      <h2>Scan to sign up{schedule.isCheckInOpen && ' and check in'}</h2>
      <a href={link}>
        <QrCode link={link} label="QR code to sign up" />
      </a>
      <OnlyThisComputer />
    </section>
  );
}

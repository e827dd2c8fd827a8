import type { ReactNode } from 'react';
import { isOnlyThisComputer } from '../../entrant/address.js';
import { Notice } from '../../ui/states.js';

/** Goes beside any link or QR code that is meant for a phone. */
export function OnlyThisComputer(): ReactNode {
  if (!isOnlyThisComputer()) return null;
  return (
    <Notice tone="warning">
      Links and QR codes from this page work only on this computer. Open it at the address that the
      players will use, and take them from there.
    </Notice>
  );
}

import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';

/** Black on white, inside the margin of four modules that scanners need. CSS gives it its size. */
export function QrCode({ link, label }: { link: string; label: string }): ReactNode {
  return <QRCodeSVG className="qr-code" value={link} marginSize={4} aria-label={label} />;
}

// Reads DATABASE_URL so that one URL can serve Rollbook and PostgreSQL's own tools.
import { existsSync } from 'node:fs';
import { StartupError } from '../errors.js';

/** Where OpenSSL looks on Debian and Alpine, on Red Hat, and on macOS. */
const SYSTEM_CERTIFICATES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/cert.pem',
];

export interface DatabaseUrl {
  /** For node-postgres. */
  connectionString: string;
  /** Prisma's parameter. */
  schema?: string;
}

/** Unless `libpqSsl` is set, every `sslmode` that encrypts checks the certificate and its name. */
export function readDatabaseUrl(url: string, libpqSsl: boolean): DatabaseUrl {
  // Not with `URL`, which refuses the empty host of a socket's address.
  const [address, ...query] = url.split('?');
  const params = new URLSearchParams(query.join('?'));
  if (libpqSsl) params.set('uselibpqcompat', 'true');
  const isLikeLibpq = params.get('uselibpqcompat') === 'true';

  const mode = params.get('sslmode') ?? 'verify-full';
  if (params.get('sslrootcert') === 'system') {
    if (mode !== 'verify-full') {
      throw new StartupError('DATABASE_URL: sslrootcert=system needs sslmode=verify-full');
    }
    params.set('sslmode', mode);
    const file = process.env.SSL_CERT_FILE || SYSTEM_CERTIFICATES.find(existsSync);
    // Without one, as on Windows, Node's own list of authorities stands in.
    if (file) params.set('sslrootcert', file);
    else params.delete('sslrootcert');
  } else if (!isLikeLibpq && ['prefer', 'require', 'verify-ca'].includes(mode)) {
    // What node-postgres does today, but warns that it will stop doing.
    params.set('sslmode', 'verify-full');
  }
  // A path's slashes stay as they are: node-postgres can escape a URL a second time.
  const rest = params.toString().replaceAll('%2F', '/').replaceAll('%3D', '=');
  return { connectionString: `${address}?${rest}`, schema: params.get('schema') || undefined };
}

import { once } from 'node:events';
import { type AddressInfo, createServer, type Server } from 'node:net';
import { StartupError } from './errors.js';
import type { Settings } from './settings.js';

/** Before anything is opened or made, so that a start that cannot listen changes nothing. */
export async function checkPortIsFree({ port, host }: Settings): Promise<void> {
  const probe = createServer().listen(port, host);
  try {
    await once(probe, 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'it is in use; set PORT to another' : message;
    throw new StartupError(`cannot listen on port ${port} of ${host}: ${cause}`);
  }
  await once(probe.close(), 'close');
}

export function urlOf(listening: Server, { host }: Settings): string {
  const { port } = listening.address() as AddressInfo;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

import { createRequire } from 'node:module';
import { StartupError } from './errors.js';

/** Loads a package that ships built for some platforms only. `needs` names them, for all others. */
export function loadAddon<Addon>(name: string, needs: string): Addon {
  try {
    return createRequire(import.meta.url)(name) as Addon;
  } catch {
    throw new StartupError(
      `${name} does not load on this ${process.platform}-${process.arch}: ${needs}`,
    );
  }
}

import { StartupError } from '../server/platform/errors.js';
import { readSettings, type Settings } from '../server/platform/settings.js';

export interface WitnessSettings extends Settings {
  token: string | undefined;
}

/** The server's settings, but with a data folder of its own, so that the two never share one by default. */
export function readWitnessSettings(env: NodeJS.ProcessEnv): WitnessSettings {
  const token = env.ROLLBOOK_WITNESS_TOKEN?.trim() || undefined;
  if (token !== undefined && !/^[!-~]{32,}$/.test(token)) {
    throw new StartupError(
      'ROLLBOOK_WITNESS_TOKEN: must have 32 ASCII characters or more, and no spaces',
    );
  }
  const dataDir = env.ROLLBOOK_DATA_DIR?.trim() || '.rollbook-witness';
  return { ...readSettings(env, { dataDir }), token };
}

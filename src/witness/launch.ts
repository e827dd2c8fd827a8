import { usePrimitives } from '../core/log/primitives.js';
import { openDatabase, type OpenDatabase } from '../server/platform/database/open.js';
import { sodiumPrimitives } from '../server/platform/secrets/signer.js';
import { checkPortIsFree, urlOf } from '../server/platform/port.js';
import { Heads } from './heads.js';
import { createHttp } from './http.js';
import { Secrets } from './secrets.js';
import type { WitnessSettings } from './settings.js';
import { loadToken } from './token.js';
import { Witness } from './witness.js';

export interface RunningWitness {
  url: string;
  /** Its key for new matches. */
  key: string;
  /** Only on the start that made it. */
  madeToken?: string;
  close: () => Promise<void>;
}

export async function launchWitness(
  settings: WitnessSettings,
  open: (settings: WitnessSettings) => Promise<OpenDatabase> = openDatabase,
): Promise<RunningWitness> {
  usePrimitives(sodiumPrimitives);
  await checkPortIsFree(settings);
  const { db, close: closeDatabase } = await open(settings);
  try {
    const secrets = await Secrets.load(db, settings);
    const token = await loadToken(db, settings.token);
    const witness = new Witness(new Heads(db), secrets);
    const http = createHttp({ settings, db, witness, secrets, token });
    if (await db.signingKey.findFirst()) {
      http.log.warn("this is a game server's database too, so its operator can foresee the dice");
    }
    await http.listen({ port: settings.port, host: settings.host });
    let closing: Promise<void> | undefined;
    return {
      url: urlOf(http.server, settings),
      key: secrets.currentKey,
      madeToken: token.made,
      close: () => (closing ??= http.close().finally(closeDatabase)),
    };
  } catch (error) {
    await closeDatabase();
    throw error;
  }
}

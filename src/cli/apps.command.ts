import { nameShape } from '../server/api/common.shapes.js';
import { createApp } from '../server/identity/apps.js';
import { openDatabase } from '../server/platform/database/open.js';
import { StartupError } from '../server/platform/errors.js';
import { readSettings } from '../server/platform/settings.js';

export async function createAppNamed(given: string): Promise<void> {
  const name = nameShape.safeParse(given);
  if (!name.success) throw new StartupError(`the name ${name.error.issues[0]?.message}`);
  const { db, close } = await openDatabase(readSettings(process.env));
  try {
    console.log(JSON.stringify(await db.$transaction((tx) => createApp(tx, name.data)), null, 2));
  } finally {
    await close();
  }
}

import { Prisma } from '../../src/server/generated/prisma/client.js';

/** The tables in which any row holds this text. */
export async function tablesWith(server, text) {
  const found = [];
  for (const table of Object.values(Prisma.ModelName)) {
    const rows = await server.db.plainQuery(`SELECT t::text FROM "${table}" t`, []);
    if (JSON.stringify(rows).includes(text)) found.push(table);
  }
  return found;
}

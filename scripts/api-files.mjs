// Writes the files that describe the API, from a server that runs for a moment. A test keeps them current.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from '../dist/server/platform/settings.js';
import { startServer } from '../dist/server/start-server.js';
import { describeApi } from './describe-api.mjs';

const folder = mkdtempSync(join(tmpdir(), 'rollbook-'));
const server = await startServer(readSettings({ PORT: '0', ROLLBOOK_DATA_DIR: folder }));
for (const [file, text] of Object.entries(await describeApi(server.url))) writeFileSync(file, text);
await server.stop();
rmSync(folder, { recursive: true });

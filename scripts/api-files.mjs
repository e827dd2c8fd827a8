// Writes the files that describe the API, from a server that runs for a moment. A test keeps them current.
import { writeFileSync } from 'node:fs';
import { startTestServer } from '../dist/testing/index.js';
import { describeApi } from './describe-api.mjs';

const server = await startTestServer();
for (const [file, text] of Object.entries(await describeApi(server.url))) writeFileSync(file, text);
await server.close();

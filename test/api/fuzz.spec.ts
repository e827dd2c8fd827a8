// For a longer run: FUZZ_RUNS=500 FUZZ_SEED=2 npm run test:long -- test/api/fuzz
import fc from 'fast-check';
import { STATUS_OF } from '../../src/server/platform/errors.js';
import { useSweep } from '../support/sweep/index.js';
import { inputsNear } from '../support/sweep/inputs.js';
import { asKey, GROUPS, isIn } from '../support/sweep/scenes.js';
import { settled } from '../support/sweep/stage.js';
import { transportsOf } from '../support/sweep/transports.js';

const RUNS = Number(process.env.FUZZ_RUNS ?? 16);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const REFUSALS = Object.keys(STATUS_OF).filter((code) => STATUS_OF[code] < 500);

const sweep = useSweep();
const { server } = sweep;

/** A webhook is posted to, so a URL that would be accepted must be our receiver's. */
function isSafeToSend({ url }, { receiver }) {
  return url === receiver.url || !/http/i.test(JSON.stringify(url) ?? '');
}

function faultIn({ output }, transport, { code, detail, data, isFile }) {
  if (data === undefined) {
    return REFUSALS.includes(code) && detail ? undefined : `${code}: ${detail}`;
  }
  return transport === 'rest' && data && !isFile
    ? output.safeParse(data).error?.message
    : undefined;
}

async function fuzz(operation, seed) {
  const { kind, callers } = operation;
  const transports = kind === 'subscription' ? ['rest'] : transportsOf(operation);
  const faults = [];
  const variants = operation.route.endsWith('/roll') ? ['private', 'physical'] : ['private'];
  let [scene, scenes, wasChanged] = [undefined, 0, false];
  for (let run = 0; run < RUNS; run++) {
    scene ??= await sweep.scene(operation, variants[scenes++ % variants.length]);
    const isPlayer = callers.includes('PLAYER') && (run % 4 < 2 || !callers.includes('ADMIN'));
    const [client, valid] = isPlayer ? [scene.player, scene] : [server.admin, asKey(scene)];
    const inputs = inputsNear(valid.input, operation, scene.ids);
    const [input] = fc.sample(inputs, { seed: seed + run, numRuns: 1, unbiased: true });
    if (!isSafeToSend(input, scene)) continue;

    const transport = transports[run % transports.length];
    const request = { input, file: scene.file, key: `${seed} ${run}`, onlyOpens: true };
    const answer = await sweep.transports[transport](client, operation, request);
    const fault = faultIn(operation, transport, answer);
    if (fault) faults.push({ operation: operation.name, transport, input, fault });
    wasChanged ||= kind === 'mutation' && !answer.code;
    // Once a write has used up the scene, every input would be refused for the same reason.
    if (wasChanged && STATUS_OF[answer.code] > 400) [scene, wasChanged] = [undefined, false];
  }
  return faults;
}

test.each(GROUPS)(
  '%s answers or refuses whatever it is sent',
  async (group) => {
    const faults = [];
    for (const [index, operation] of sweep.transports.operations.entries()) {
      if (!isIn(group, operation)) continue;
      faults.push(...(await fuzz(operation, (SEED * 200 + index) * RUNS)));
    }
    expect(faults).toEqual([]);
    // What was accepted must not trip up the work that follows it.
    await settled(server);
  },
  RUNS * 15_000,
);

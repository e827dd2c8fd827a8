import { Rollbook } from '../../src/client/index.js';
import { startProxy } from './faulty-proxy.js';
import { greediestMove } from './matches.js';

export const SHORT = { options: { target: 1000 } };

/** SDK clients of this server. A test fails if one of them reports a fault or a move that it did not expect. */
export function useSdk(server) {
  const faults = [];
  const unsignedMoves = [];
  const cleanUps = [];
  afterEach(() => {
    for (const cleanUp of cleanUps.splice(0)) cleanUp();
    // A test that expects a fault takes it out of the list.
    expect([faults.splice(0), unsignedMoves.splice(0)]).toEqual([[], []]);
  });

  function connect(options) {
    const onFault = (fault) => faults.push(fault);
    return new Rollbook({
      url: server.url,
      key: server.publishable.credential,
      onFault,
      onUnsignedMove: (entry) => unsignedMoves.push(entry),
      ...options,
    });
  }

  async function through(meddle) {
    const proxy = await startProxy(server, meddle);
    cleanUps.push(proxy.close);
    return proxy;
  }

  /** Ada, whose client has these options, hosts. Ben reaches the server directly. */
  async function twoPlayers(options, order = SHORT, game = 'greedy') {
    const [ada, ben] = [await connect(options).signIn('Ada'), await connect().signIn('Ben')];
    const adas = await ada.create(game, order);
    await adas.join();
    const bens = await ben.join(adas.id, { inviteCode: adas.view.inviteCode });
    await adas.refresh();
    return { ada, ben, adas, bens };
  }

  function watch(match) {
    const updates = [];
    cleanUps.push(match.watch((update) => updates.push(update)));
    return updates;
  }

  return { faults, unsignedMoves, cleanUps, connect, through, twoPlayers, watch };
}

export function newStorage() {
  const items = new Map();
  return {
    items,
    getItem: async (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
  };
}

export function playBoth({ adas, bens }) {
  return Promise.all([adas, bens].map((each) => each.play(greediestMove)));
}

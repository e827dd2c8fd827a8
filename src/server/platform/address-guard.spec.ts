import { isPublicAddress, publicConnector } from './address-guard.js';

const PUBLIC = ['1.2.3.4', '172.32.0.1', '2600::1', '::ffff:1.2.3.4'];
const NOT_PUBLIC = [
  ...['127.0.0.1', '127.9.9.9', '0.0.0.0', '10.0.0.1', '172.16.0.1', '192.168.1.1'],
  ...['169.254.0.1', '100.64.0.1', '198.18.0.1', '224.0.0.1', '255.255.255.255'],
  ...['::', '::1', 'fe80::1', 'fd00::1', 'ff02::1', '::ffff:10.0.0.1', '::a00:1'],
  ...['64:ff9b::a00:1', '2002:a00:1::', '2001:db8::1', '4000::1'],
];

/**
 * Plays the socket and the name server, so nothing is opened or looked up.
 * Resolves to what a real socket would have connected to.
 */
function destination(hostname, answers = [], lookupOptions = { all: true }) {
  const resolve = async () => {
    if (answers instanceof Error) throw answers;
    return answers.map((address) => ({ address, family: address.includes(':') ? 6 : 4 }));
  };
  const build =
    ({ lookup }) =>
    (options, callback) =>
      hostname.endsWith('.test')
        ? lookup(options.hostname, lookupOptions, callback)
        : callback(null, options.hostname);
  return new Promise((reached, refused) =>
    publicConnector(build, resolve)({ hostname }, (error, to) =>
      error ? refused(error) : reached(to),
    ),
  );
}

describe('the address guard', () => {
  test.each(PUBLIC)('lets %s through, written out or behind a name', async (address) => {
    expect(await destination(address)).toBe(address);
    expect(await destination('hooks.test', [address])).toMatchObject([{ address }]);
    expect(await destination('hooks.test', [address], {})).toBe(address);
  });

  test.each(NOT_PUBLIC)('refuses %s, written out or behind a name', async (address) => {
    await expect(destination(address)).rejects.toThrow(`${address} is not a public address`);
    await expect(destination('hooks.test', [address])).rejects.toThrow(
      /^hooks.test is not a public address$/,
    );
  });

  test('refuses a name with one private address among public ones', async () => {
    await expect(destination('hooks.test', ['1.2.3.4', '10.0.0.1'])).rejects.toThrow(
      'not a public',
    );
  });

  test('passes on a failed look-up', async () => {
    await expect(destination('hooks.test', new Error('ENOTFOUND'))).rejects.toThrow('ENOTFOUND');
  });

  test('takes nothing for public that is not an address', () => {
    expect(isPublicAddress('localhost')).toBe(false);
  });
});

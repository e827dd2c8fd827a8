import { readFileSync } from 'node:fs';
import { linkBefore } from '../../../core/log/dice.js';
import { Chain } from './chain.js';

const { match, links } = JSON.parse(readFileSync('test/cases/dice-vector.json', 'utf8'));
const lastLink = Buffer.from(links.at(-1), 'hex');

test("the server's chain is the worked example's", async () => {
  const chain = await Chain.build(match, lastLink, 4);
  expect(links.map((_, n) => chain.linkAt(n))).toEqual(links);
});

test.each([1, 32, 33, 2050])(
  'in a chain of %i, each link hashes to the one before',
  async (length) => {
    const chain = await Chain.build(match, lastLink, length);
    expect(chain.linkAt(length)).toBe(links.at(-1));
    for (let n = 1; n <= length; n++)
      expect(linkBefore(match, n, chain.linkAt(n))).toBe(chain.linkAt(n - 1));
  },
);

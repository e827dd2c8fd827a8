import { Witness } from './witnesses.js';

it.each(['', '/', '/.well-known/jwks.json'])("takes a witness's address + %p", (path) => {
  expect(new Witness(`https://league.example/dice${path}`).url).toBe('https://league.example/dice');
});

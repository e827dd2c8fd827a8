// Holds what clients were told against what is stored. Each check lists what it finds wrong.
import { canonicalJson } from '../../../src/core/log/canonical.js';
import { groupBy } from '../../../src/core/tournaments/collections.js';
import { verdictOn } from '../../support/verdict.js';

const isSame = (a = null, b = null) => canonicalJson(a) === canonicalJson(b);
const isSuccess = ({ status }) => status < 300;
const matchCommands = (answers) => answers.filter(({ body }) => body.receipt && body.entries);

const CHECKS = {
  *'every log verifies'({ exports }) {
    for (const [id, exported] of exports) {
      const verdict = verdictOn(exported);
      if (verdict !== 'VALID') yield `${id}: ${verdict}`;
    }
  },

  *'every receipt holds'({ answers, exports }) {
    for (const [id, told] of groupBy(matchCommands(answers), ({ body }) => body.match.id)) {
      const exported = exports.get(id);
      const receipts = told.map(({ body }) => body.receipt);
      const verdict = exported ? verdictOn(exported, { receipts }) : 'the match is gone';
      if (verdict !== 'VALID') yield `${id}: ${verdict}`;
      for (const entry of told.flatMap(({ body }) => body.entries)) {
        if (!isSame(entry, exported?.entries[entry.seq])) yield `${id}: entry ${entry.seq} changed`;
      }
    }
  },

  /** Every command was repeated until it was answered, so each entry is in one command's answers. */
  *'nothing happened twice'({ answers, exports }) {
    const claims = matchCommands(answers).flatMap(({ key, body }) =>
      body.entries.map(({ match, seq }) => ({ key, entry: `${match} ${seq}` })),
    );
    const claimsOn = groupBy(claims, ({ entry }) => entry);
    for (const [id, { entries }] of exports) {
      for (const { seq } of entries.filter(({ by }) => by !== 'BOT')) {
        const { size } = new Set(claimsOn.get(`${id} ${seq}`)?.map(({ key }) => key));
        if (size !== 1) yield `${id}: entry ${seq} is the work of ${size} commands`;
      }
    }
    for (const [key, [first, ...repeats]] of groupBy(matchCommands(answers), ({ key }) => key)) {
      if (repeats.some(({ body }) => body.receipt !== first.body.receipt)) {
        yield `the command ${key} had two outcomes`;
      }
    }
  },

  *'each race had one winner'({ answers }) {
    const raced = answers.filter(({ race }) => race);
    for (const rivals of groupBy(raced, ({ race }) => race).values()) {
      const winners = rivals.filter(isSuccess).length;
      if (winners !== 1) yield `${rivals[0].path} had ${winners} winners`;
    }
  },

  *'only the losers of races were refused'({ answers }) {
    for (const { path, race, body } of answers.filter((answer) => !isSuccess(answer))) {
      if (!race || body.code !== 'STALE_SEQ') yield `${path}: ${JSON.stringify(body)}`;
    }
  },

  *'each stream was complete'({ streamed, exports }) {
    for (const [id, { entries }] of exports) {
      if (!isSame(streamed.get(id), entries)) {
        yield `${id}: of ${entries.length} entries, it gave ${streamed.get(id)?.map(({ seq }) => seq)}`;
      }
    }
  },

  /** A delivery may be repeated, under its one id. */
  *'each webhook arrived'({ deliveries, exports }) {
    const arrivalsOf = groupBy(deliveries, ({ type, data }) => `${type} ${data.matchId}`);
    for (const id of exports.keys()) {
      for (const event of [`match.started ${id}`, `match.finished ${id}`]) {
        const { size } = new Set(arrivalsOf.get(event)?.map((delivery) => delivery.id));
        if (size !== 1) yield `${event} arrived under ${size} ids`;
      }
    }
  },

  *'no node crashed'({ crashes }) {
    yield* crashes;
  },
};

/** Those that wait on background work, and so may come to hold later. */
export const EVENTUAL = ['each stream was complete', 'each webhook arrived'];

/** The promises that were broken, each with its first few cases. */
export function brokenPromises(history, promises = Object.keys(CHECKS)) {
  const found = promises.map((promise) => [promise, [...CHECKS[promise](history)].slice(0, 5)]);
  return Object.fromEntries(found.filter(([, cases]) => cases.length > 0));
}

import type { ReactNode } from 'react';
import { type Roll, rollWorking } from 'rollbook/client';
import { diceSchemeOf } from '../../src/core/log/dice-scheme.js';
import type { LogFormat } from '../../src/core/log/formats.js';
import { nameAt, type Seats } from '../log/entry-words.js';
import { Die } from '../ui/die.js';
import { Card } from '../ui/page.js';
import { Badge } from '../ui/states.js';
import { Table } from '../ui/table.js';
import { figure } from '../ui/words.js';
import type { Step } from './check-match.js';

/** No game rolls so many, but a forged entry may list any number. */
const MOST_DICE = 24;

interface ArithmeticProps {
  steps: readonly Step[];
  at: number;
  matchId: string;
  mix: string | null;
  seats: Seats;
}

/** Every sum behind one entry, for a reader to redo with any SHA-256 tool. */
export function Arithmetic({ steps, at, matchId, mix, seats }: ArithmeticProps): ReactNode {
  const step = steps[at];
  if (!step) return null;
  const { entry, replayed } = step;
  const roll = rollIn(step);
  const lastLink = steps.slice(0, at).map(linkIn).findLast(Boolean);
  const created = steps[0]?.entry.type === 'created' ? steps[0].entry : undefined;
  const lastRoll = steps.slice(0, at).map(rollIn).findLast(Boolean);
  const lastWitnessLinks =
    lastRoll?.witnesses?.map(({ link }) => link) ??
    created?.witnesses?.map(({ commitment }) => commitment);
  const hashBefore = steps[at - 1]?.replayed?.hash;
  return (
    <Card title={roll ? `The arithmetic of roll ${roll.n}` : `The arithmetic of entry ${at}`}>
      <ol className="working">
        {hashBefore && (
          <Sum title="It follows the entry before" holds={entry.prev === hashBefore}>
            <Hex name={`SHA-256 of entry ${at - 1}`} value={hashBefore} />
            <Hex name="This entry’s prev" value={entry.prev} />
          </Sum>
        )}
        {entry.type === 'created' && entry.commitment && (
          <Sum title="Every roll’s secret is sealed in one hash, before anyone joins">
            <Hex name="The commitment, link 0" value={entry.commitment} />
            {entry.witnesses?.map(({ key, commitment }, index) => (
              <Hex key={key} name={`The commitment of witness ${index + 1}`} value={commitment} />
            ))}
          </Sum>
        )}
        {entry.type === 'started' && mix && (
          <Sum title="The players’ seeds are mixed, and go into every roll">
            {entry.seats.map(({ seedHash }, seat) => (
              <Hex key={seat} name={nameAt(seats, seat)} value={seedHash} />
            ))}
            <Hex name="Their SHA-256, the mix" value={mix} />
          </Sum>
        )}
        {roll?.link && mix && (
          <RollSums
            roll={roll}
            link={roll.link}
            format={created?.format}
            {...{ matchId, mix, lastLink, lastWitnessLinks }}
          />
        )}
        {replayed && entry.type === 'move' && (
          <Sum
            title="The rules give these scores"
            holds={entry.scores.join() === replayed.scoresAfter.join()}
          >
            <Table
              caption="Scores"
              rows={replayed.scoresAfter}
              columns={[
                { title: 'Player', kind: 'name', cell: (_, seat) => nameAt(seats, seat) },
                {
                  title: 'Before',
                  kind: 'number',
                  cell: (_, seat) => figure(replayed.scoresBefore[seat] ?? 0),
                },
                { title: 'After', kind: 'number', cell: (score) => figure(score) },
                {
                  title: 'In the log',
                  kind: 'number',
                  cell: (_, seat) => figure(entry.scores[seat] ?? NaN),
                },
              ]}
            />
          </Sum>
        )}
      </ol>
      <details>
        <summary>The entry as recorded</summary>
        <pre>{JSON.stringify(entry, null, 2)}</pre>
      </details>
    </Card>
  );
}

function rollIn({ entry }: Step): Roll | undefined {
  return entry.type === 'move' ? entry.roll : undefined;
}

function linkIn({ entry }: Step): string | null | undefined {
  return entry.type === 'created'
    ? entry.commitment
    : entry.type === 'move'
      ? entry.roll?.link
      : null;
}

interface RollSumsProps {
  roll: Roll;
  link: string;
  matchId: string;
  mix: string;
  lastLink?: string | null;
  lastWitnessLinks?: string[];
  format?: LogFormat;
}

function RollSums(props: RollSumsProps): ReactNode {
  const { roll, link, matchId, mix, lastLink, lastWitnessLinks, format } = props;
  const { n, dice, witnesses } = roll;
  const count = Math.min(dice.length, MOST_DICE);
  const working = rollWorking(matchId, mix, { n, link, witnesses, count }, { format });
  const drawn = working.bytes.flatMap(({ die }) => die ?? []);
  return (
    <>
      <Sum title="Its secret was fixed before play" holds={working.linkBefore === lastLink}>
        <Hex name={`Link ${n}, revealed by this roll`} value={link} />
        <Hex name="Its SHA-256, with the match and roll" value={working.linkBefore} />
        <Hex
          name={n === 1 ? 'The commitment' : `Link ${n - 1}, revealed before`}
          value={lastLink}
        />
      </Sum>
      {witnesses?.map((witness, index) => {
        const hashed = diceSchemeOf({ format }).linkBefore(matchId, n, witness.link);
        const last = lastWitnessLinks?.[index];
        return (
          <Sum key={index} title={`So was that of witness ${index + 1}`} holds={hashed === last}>
            <Hex name={`Its link ${n}, given once the roll was called`} value={witness.link} />
            <Hex name="Its SHA-256, with the match and roll" value={hashed} />
            <Hex name={n === 1 ? 'Its commitment' : `Its link ${n - 1}`} value={last} />
          </Sum>
        );
      })}
      <Sum
        title={`The ${witnesses ? 'secrets' : 'secret'} and the seeds give these dice`}
        holds={drawn.join() === dice.join()}
      >
        <Hex name="The mix of the seeds" value={mix} />
        {working.mix !== mix && (
          <Hex name="Its SHA-256, with the witnesses’ links" value={working.mix} />
        )}
        <Hex name="Its HMAC-SHA256, keyed by the link" value={working.blocks.join(' ')} />
        <ol className="bytes">
          {working.bytes.map(({ byte, die }, index) => (
            <li key={index}>
              <code>{byte.toString(16).padStart(2, '0')}</code>
              <small>{die ? `${byte} mod 6 + 1` : `${byte} is over 251`}</small>
              {die ? <Die face={die} /> : 'skipped'}
            </li>
          ))}
        </ol>
      </Sum>
    </>
  );
}

function Sum(props: { title: string; holds?: boolean; children: ReactNode }): ReactNode {
  const { title, holds, children } = props;
  return (
    <li>
      <div className="heading">
        <h3>{title}</h3>
        {holds !== undefined && (
          <Badge tone={holds ? 'good' : 'bad'}>{holds ? '✓ Agrees' : '✕ Does not agree'}</Badge>
        )}
      </div>
      {children}
    </li>
  );
}

function Hex({ name, value }: { name: string; value?: string | null }): ReactNode {
  return (
    <p className="hex">
      <small>{name}</small> <code>{value ?? 'none'}</code>
    </p>
  );
}

import type { ReactNode } from 'react';
import { nameAt, type Seats } from '../log/entry-words.js';
import { Dice } from '../ui/die.js';
import { Card } from '../ui/page.js';
import { Badge, Notice } from '../ui/states.js';
import { Facts, Table } from '../ui/table.js';
import { figure, inWords } from '../ui/words.js';
import { type Dispute, oddsInWords } from './terms.js';

interface EvidenceProps {
  dispute: Dispute;
  seats: Seats;
}

function Finding({ evidence }: Pick<Dispute, 'evidence'>): ReactNode {
  const { outcome, summary, recordedDice, recomputedDice } = evidence;
  if (outcome === 'UNREADABLE') {
    return (
      <Notice tone="warning" title="The record could not be checked">
        <p>{summary}</p>
        <p>
          This is no sign of cheating, and no proof of fair play. Ask whoever runs the server before
          you rule.
        </p>
      </Notice>
    );
  }
  if (outcome === 'INVALID') {
    return (
      <Notice tone="bad" title="The record is false">
        <p>{summary}</p>
        <p>No player could have caused this. Tell whoever runs the server.</p>
      </Notice>
    );
  }
  const isByHand = recordedDice && !recomputedDice;
  const title = recordedDice ? 'The roll was not changed' : 'The rules were followed';
  return (
    <Notice tone={isByHand ? 'warning' : 'good'} title={isByHand ? 'Ask the table' : title}>
      {summary}
    </Notice>
  );
}

export function Evidence({ dispute, seats }: EvidenceProps): ReactNode {
  const { outcome, recordedDice, recomputedDice, fault, savedReceipt, warnings } = dispute.evidence;
  const isSame = recordedDice?.join() === recomputedDice?.join();
  return (
    <Card title="Evidence">
      <Finding evidence={dispute.evidence} />
      {recordedDice && (
        <div className="compared">
          <Facts
            facts={{
              'The dice in the log': <Dice faces={recordedDice} />,
              'The dice fixed before play': recomputedDice ? (
                <>
                  <Dice faces={recomputedDice} />{' '}
                  <Badge tone={isSame ? 'good' : 'bad'}>{isSame ? 'The same' : 'Different'}</Badge>
                </>
              ) : undefined,
            }}
          />
        </div>
      )}
      <Odds dispute={dispute} />
      {fault && (
        <Facts
          facts={{
            [outcome === 'INVALID' ? 'First bad entry' : 'Checking stopped at entry']:
              fault.seq ?? undefined,
            Field: fault.field ? <code>{fault.field}</code> : undefined,
            'Should be': fault.expected ? <code>{fault.expected}</code> : undefined,
            'Stored as': fault.recorded ? <code>{fault.recorded}</code> : undefined,
          }}
        />
      )}
      {savedReceipt && (
        <Notice tone={savedReceipt.contradicted ? 'bad' : 'neutral'}>
          {savedReceipt.contradicted
            ? `The player saved a receipt for entry ${savedReceipt.seq}, and the log contradicts it: the server once signed another history.`
            : `The player saved a receipt for entry ${savedReceipt.seq}, and the log agrees with it.`}
        </Notice>
      )}
      {warnings.length > 0 && (
        <>
          <h3>Worth knowing</h3>
          <ul>
            {warnings.map((warning, index) => (
              <li key={index}>{warning}</li>
            ))}
          </ul>
        </>
      )}
      <Scores dispute={dispute} seats={seats} />
    </Card>
  );
}

function Odds({ dispute: { evidence, seq } }: { dispute: Dispute }): ReactNode {
  const { chance, nearby } = evidence;
  if (!chance) return null;
  const entry = nearby.find((each) => each.seq === seq);
  const events = entry?.type === 'move' && evidence.valid ? entry.events : [];
  const outcome = events.map(({ type }) => inWords(type).toLowerCase()).join(', ');
  return (
    <>
      <h3>The odds with fair dice</h3>
      <Facts
        facts={{
          [outcome ? `This outcome (${outcome})` : 'A roll that goes this way']:
            chance.outcome === null ? undefined : oddsInWords(chance.outcome),
          'These very faces, in any order': oddsInWords(chance.faces),
        }}
      />
      <small>Long odds alone prove nothing: in a match of many rolls, some will be rare.</small>
    </>
  );
}

function Scores({ dispute, seats }: EvidenceProps): ReactNode {
  const { scoresBefore, scoresAfter, seat } = dispute.evidence;
  if (!scoresBefore?.length || !scoresAfter) return null;
  return (
    <Table
      caption="Scores before and after"
      rows={scoresAfter.map((after, at) => ({ at, before: scoresBefore[at] ?? 0, after }))}
      isCurrent={({ at }) => at === seat}
      columns={[
        { title: 'Player', kind: 'name', cell: ({ at }) => nameAt(seats, at) },
        { title: 'Score before', kind: 'number', cell: ({ before }) => figure(before) },
        { title: 'After', kind: 'number', cell: ({ after }) => figure(after) },
      ]}
    />
  );
}

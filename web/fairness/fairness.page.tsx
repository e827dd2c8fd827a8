import type { ReactNode } from 'react';
import type { Output } from 'rollbook/client';
import { Link } from 'wouter';
import { connect } from '../shell/rollbook.js';
import { Card, Page } from '../ui/page.js';
import { Empty, Loaded, Notice } from '../ui/states.js';
import { Facts } from '../ui/table.js';
import { useAsync } from '../ui/use-async.js';
import { figure } from '../ui/words.js';
import { FaceChart } from './face-chart.js';

type Fairness = Output<'GET /v1/fairness'>;

const REFRESH_MS = 10_000;
const percent = new Intl.NumberFormat('en', { style: 'percent', maximumSignificantDigits: 2 });

export default function FairnessPage(): ReactNode {
  const fairness = useAsync(() => connect().request('GET /v1/fairness'), [], REFRESH_MS);
  return (
    <Page title="Are the dice fair?" lead="Every die that this server has rolled, counted by face.">
      <Loaded from={fairness}>
        {(data) =>
          data.dice > 0 ? (
            <Findings fairness={data} />
          ) : (
            <Empty title="No dice have been counted yet">
              <Link href="/">Play a match</Link>, and its dice will show here.
            </Empty>
          )
        }
      </Loaded>
      <Limits />
    </Page>
  );
}

function Limits(): ReactNode {
  return (
    <Card title="What this page cannot show">
      <p>
        These are the server’s own counts. They can reveal a bug, but not a cheat: they would look
        just as healthy if
      </p>
      <ul className="points">
        <li>the operator told a player the dice to come;</li>
        <li>
          the last player to join tried many seeds, with the operator’s help, and kept the best;
        </li>
        <li>the server turned down joins until it liked the dice;</li>
        <li>two people were shown different histories of one match;</li>
        <li>a tournament’s seating or results were rigged.</li>
      </ul>
      <p>
        Even counts say nothing of any one roll. For that, keep your receipts and{' '}
        <Link href="/verify">verify the match</Link>.
      </p>
    </Card>
  );
}

function Findings({ fairness }: { fairness: Fairness }): ReactNode {
  const { dice, faces, fairRange, chiSquare, pValue, asOf } = fairness;
  const isInRange = faces.every((count) => count >= fairRange.low && count <= fairRange.high);
  return (
    <div className="with-aside">
      <Card title={`${figure(dice)} dice, by face`}>
        <FaceChart faces={faces} range={fairRange} />
      </Card>
      <div className="stack roomy">
        <Notice
          tone={isInRange ? 'good' : 'warning'}
          title={isInRange ? 'Every face is in the fair range' : 'A face is outside the fair range'}
        >
          <p>
            Fair dice keep all six counts in the range at least{' '}
            {percent.format(fairRange.confidence)} of the time. They would be this uneven, or more
            so, {pValue < 0.0001 ? 'less than 0.01%' : percent.format(pValue)} of the time.
          </p>
        </Notice>
        <Card title="The figures">
          <Facts
            facts={{
              'Chi-square, 5 degrees': chiSquare.toFixed(2),
              'p-value': pValue.toFixed(4),
              'Voided matches': figure(fairness.voidedMatches),
              'Matches with no seed': figure(fairness.unseededMatches),
            }}
          />
          <p>
            Voiding a match is one way to be rid of unwelcome dice, and without a player’s seed the
            operator could have chosen them. So both are counted.
          </p>
          <small>Counted {new Date(asOf).toLocaleString()}.</small>
        </Card>
      </div>
    </div>
  );
}

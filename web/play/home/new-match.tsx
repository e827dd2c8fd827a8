import { type ReactNode, useState } from 'react';
import type { BotLevel, GameId } from 'rollbook/client';
import { useLocation } from 'wouter';
import { Button } from '../../ui/button.js';
import { Dice } from '../../ui/die.js';
import { Choices, Form, Input, Select, TextArea } from '../../ui/fields.js';
import { PassingFailure } from '../../ui/passing-failure.js';
import { useAction } from '../../ui/use-async.js';
import { inWords } from '../../ui/words.js';
import { uiOf } from '../games/index.js';
import { NameField } from '../guest.js';
import { addressOf, type Game } from '../matches.js';
import { HowToPlay } from '../rules.js';
import type { Session } from '../session.js';
import { OptionFields } from './option-fields.js';
import { type Opponent, type Plan, startMatch, termsOf } from './start-match.js';

const OPPONENTS = [
  { value: 'bot', label: 'A bot', hint: 'Starts at once' },
  { value: 'friend', label: 'A friend', hint: 'Send them a link' },
  { value: 'stranger', label: 'A stranger', hint: 'A minute a move' },
  { value: 'table', label: 'Real dice', hint: 'Keep score at a table' },
] as const;
const CLOCKS = { 30: '30 seconds', 120: '2 minutes', 86_400: 'A day' };
const FIRST_PLAN: Omit<Plan, 'game'> = {
  opponent: 'bot',
  options: {},
  seatCount: 2,
  level: 'CASUAL',
  names: '',
};

export function NewMatch({ session, games }: { session: Session; games: Game[] }): ReactNode {
  const [, navigate] = useLocation();
  const { run, busy, error } = useAction();
  const [name, setName] = useState('');
  const [plan, setPlan] = useState<Plan>({ ...FIRST_PLAN, game: games[0]?.id as GameId });
  const change = (changes: Partial<Plan>): void => setPlan({ ...plan, ...changes });
  const game = games.find(({ id }) => id === plan.game);
  const presets = Object.keys(game?.presets ?? {});

  const start = async (): Promise<void> => {
    const match = await session.asPlayer(name, (client, player) =>
      startMatch(plan, { client, player, guests: session.guests }),
    );
    navigate(addressOf(match.id));
  };

  return (
    <Form className="stack roomy" aria-label="New match" onSubmit={() => run(start)}>
      <div className="felt game-picker">
        <Choices
          legend="Pick a game"
          choices={games.map((each) => ({
            value: each.id as GameId,
            label: each.name,
            hint: <Blurb game={each} />,
          }))}
          value={plan.game}
          onChange={(id) => change({ game: id, preset: undefined, options: {}, level: 'CASUAL' })}
        />
      </div>
      <div className="card stack">
        <Choices<Opponent>
          legend="Play with"
          choices={OPPONENTS.filter(({ value }) => value !== 'table' || session.guests)}
          value={plan.opponent}
          onChange={(opponent) => change({ opponent, moveSeconds: undefined })}
        />
        <div className="columns narrow">
          {!session.player && <NameField name={name} onChange={setName} />}
          <OpponentFields hasExpert={game?.hasSolver} plan={plan} change={change} />
          {presets.length > 0 && (
            <Select
              label="Rules"
              value={plan.preset ?? ''}
              onChange={({ target }) => change({ preset: target.value || undefined, options: {} })}
            >
              <option value="">Standard</option>
              {presets.map((preset) => (
                <option key={preset} value={preset}>
                  {inWords(preset)}
                </option>
              ))}
            </Select>
          )}
        </div>
        {game && <HowToPlay game={game} terms={termsOf(plan, game)} />}
        {game && plan.opponent !== 'stranger' && (
          <OptionFields
            preset={plan.preset}
            game={game}
            overrides={plan.options}
            onChange={(option, value) => change({ options: { ...plan.options, [option]: value } })}
          />
        )}
        <PassingFailure error={error} />
        <Button type="submit" kind="primary" size="large" busy={busy}>
          Start the match
        </Button>
      </div>
    </Form>
  );
}

function Blurb({ game }: { game: Game }): ReactNode {
  return (
    <>
      <span aria-hidden>
        <Dice faces={uiOf(game).emblem} />
      </span>
      {game.words.summary}
    </>
  );
}

function OpponentFields(props: {
  hasExpert?: boolean;
  plan: Plan;
  change: (to: Partial<Plan>) => void;
}): ReactNode {
  const { hasExpert, plan, change } = props;
  if (plan.opponent === 'table') {
    return (
      <TextArea
        label="Players"
        hint="One a line, in playing order. List yourself if you play too."
        required
        value={plan.names}
        onChange={({ target }) => change({ names: target.value })}
      />
    );
  }
  return (
    <>
      <Input
        label="Seats"
        type="number"
        required
        min={2}
        max={20}
        defaultValue={plan.seatCount}
        onChange={({ target }) => change({ seatCount: Number(target.value) })}
      />
      {plan.opponent === 'bot' && hasExpert && (
        <Select
          label="Bot"
          value={plan.level}
          onChange={({ target }) => change({ level: target.value as BotLevel })}
        >
          <option value="CASUAL">Casual</option>
          <option value="EXPERT">Expert</option>
        </Select>
      )}
      {plan.opponent === 'friend' && (
        <Select
          label="Time for a move"
          value={plan.moveSeconds ?? ''}
          onChange={({ target }) => change({ moveSeconds: Number(target.value) || undefined })}
        >
          <option value="">No clock</option>
          {Object.entries(CLOCKS).map(([seconds, label]) => (
            <option key={seconds} value={seconds}>
              {label}
            </option>
          ))}
        </Select>
      )}
    </>
  );
}

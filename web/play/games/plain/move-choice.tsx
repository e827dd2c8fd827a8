// The controls for one move: a button, a grid of buttons, a list, or dice to tap.
import { type ReactNode, useState } from 'react';
import type { LegalMove } from 'rollbook/client';
import { nameAt, type Seats } from '../../../log/entry-words.js';
import { Button } from '../../../ui/button.js';
import { Die } from '../../../ui/die.js';
import { Select } from '../../../ui/fields.js';
import { described, figure, inWords, spelled } from '../../../ui/words.js';
import type { Turn } from '../game-ui.js';
import { Moves } from '../pieces.js';
import { type AnyMove, type Choice, listIn, movesWith, type Picker } from './choices.js';
import { fieldOf, isFaces, type Schema } from './schema.js';

const MOST_IN_A_ROW = 3;
const MOST_IN_A_GRID = 24;

interface ChoiceProps {
  choice: Choice;
  turn: Turn;
  seats: Seats;
  isPrimary: boolean;
}

/** Whether its buttons can share a row with those of other moves. */
export function isSmall({ moves, picker }: Choice): boolean {
  return !picker && moves.length <= MOST_IN_A_ROW;
}

export function MoveChoice(props: ChoiceProps): ReactNode {
  const { picker, moves } = props.choice;
  if (picker) return <Picking {...props} picker={picker} />;
  if (moves.length > MOST_IN_A_GRID) return <Listed {...props} />;
  if (moves.length > MOST_IN_A_ROW) return <Grid {...props} />;
  return moves.map((move, index) => <Press key={index} {...props} move={move} />);
}

/** `Full house, scratch`. A bare number needs its field's name: `Chips 3`. */
function inputInWords({ input }: AnyMove, schema: Schema, seats: Seats, except?: string): string {
  const fields = Object.entries(input).filter(([name]) => name !== except);
  return fields
    .map(([name, value]) => {
      if (typeof value === 'boolean') return value ? inWords(name) : `${inWords(name)}: no`;
      if (typeof value !== 'number') return spelled(value);
      if (fieldOf(schema, name).format === 'seat') return nameAt(seats, value);
      return `${inWords(name)} ${figure(value)}`;
    })
    .join(', ');
}

function worthOf({ points }: AnyMove): string {
  return points === undefined ? '' : ` for ${figure(points)}`;
}

/** Without a move, the button waits for one. `except` is a field that is on show already. */
function Press(props: ChoiceProps & { move?: AnyMove; except?: string }): ReactNode {
  const { choice, turn, seats, isPrimary, move, except } = props;
  const input = move && inputInWords(move, choice.schema, seats, except);
  return (
    <Button
      kind={isPrimary ? 'primary' : 'plain'}
      size="large"
      busy={turn.busy || !move}
      onClick={() => turn.play(move as LegalMove)}
    >
      {choice.label}
      {input && `: ${input}`}
      {move && worthOf(move)}
    </Button>
  );
}

function Grid({ choice, turn, seats }: ChoiceProps): ReactNode {
  return (
    <div className="moves" role="group" aria-label={choice.label}>
      <strong aria-hidden>{choice.label}</strong>
      <div className="plain-grid">
        {choice.moves.map((move, index) => (
          <Button key={index} busy={turn.busy} onClick={() => turn.play(move as LegalMove)}>
            <span>{inputInWords(move, choice.schema, seats) || choice.label}</span>
            {move.points !== undefined && (
              <strong className={move.points === 0 ? 'nil' : undefined}>
                <span className="visually-hidden"> for </span>
                {figure(move.points)}
              </strong>
            )}
          </Button>
        ))}
      </div>
    </div>
  );
}

function Listed(props: ChoiceProps): ReactNode {
  const { choice, seats } = props;
  const [chosen, setChosen] = useState(0);
  return (
    <Moves>
      <Select label={choice.label} onChange={({ target }) => setChosen(target.selectedIndex)}>
        {choice.moves.map((move, index) => (
          <option key={index}>
            {(inputInWords(move, choice.schema, seats) || choice.label) + worthOf(move)}
          </option>
        ))}
      </Select>
      <Press {...props} move={choice.moves[chosen]} />
    </Moves>
  );
}

function Picking(props: ChoiceProps & { picker: Picker }): ReactNode {
  const { choice, picker, seats } = props;
  const { field, schema, items } = picker;
  const [picked, setPicked] = useState<number[]>([]);
  const toggle = (at: number): void =>
    setPicked(picked.includes(at) ? picked.filter((each) => each !== at) : [...picked, at]);
  const usable = new Set(choice.moves.flatMap((move) => listIn(move, picker)));
  const chosen = items.filter((_, at) => picked.includes(at));
  const moves = movesWith(choice.moves, picker, chosen);
  const isWrong = picked.length > 0 && moves.length === 0;
  const itemInWords = (item: number): string =>
    schema.items?.format === 'seat' ? nameAt(seats, item) : figure(item);
  const rest = { ...choice, moves, picker: undefined };
  return (
    <div className="moves">
      <div className="tray" role="group" aria-label={inWords(field)}>
        {items.map((item, at) => (
          <button
            key={at}
            className={isFaces(schema) ? 'pickable' : 'pickable plain-token'}
            aria-pressed={picked.includes(at)}
            disabled={!usable.has(item)}
            onClick={() => toggle(at)}
          >
            {isFaces(schema) ? <Die face={item} /> : itemInWords(item)}
          </button>
        ))}
      </div>
      <small role="status">
        {isWrong
          ? 'That choice is not allowed.'
          : `${described(schema.description) ?? ''} Tap to choose.`}
      </small>
      <div className="row">
        {moves.length > 1 ? (
          <MoveChoice key={chosen.join()} {...props} choice={rest} />
        ) : (
          <Press {...props} move={moves[0]} except={field} />
        )}
      </div>
    </div>
  );
}

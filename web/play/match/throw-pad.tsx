import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.js';
import { Confirm, Dialog } from '../../ui/dialog.js';
import { Die } from '../../ui/die.js';
import { Form } from '../../ui/fields.js';
import { PassingFailure } from '../../ui/passing-failure.js';
import { useAction } from '../../ui/use-async.js';
import { counted } from '../../ui/words.js';

const FACES = [1, 2, 3, 4, 5, 6];
const MOST_DICE = 6;

interface ThrowPadProps {
  /** Without one, any number of dice may be entered. An empty throw has a button of its own, and is confirmed. */
  count?: number;
  /** Once the throw is recorded, the pad's owner takes it away. */
  onThrow: (dice: number[]) => Promise<unknown>;
  onClose: () => void;
}

/** Takes a throw of real dice: by tapping, or by typing the faces and Enter. */
export function ThrowPad({ count, onThrow, onClose }: ThrowPadProps): ReactNode {
  const { run, busy, error } = useAction();
  const [dice, setDice] = useState<number[]>([]);
  const [asksIfEmpty, setAsksIfEmpty] = useState(false);
  const slots = Array.from({ length: count ?? MOST_DICE }, (_, index) => dice[index]);
  const isWhole = count ? dice.length === count : dice.length > 0;
  const add = (face: number): void => setDice((given) => [...given, face].slice(0, slots.length));
  const remove = (): void => setDice((given) => given.slice(0, -1));
  const submit = (): void => {
    if (isWhole) run(() => onThrow(dice));
  };
  const type = ({ key }: KeyboardEvent): void => {
    if (FACES.includes(Number(key))) add(Number(key));
    if (key === 'Backspace') remove();
  };

  // Its button may come under the finger that opened the pad, so one tap must not record it.
  const question = asksIfEmpty && (
    <Confirm
      title="Record an empty throw?"
      yes="Yes, none count"
      onConfirm={() => run(() => onThrow([]))}
      onClose={() => setAsksIfEmpty(false)}
    >
      It scores nothing.
    </Confirm>
  );

  return (
    <>
      <Dialog
        title={`Enter ${count ? `the ${counted(count, 'die', 'dice')}` : 'the dice'}`}
        onClose={onClose}
      >
        <Form onSubmit={submit} onKeyDown={type}>
          <div className="tray pad-slots" role="status">
            {slots.map((face, index) => (
              <Die key={index} face={face} />
            ))}
          </div>
          <div className="row pad-actions">
            <Button type="submit" kind="primary" busy={busy || !isWhole}>
              Record the throw
            </Button>
            <Button data-repeats onClick={remove}>
              Delete one
            </Button>
            {count === undefined && (
              <Button busy={busy || dice.length > 0} onClick={() => setAsksIfEmpty(true)}>
                No dice count
              </Button>
            )}
          </div>
          <div className="tray pad-keys" role="group" aria-label="Faces">
            {FACES.map((face) => (
              <button key={face} type="button" className="pickable" onClick={() => add(face)}>
                <Die face={face} />
              </button>
            ))}
          </div>
          <small>Tap the faces, or type them and press Enter.</small>
          <PassingFailure error={error} />
        </Form>
      </Dialog>
      {question}
    </>
  );
}

// Buttons and forms that send something, and say so when it fails.
import { type ComponentProps, createContext, type ReactNode, useContext, useState } from 'react';
import { plainly } from '../staff/plain-error.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Form } from '../ui/fields.js';
import { Failure } from '../ui/states.js';
import { useAction } from '../ui/use-async.js';

type ButtonProps = ComponentProps<typeof Button>;

export const NOT_YET = Symbol('not yet');

export const CloseDialog = createContext<(() => void) | undefined>(undefined);

/** Its children are drawn afresh each time it opens. A `TaskForm` among them closes it. */
export function DialogButton(props: ButtonProps & { label: string; heading?: string }): ReactNode {
  const { label, heading = label, children, ...button } = props;
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setIsOpen(true)} {...button}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={heading} onClose={close}>
          <CloseDialog.Provider value={close}>{children}</CloseDialog.Provider>
        </Dialog>
      )}
    </>
  );
}

/** For what needs no question first. */
export function TaskButton(props: ButtonProps & Pick<TaskFormProps, 'label' | 'task'>): ReactNode {
  const { label, task, ...button } = props;
  const { run, busy, error } = useAction();
  return (
    <>
      <Button busy={busy} onClick={() => run(task)} {...button}>
        {label}
      </Button>
      <Failure error={plainly(error)} />
    </>
  );
}

interface TaskFormProps {
  /** What its button says. */
  label: string;
  kind?: ButtonProps['kind'];
  /** A dialog closes once it is done, unless it answers `NOT_YET`. */
  task: () => Promise<unknown>;
  children?: ReactNode;
}

export function TaskForm({ label, kind = 'primary', task, children }: TaskFormProps): ReactNode {
  const close = useContext(CloseDialog);
  const action = useAction();
  return (
    <Form
      onSubmit={() => action.run(() => task().then((outcome) => outcome !== NOT_YET && close?.()))}
    >
      {children}
      <Failure error={plainly(action.error)} />
      <Button type="submit" kind={kind} busy={action.busy}>
        {label}
      </Button>
    </Form>
  );
}

import { type ReactNode, useEffect, useId, useRef } from 'react';
import { Button } from './button.js';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is drawn. It holds the focus, and Escape closes it. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const opener = useRef(document.activeElement);
  useEffect(() => {
    dialog.current?.showModal();
    // The focus may have gone to something far down a long one.
    dialog.current?.scrollTo(0, 0);
    return () => {
      if (opener.current instanceof HTMLElement) opener.current.focus();
    };
  }, []);

  return (
    <dialog ref={dialog} className="card dialog" aria-labelledby={id} onClose={onClose}>
      <div className="stack">
        <h2 id={id}>{title}</h2>
        {children}
      </div>
      <Button kind="quiet" aria-label="Close" onClick={onClose}>
        ✕
      </Button>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  yes: string;
  onConfirm: () => void;
  /** Whatever must be chosen first. */
  fields?: ReactNode;
}

/** Asks before something that cannot be undone. The focus starts on the safe answer. */
export function Confirm(props: ConfirmProps): ReactNode {
  const { title, yes, onConfirm, onClose, fields, children } = props;
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      {fields}
      <div className="row">
        <Button onClick={onClose}>Cancel</Button>
        <Button kind="danger" onClick={confirm}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}

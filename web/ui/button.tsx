import { type ButtonHTMLAttributes, type ReactNode, useEffect, useState } from 'react';

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  kind?: 'plain' | 'primary' | 'danger' | 'quiet';
  size?: 'small' | 'medium' | 'large';
  /** Ignores presses but, unlike `disabled`, keeps the keyboard's focus. */
  busy?: boolean;
}

export function Button(props: ButtonProps): ReactNode {
  const { kind = 'plain', size = 'medium', busy = false, onClick, ...rest } = props;
  return (
    <button
      type="button"
      className={`button ${kind} ${size}`}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    />
  );
}

/** Shows nothing where there is no clipboard, as on plain HTTP: put the text itself beside it. */
export function CopyButton({ text, children }: { text: string; children: ReactNode }): ReactNode {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);

  if (!isSecureContext) return null;
  const copy = (): void => void navigator.clipboard.writeText(text).then(() => setCopied(true));
  return (
    <Button onClick={copy} aria-live="polite">
      {copied ? 'Copied' : children}
    </Button>
  );
}

import { type ReactNode, useEffect, useId } from 'react';

interface Heading {
  title: string;
  /** Buttons or badges beside the title. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Rollbook`;
  }, [title]);
}

/** A page's one `h1`, which also names the browser's tab, after any `news`. */
export function Page({
  title,
  lead,
  news,
  actions,
  children,
}: Heading & { lead?: ReactNode; news?: string }): ReactNode {
  useTitle(news ? `${news} · ${title}` : title);
  return (
    <div className="stack roomy">
      <div className="heading no-print">
        <div>
          <h1>{title}</h1>
          {lead && <p className="lead">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

/** A leaf of the score book, with its own `h2`. */
export function Card({ title, actions, children }: Heading): ReactNode {
  const id = useId();
  return (
    <section className="card stack" aria-labelledby={id}>
      <div className="heading">
        <h2 id={id}>{title}</h2>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

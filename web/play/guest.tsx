import type { ReactNode } from 'react';
import { Input } from '../ui/fields.js';
import { Notice } from '../ui/states.js';

export function NameField(props: { name: string; onChange: (name: string) => void }): ReactNode {
  return (
    <Input
      label="Your name"
      required
      autoComplete="nickname"
      value={props.name}
      onChange={({ target }) => props.onChange(target.value)}
    />
  );
}

export function NoGuests(): ReactNode {
  return (
    <Notice tone="warning" title="This server lets no guests play yet">
      <p>
        If you run it, set <code>ROLLBOOK_PAGES_KEY</code> to an app’s publishable key and restart
        it. <code>rollbook apps create NAME</code> prints a new app’s keys.
      </p>
      <p>If you have entered an event, use the link that its organiser gave you.</p>
    </Notice>
  );
}

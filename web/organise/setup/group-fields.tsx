import type { ReactNode } from 'react';
import { type Input as RequestInput, RollbookError } from 'rollbook/client';
import { collect } from '../../staff/lists.js';
import { useStaff } from '../../staff/signed-in.js';
import { Checkbox, Input } from '../../ui/fields.js';
import { Card } from '../../ui/page.js';
import { Loaded } from '../../ui/states.js';
import { useAsync } from '../../ui/use-async.js';
import { STATUSES } from '../terms.js';
import type { Tournament } from '../types.js';

export interface Groups {
  /** In the order that they were ticked, each with how many of it go on. */
  picked: { group: Tournament; top: string }[];
  force: boolean;
}

export function groupsOrderFor({
  picked,
  force,
}: Groups): Pick<RequestInput<'POST /v1/tournaments'>, 'groups' | 'force'> {
  if (picked.length === 0) throw new Error('Tick at least one group.');
  return {
    force,
    groups: picked.map(({ group, top }) => ({ tournamentId: group.id, top: Number(top) })),
  };
}

/** The API names a group by its position in the list. */
export function byGroupName(error: unknown, { picked }: Groups): unknown {
  if (!(error instanceof RollbookError) || !/^groups\.\d/.test(error.detail)) return error;
  return new Error(
    error.detail
      .replace(
        /groups\.(\d+)[\w.]*/g,
        (_, index: string) => picked[Number(index)]?.group.name ?? '',
      )
      .replace('go on with force', 'tick “Take the standings as they are”'),
  );
}

export function GroupFields({
  groups,
  onChange,
}: {
  groups: Groups;
  onChange: (groups: Groups) => void;
}): ReactNode {
  const { api } = useStaff();
  const events = useAsync(() => collect(api.list('GET /v1/tournaments', { limit: 200 })), [api]);
  const { picked, force } = groups;
  const pick = (next: Groups['picked']): void => onChange({ force, picked: next });
  const toggle = (group: Tournament, isOn: boolean): void =>
    pick(
      isOn
        ? [...picked, { group, top: picked.at(-1)?.top ?? '2' }]
        : picked.filter((each) => each.group.id !== group.id),
    );
  return (
    <Card title="Who goes on">
      <Loaded from={events}>
        {(list) => (
          <fieldset className="picker">
            <legend>Groups</legend>
            <div className="picks">
              {list
                .filter(({ status }) => status !== 'REGISTERING')
                .map((group) => (
                  <Checkbox
                    key={group.id}
                    label={group.name}
                    hint={STATUSES[group.status]}
                    checked={picked.some((each) => each.group.id === group.id)}
                    onChange={({ target }) => toggle(group, target.checked)}
                  />
                ))}
            </div>
          </fieldset>
        )}
      </Loaded>
      <div className="settings">
        {picked.map((each, index) => (
          <Input
            key={each.group.id}
            label={`How many from ${each.group.name}`}
            type="number"
            min={1}
            required
            value={each.top}
            onChange={({ target }) => pick(picked.with(index, { ...each, top: target.value }))}
          />
        ))}
      </div>
      <Checkbox
        label="Take the standings as they are"
        hint="Even if a group is unfinished, or has a tie for its last place that no roll-off has settled."
        checked={force}
        onChange={() => onChange({ picked, force: !force })}
      />
    </Card>
  );
}

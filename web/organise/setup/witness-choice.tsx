import type { ReactNode } from 'react';
import { MAX_WITNESSES } from 'rollbook/client';
import { collect } from '../../staff/lists.js';
import { useStaff } from '../../staff/signed-in.js';
import { Checkbox } from '../../ui/fields.js';
import { Failure } from '../../ui/states.js';
import { useAsync } from '../../ui/use-async.js';
import type { DraftProps } from './draft.js';

/** An online event's witnesses. It shows nothing to an app that has none. */
export function WitnessChoice({ draft, edit }: DraftProps): ReactNode {
  const { api } = useStaff();
  const { data, error, reload } = useAsync(async () => {
    const lists = [false, true].map((retired) =>
      collect(api.list('GET /v1/witnesses', { retired })),
    );
    return (await Promise.all(lists)).flat();
  }, [api]);
  if (!data) return <Failure error={error} onRetry={reload} />;
  const chosen = draft.witnesses ?? data.filter(({ isDefault }) => isDefault).map(({ id }) => id);
  const offered = data.filter(({ id, retiredAt }) => retiredAt === null || chosen.includes(id));
  if (offered.length === 0) return null;
  const choose = (id: string, isChosen: boolean): void =>
    edit({ witnesses: isChosen ? [...chosen, id] : chosen.filter((each) => each !== id) });
  return (
    <fieldset>
      <legend>Witnesses</legend>
      {offered.map(({ id, name, retiredAt }) => (
        <Checkbox
          key={id}
          label={retiredAt ? `${name} (retired)` : name}
          checked={chosen.includes(id)}
          disabled={!chosen.includes(id) && chosen.length >= MAX_WITNESSES}
          onChange={({ target }) => choose(id, target.checked)}
        />
      ))}
      <small>
        Each must be running for play to go on. Tables that are open keep those that they have.
      </small>
    </fieldset>
  );
}

import type { ReactNode } from 'react';
import { OptionFields } from '../../play/home/option-fields.js';
import type { Game } from '../../play/matches.js';
import { Select } from '../../ui/fields.js';
import { inWords } from '../../ui/words.js';
import type { DraftProps } from './draft.js';

/** The rules by which an event's matches are played. */
export function RulesFields({ draft, edit, game }: DraftProps & { game: Game }): ReactNode {
  const presets = Object.keys(game.presets);
  const options = Object.fromEntries(
    Object.entries(game.options).filter(([name]) => !game.tableOptions.includes(name)),
  );
  return (
    <>
      <div className="settings">
        {presets.length > 0 && (
          <Select
            label="Rules"
            value={draft.preset}
            onChange={({ target }) => edit({ preset: target.value, options: {} })}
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
      <OptionFields
        preset={draft.preset}
        game={{ ...game, options }}
        overrides={draft.options}
        onChange={(name, value) => edit({ options: { ...draft.options, [name]: value } })}
      />
    </>
  );
}

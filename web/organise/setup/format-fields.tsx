import type { ReactNode } from 'react';
import { Choices, Input, Select } from '../../ui/fields.js';
import { ordinal } from '../../ui/words.js';
import { TIE_BREAKS } from '../terms.js';
import type { TieBreak } from '../types.js';
import { type DraftProps, MOST_SEATS, placePointsOf, settingsOf } from './draft.js';

const NUMBERS = [
  {
    key: 'tableSize',
    label: 'Most seats at a table',
    hint: 'Tables are evened out: 10 at tables of 4 sit 4, 3 and 3.',
    min: 2,
    max: MOST_SEATS,
    required: true,
  },
  {
    key: 'rounds',
    label: 'Rounds',
    hint: 'Not counting a final. Leave it empty to decide as you go.',
    min: 1,
    max: 1000,
  },
  { key: 'lives', label: 'Lives each', min: 1, max: 20, required: true },
  {
    key: 'advancing',
    label: 'How many of each table go on',
    min: 1,
    max: MOST_SEATS - 1,
    required: true,
  },
  {
    key: 'bestOf',
    label: 'Best rounds that count',
    hint: 'For a league: the best 8 of 12 weeks, say. Leave it empty to count all.',
    min: 1,
    max: 1000,
  },
  {
    key: 'bestGames',
    label: 'Or best games that count',
    hint: 'Whichever weeks they were played in.',
    min: 1,
    max: 200_000,
  },
] as const;

const SCORINGS = [
  {
    value: 'SHARE',
    label: 'By opponents beaten',
    hint: '1, ⅔, ⅓ and 0 at a table of four. Fair whatever the size of the table.',
  },
  { value: 'PLACES', label: 'My own points by place', hint: 'Such as 7, 5, 3 and 1.' },
  { value: 'TOTAL', label: 'By total score', hint: 'The scores on the cards, added up.' },
] as const;

export function FormatFields({ draft, edit }: DraftProps): ReactNode {
  const has = settingsOf(draft.format);
  return (
    <div className="settings">
      {NUMBERS.filter(({ key }) => has[key]).map(({ key, ...input }) => (
        <Input
          key={key}
          type="number"
          {...input}
          value={draft[key]}
          onChange={({ target }) => edit({ [key]: target.value })}
        />
      ))}
    </div>
  );
}

export function ScoringFields({ draft, edit }: DraftProps): ReactNode {
  return (
    <>
      <Choices
        legend="Points"
        choices={SCORINGS}
        value={draft.scoring}
        onChange={(scoring) => edit({ scoring })}
      />
      {draft.scoring === 'PLACES' && (
        <div className="settings">
          {placePointsOf(draft).map(({ size, text }) => (
            <Input
              key={size}
              label={`Points at a table of ${size}`}
              hint="First place first, with spaces between."
              value={text}
              onChange={({ target }) =>
                edit({ placePoints: { ...draft.placePoints, [size]: target.value } })
              }
            />
          ))}
        </div>
      )}
      <div className="settings">
        {draft.tieBreaks.map((tieBreak, index) => (
          <Select
            key={index}
            label={`${ordinal(index + 1)} tie-break`}
            value={tieBreak}
            onChange={({ target }) =>
              edit({ tieBreaks: draft.tieBreaks.with(index, target.value as TieBreak) })
            }
          >
            <option value="">None</option>
            {Object.entries(TIE_BREAKS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
        ))}
      </div>
    </>
  );
}

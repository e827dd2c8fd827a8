// The bodies that the reference offers to send. Left to itself, it fills every optional field with junk.
import type { z } from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;

/** Only the reader has real ids, so a body that needs one shows where it goes. */
const anId = (n: number): string => `00000000-0000-4000-8000-${String(n).padStart(12, '0')}`;
const seats = [
  { entrantId: anId(1), score: 10_250 },
  { entrantId: anId(2), score: 8400 },
];

/** For operations whose required fields alone would be refused, or would show too little. */
const SAMPLES: Record<string, object> = {
  adjustmentCreate: { points: -1, reason: 'Came late' },
  appOidcSet: {
    issuer: 'https://login.example.com',
    audience: 'your-client-id',
    jwksUrl: 'https://login.example.com/jwks.json',
  },
  appUpdate: { name: 'Dice club' },
  disputeOpen: { roll: 1, reason: 'Three zilches in a row' },
  disputeRule: { verdict: 'REJECTED', reason: 'The roll verifies' },
  entrantCreate: { name: 'Ada', guest: true },
  entrantUpdate: { seeding: 1 },
  entrantsCreate: { entrants: ['Ben', 'Cy'].map((name) => ({ name, guest: true })) },
  keyCreate: { role: 'REFEREE', name: 'Head referee' },
  matchJoin: { seed: 'any text, best fresh and random' },
  movePreview: { move: 'roll', dice: [1, 2, 3, 4, 5, 5] },
  playerCreate: { name: 'Ada' },
  playerSignIn: { idToken: 'the ID token from your provider' },
  playerUpdate: { name: 'Ada', metadata: { avatar: 'owl' } },
  queueCreate: {
    name: 'Ranked Farkle',
    game: 'greedy',
    preset: 'farkle',
    options: { target: 5000 },
  },
  queueUpdate: { guests: true },
  roundReseat: { tables: [{ entrantIds: [anId(1), anId(2)] }] },
  tableCreate: { round: 1, seats },
  tableReport: { seats },
  tableResultSet: { seats },
  tournamentSignUp: { name: 'Ada' },
  tournamentUpdate: { name: 'Spring cup' },
  webhookCreate: { url: 'https://example.com/hooks', events: ['match.started'] },
  witnessCreate: { url: 'https://witness.example.com', token: 'its-token', name: 'The league' },
  witnessUpdate: { name: 'The league' },
};

export function sampleBody(
  operation: string,
  body: Schema,
  named: Record<string, Schema>,
): unknown {
  const least = (part: Schema, position = 1): unknown => {
    const schema = named[part.$ref?.split('/').at(-1) ?? ''] ?? part;
    const [choice] = schema.anyOf ?? schema.oneOf ?? [];
    if (choice) return least(choice, position);
    if (schema.enum ?? schema.const) return schema.enum?.[0] ?? schema.const;
    switch (schema.type) {
      case 'object': {
        const { required = [], properties = {} } = schema;
        return Object.fromEntries(required.map((key) => [key, least(properties[key] as Schema)]));
      }
      case 'array':
        return Array.from({ length: schema.minItems || 1 }, (_, at) =>
          least(schema.items as Schema, at + 1),
        );
      case 'string':
        return schema.format === 'uuid' ? anId(position) : 'Example';
      case 'boolean':
        return true;
      default:
        return Math.min(Math.max(1, schema.minimum ?? 1), schema.maximum ?? Infinity);
    }
  };
  return SAMPLES[operation] ?? least(body);
}

import fc from 'fast-check';
import { deal } from './draw.js';
import { withGroupsApart } from './groups-apart.js';

test('at tables of two, group mates meet only where one group is over half of the field', () => {
  const fields = fc.array(fc.tuple(fc.nat(4), fc.nat(4)), { minLength: 1, maxLength: 16 });
  fc.assert(
    fc.property(fields, (pairs) => {
      const groups = new Map(pairs.flat().map((group, seed) => [`${seed}`, `group ${group}`]));
      const ranked = [...groups.keys()];
      const tables = withGroupsApart(deal(ranked, 2), ranked, groups);

      const sizeOf = (group) => [...groups.values()].filter((each) => each === group).length;
      const unavoidable = Math.max(
        0,
        Math.max(...[...groups.values()].map(sizeOf)) - tables.length,
      );
      expect(tables.filter(([a, b]) => groups.get(a) === groups.get(b))).toHaveLength(unavoidable);
      expect(tables.map(([strongest]) => strongest)).toEqual(ranked.slice(0, tables.length));
      expect(tables.flat().sort()).toEqual(ranked.toSorted());
    }),
    { seed: 1, numRuns: 300 },
  );
});

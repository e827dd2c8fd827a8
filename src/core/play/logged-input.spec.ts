import { z } from 'zod';
import { Table } from '../../../test/support/table.js';
import { faceShape, facesShape, wholeNumber } from '../kit/shapes.js';
import { loggedInput } from './logged-input.js';

const logged = (field, value) => loggedInput({ field }, { field: value });
const order = z.array(wholeNumber(0, 6));

test.each([
  ['as they are', facesShape],
  ['with a least length', facesShape.min(1)],
  ['described', facesShape.describe('Dice.')],
  ['refined', facesShape.refine(() => true)],
  ['optional', facesShape.min(1).optional().describe('Dice.')],
  ['nullable', facesShape.nullable()],
  ['with a default', facesShape.default([])],
  ['in a list of its own', z.array(faceShape).length(3)],
  ['of a narrower face', z.array(faceShape.max(5).describe('A face.'))],
])('faces ascend: %s', (_, field) => {
  expect(logged(field, [3, 1, 2])).toEqual({ field: [1, 2, 3] });
});

test.each([
  [order, [2, 0, 1]],
  [z.array(wholeNumber(1, 6)), [3, 1, 2]],
  [z.array(z.string()), ['b', 'a']],
  [order.default([0, 1, 2]), [2, 0, 1]],
])('any other list keeps its order: %#', (field, value) => {
  expect(logged(field, value)).toEqual({ field: value });
});

test.each([
  [facesShape.default([]), []],
  [facesShape.default([5, 1]), [1, 5]],
  [facesShape.default([1, 5]).optional(), [5, 1]],
  [order.default([2, 0]), [2, 0]],
  [z.object({ dice: facesShape }).default({ dice: [2, 1] }), { dice: [1, 2] }],
])('a default that is a list or an object is left out: %#', (field, value) => {
  expect(logged(field, value)).toStrictEqual({});
});

test('nested inputs have one spelling too', () => {
  const group = z.object({ dice: facesShape, order, doubled: z.boolean().default(false) });
  const field = z.array(z.union([z.object({ pass: z.literal(true) }), group]));
  const given = [{ dice: [6, 2], order: [1, 0], doubled: false }, { pass: true }];
  expect(logged(field, given)).toStrictEqual({
    field: [{ dice: [2, 6], order: [1, 0] }, { pass: true }],
  });
});

test('the mark of a face is no part of its JSON Schema', () => {
  expect(z.toJSONSchema(faceShape)).toEqual(z.toJSONSchema(wholeNumber(1, 6)));
});

test('the rules and the log get a list as it was given', () => {
  const moves = { roll: z.strictObject({}), arrange: z.strictObject({ order, dice: facesShape }) };
  const game = {
    ...{ id: 'arranging', rulesVersion: 1, presets: {}, rollLimit: () => 10 },
    shapes: { options: z.strictObject({}), moves },
    start: (opening) => ({ ...opening, state: {} }),
    play: (position, { input }) => ({ position: { ...position, state: input }, events: [] }),
  };
  const table = new Table(game).move('arrange', { order: [2, 0, 1], dice: [5, 1] });
  const expected = { order: [2, 0, 1], dice: [1, 5] };
  expect([table.state, table.lastEntry.input]).toEqual([expected, expected]);
});

import { expect, it } from 'vitest';
import { intentsOf } from '../../src/engine/controller.ts';
import { noteFrom } from '../../src/engine/note.ts';

it("cuts a bot's words at 60 characters, and its path at 100 points", () => {
  expect(noteFrom({ say: 'a'.repeat(61), path: Array(101).fill([1, 2]) }, 1)).toEqual({
    say: 'a'.repeat(60),
    path: Array(100).fill([1, 2]),
  });
});

it("cuts each piece's note alike, and takes null, {} or a short list for no note", () => {
  const long = { say: 'a'.repeat(61), path: Array(101).fill([1, 2]), pieces: [{ say: 'deeper' }] };
  expect(noteFrom({ pieces: [null, {}, long] }, 4)).toEqual({
    pieces: [{}, {}, noteFrom({ ...long, pieces: null }, 1)],
  });
});

it("gives an answer's own fields to the first piece, unless that has the same ones", () => {
  const note = { say: 'all', target: [1, 2], pieces: [{ say: 'first' }, {}, { say: 'third' }] };
  expect(intentsOf(note).map(({ piece, label, target }) => [piece, label, target])).toEqual([
    [0, 'first', { x: 1, y: 2 }],
    [2, 'third', undefined],
  ]);
});

it.each([
  [{ target: Array(4).fill([1, 2]) }, 'a "target" for each piece goes in "pieces"'],
  [{ target: [null, { x: 1, y: 2 }] }, 'a "target" for each piece goes in "pieces"'],
  [{ say: ['a', 'b', 'c', 'd'] }, 'a "say" for each piece goes in "pieces"'],
  [{ path: Array(4).fill([[1, 2]]) }, 'a "path" for each piece goes in "pieces"'],
  [{ target: [1, null] }, '"target" needs [x, y]'],
  [{ pieces: { blinky: {} } }, '"pieces" needs a list'],
  [{ pieces: Array(5).fill({}) }, '"pieces" has 5 entries, but the seat has 4'],
  [{ pieces: [[1, 2]] }, '"pieces"[0] needs {"say", "target", "path"} or null'],
  [{ pieces: [null, 'hi'] }, '"pieces"[1] needs'],
  [{ pieces: [null, null, { target: [1] }] }, '"target" in "pieces"[2] needs [x, y]'],
])('refuses %j from the ghosts', (fields, cause) => {
  expect(() => noteFrom(fields, 4)).toThrow(cause);
});

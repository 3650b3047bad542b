import { expect, it } from 'vitest';
import { noteFrom } from '../../src/engine/note.ts';

it("cuts a bot's words at 60 characters, and its path at 100 points", () => {
  expect(noteFrom({ say: 'a'.repeat(61), path: Array(101).fill([1, 2]) })).toEqual({
    say: 'a'.repeat(60),
    path: Array(100).fill([1, 2]),
  });
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterEach, expect, it } from 'vitest';
import { Failure } from '../../src/base/errors.ts';
import { addRuleFlags, optionsFrom, readContent, ruleWords } from '../../src/cli/flags.ts';
import { changedOptions, nextValue } from '../../src/engine/options.ts';
import { cleanUp, scratch } from '../support/pty.ts';

afterEach(cleanUp);

const parse = (text) => {
  if (!text.includes('#')) throw new Failure('line 1: it has no wall');
  return text.trim().split(/\r?\n/);
};
const schema = [
  { name: 'power-ups', summary: 'drops', type: 'switch', default: 0 },
  { name: 'ball-speed', summary: 'pace', type: 'number', default: 3, range: [1, 5] },
  {
    name: 'map',
    summary: 'where',
    type: 'word',
    default: 'flat',
    words: ['flat', 'hills'],
    content: { maxBytes: 50, parse },
  },
];
const game = { rules: { options: schema } };
const flagsFor = (...words) => addRuleFlags(new Command(), game).parse(words, { from: 'user' }).opts();
const fileOf = (text) => {
  const path = join(scratch(), 'map');
  writeFileSync(path, text);
  return path;
};
const tableName = (options) => changedOptions(schema, options).join(', ');

it('reads switches, numbers and words, with a dash in their names too', () => {
  expect(optionsFrom(flagsFor(), game)).toEqual({ 'power-ups': 0, 'ball-speed': 3, map: 'flat' });
  const flags = flagsFor('--power-ups', '--ball-speed', '5', '--map', 'Hills');
  expect(optionsFrom(flags, game)).toEqual({ 'power-ups': 1, 'ball-speed': 5, map: 'hills' });
  expect(tableName(optionsFrom(flags, game))).toBe('power-ups, ball-speed 5, map hills');
  expect(ruleWords(flags, game).join(' ')).toBe('--power-ups --ball-speed 5 --map Hills');
});

it('carries content itself, and names it by what it holds', () => {
  const [one, same, other] = ['#.\n.#\n', '\ufeff#.\r\n.#', '##'].map((text) =>
    optionsFrom(flagsFor('--map', fileOf(text)), game, readContent),
  );
  expect(one.map).toEqual(['#.', '.#']);
  expect(tableName(one)).toMatch(/^map #[0-9a-f]{8}$/);
  expect([same, other].map((options) => tableName(options) === tableName(one))).toEqual([true, false]);
});

it('names the cause of bad content, and reads no file for a caller who may not', () => {
  expect(() => optionsFrom(flagsFor('--map', fileOf('..')), game, readContent)).toThrow(/map: line 1: it has no wall/);
  expect(() => optionsFrom(flagsFor('--map', fileOf('#'.repeat(51))), game, readContent)).toThrow(/larger than/);
  expect(() => optionsFrom(flagsFor('--map', fileOf('#')), game)).toThrow(/Choose from: flat, hills/);
});

it('steps through values as a menu does', () => {
  expect([nextValue(schema[0], 0, -1), nextValue(schema[1], 5, 1), nextValue(schema[2], 'flat', -1)]).toEqual([
    1,
    5,
    'hills',
  ]);
});

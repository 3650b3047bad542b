// What released versions did, and so what every later one must do. The samples are only ever added to.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { cleanUp, json, scratch } from '../support/pty.ts';
import { playThrough } from './playthrough.ts';
import hellos from './samples/hellos.json';
import list from './samples/list.json';
import { fields, playthroughs } from './samples/playthroughs.json';
import runs from './samples/runs.json';

afterEach(cleanUp);

const LISTENER = 'exec:while read -r line; do echo "$line" >> told; echo none; done';

describe('playthroughs', () => {
  it.each(playthroughs)('$game $seats $options from seed $seed', ({ ticks, result, digests, ...setup }) => {
    const played = playThrough(setup, fields[setup.game]);
    expect(played.digests).toEqual(digests);
    expect(played).toMatchObject({ ticks, result });
  });

  it.each(GAMES)('cover every controller of $rules.id', ({ rules: { id }, controllers }) => {
    for (const [index, seat] of controllers.entries()) {
      const covered = playthroughs.flatMap(({ game, seats }) => (game === id ? seats[index] : []));
      expect(covered).toEqual(expect.arrayContaining(['human', ...seat.strategies.map(({ name }) => name)]));
    }
  });
});

it.each(hellos)('greets a bot as before: $args', async ({ args, seat, hello, state }) => {
  const cwd = scratch();
  await json([...args.split(' '), `--${seat}`, LISTENER, '--games=1', '--max-ticks=1'], { cwd });
  const told = readFileSync(join(cwd, 'told'), 'utf8').split('\n', 2).map(JSON.parse);
  expect(told).toMatchObject([hello, state]);
});

it('lists all that it listed, in the same places', async () => {
  const cutTo = (value, old) => {
    if (Array.isArray(old)) return old.map((item, at) => cutTo(value?.[at], item));
    if (typeof old !== 'object') return value;
    return Object.fromEntries(Object.keys(old).map((key) => [key, cutTo(value?.[key], old[key])]));
  };
  expect(cutTo(await json('list'), list)).toEqual(list);
});

it.each(runs)('prints the same JSON for $args', async ({ args, output }) => {
  expect(await json(args)).toMatchObject(output);
});

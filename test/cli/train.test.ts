import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { DOWN, UP } from '../../src/engine/command.ts';
import evolved from '../../src/games/pong/controllers/evolved.json';
import { pong } from '../../src/games/pong/index.ts';
import { packageFile } from '../../src/paths.ts';
import { readModel } from '../../src/seats/entrants.ts';
import { arcade, cleanUp, headless, json, scratch } from '../support/pty.ts';

afterEach(cleanUp);

const FOLLOWER = packageFile('test/arena/samples/follower.txt');

function read(text) {
  const path = join(scratch(), 'model.txt');
  writeFileSync(path, text);
  return readModel(pong, path);
}

describe('a model', () => {
  const state = { ball: { x: 102, y: 81, vx: -300, vy: 135 }, paddles: [162, 162] };
  const mirrored = { ...state, ball: { ...state.ball, x: 330, vx: 300 } };

  it.each([526, 200, 283, -10, 8].map((value, input) => [input, value]))(
    'sees input %d as %d, from either seat',
    (input, value) => {
      // value + value squared, against a bias just short of that and just past it.
      const weights = (bias) => [
        ...Array.from({ length: 10 }, (_, at) => Number(at >> 1 === input)),
        bias - value - value * value,
      ];
      for (const [seat, seen] of [state, mirrored].entries()) {
        expect([0.01, -0.01].map((bias) => pong.models.createController(weights(bias), seat).decide(seen))).toEqual([
          UP,
          DOWN,
        ]);
      }
    },
  );

  it('keeps its powers when its degree is raised', () => {
    expect(pong.models.raise([1, 2, 3, 4, 5, 6], 2)).toEqual([1, 0, 2, 0, 3, 0, 4, 0, 5, 0, 6]);
  });

  it('reads the same with a BOM, CRLF, blank lines and spaces', () => {
    expect(read('\ufeff1\r\n\r\n -2.5 \r\n3E-2\r\n+4\t\r\n.5\r\n6.')).toEqual([1, -2.5, 0.03, 4, 0.5, 6]);
  });

  it.each([
    ['1\n2\n\nthree\n', 'line 4: "three" is not a finite number'],
    ['1\n1e999\n', 'line 2: "1e999"'],
    ['NaN\n', 'line 1'],
    ['0x10\n', 'line 1'],
    ['1,5\n', 'line 1'],
    ['1\n2\n3\n', 'line 3: it ends after 3 numbers'],
    ['', 'after 0 numbers'],
  ])('refuses %j', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it('refuses a huge file, and what is no file', () => {
    expect(() => read('1\n'.repeat(40_000))).toThrow('larger than 64 kB');
    expect(() => readModel(pong, '/dev/zero')).toThrow('not a file');
  });

  it('plays from a saved file, headless and live', async () => {
    const { summary } = await json(`sim pong --p1 ai-easy --p2 model:${FOLLOWER}`);
    expect(summary.winRate[1].mean).toBe(1);
    await arcade(`pong --p1 model:${FOLLOWER} --p2 ai-easy --points 1 --speed 16`).shows('GAME OVER');
  });
});

describe('train', () => {
  const SHORT = 'train pong --epochs 2 --population 10';

  it.each([1, 2])('makes ai-evolved again with --jobs %d, and it is strong', async (jobs) => {
    const cwd = scratch();
    const { stdout } = await headless(`train pong --seed 1 --jobs ${jobs}`, { cwd });
    expect(readModel(pong, join(cwd, 'pong-model.txt'))).toEqual(evolved);
    expect(Number(/balls returned +([\d.]+)%/.exec(stdout)[1])).toBeGreaterThanOrEqual(95);
    expect(Number(/wins +([\d.]+)%/.exec(stdout)[1])).toBeGreaterThanOrEqual(80);
    expect(stdout).toContain('arcade pong --p2 model:pong-model.txt');
  });

  it('never replaces a file unasked, and checks first that it can write', async () => {
    const cwd = scratch();
    writeFileSync(join(cwd, 'pong-model.txt'), 'mine');
    expect((await headless(`${SHORT} --out pong-model.txt`, { cwd })).stderr).toContain('already exists');
    expect((await headless('train pong --epochs 100000 --out no/such/file', { cwd })).stderr).toContain('Cannot write');
    await headless(SHORT, { cwd });
    expect(readdirSync(cwd).sort()).toEqual(['pong-model-2.txt', 'pong-model.txt']);
    expect(readFileSync(join(cwd, 'pong-model.txt'), 'utf8')).toBe('mine');
    await headless(`${SHORT} --out pong-model.txt --force --degree 1`, { cwd });
    expect(readModel(pong, join(cwd, 'pong-model.txt'))).toHaveLength(6);
  });

  it('goes on from a model of any size, at its degree', async () => {
    const cwd = scratch();
    const { stdout } = await headless(`${SHORT} --from ${FOLLOWER}`, { cwd });
    expect(readModel(pong, join(cwd, 'pong-model.txt'))).toHaveLength(11);
    expect(Number(/survived: ([\d.]+)/.exec(stdout)[1])).toBeGreaterThan(15);
  });

  it('keeps a starting model that the new one does not beat, and shows both', async () => {
    const cwd = scratch();
    writeFileSync(join(cwd, 'good.txt'), pong.models.format(evolved));
    const { stdout } = await headless('train pong --from good.txt --out good.txt --force --epochs 5', { cwd });
    expect(readModel(pong, join(cwd, 'good.txt'))).toEqual(evolved);
    expect(stdout).toContain('Saved the starting model to good.txt');
    const [, before, after] = /balls returned +([\d.]+)% \(.*?\) +([\d.]+)%/.exec(stdout);
    expect(Number(after)).toBeLessThan(Number(before));
  });

  it('saves a new model that beats the starting one', async () => {
    const cwd = scratch();
    const poor = [0, 0, 0, 0, 0, 1];
    writeFileSync(join(cwd, 'poor.txt'), pong.models.format(poor));
    const { stdout } = await headless('train pong --from poor.txt --epochs 5 --out new.txt', { cwd });
    expect(readModel(pong, join(cwd, 'new.txt'))).not.toEqual(poor);
    expect(stdout).toContain('since it did better than the starting model');
  });

  it.each([
    ['', /epochs, .* left/],
    ['--watch', /epoch 2\/100000, \d+ in play/],
  ])('saves the best so far on Ctrl-C %s', async (flag, progress) => {
    const cwd = scratch();
    const run = arcade(`train pong --epochs 100000 ${flag}`, { cwd });
    await run.shows(progress);
    run.type('\x03');
    expect(await run.exited).toBe(130);
    expect(readModel(pong, join(cwd, 'pong-model.txt'))).toHaveLength(21);
  });
});

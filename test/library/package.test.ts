// The library as it is installed: from the tarball, outside the checkout.
import { copyFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { createMatch } from '../../src/library/index.ts';
import { packageFile } from '../../src/paths.ts';
import { needs } from '../support/needs.ts';
import { cleanUp, json, run, scratch } from '../support/pty.ts';

afterAll(cleanUp);

describe('installed', needs('tar', 'gzip'), () => {
  let cwd;
  beforeAll(async () => {
    cwd = scratch();
    const { stdout } = await run('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', cwd], {
      cwd: packageFile(''),
      env: process.env,
    });
    await run('tar', ['xzf', stdout.trim()], { cwd });
    mkdirSync(join(cwd, 'node_modules'));
    renameSync(join(cwd, 'package'), join(cwd, 'node_modules/tty-arcade'));
  });

  it('has types that the real messages fit, and that refuse a wrong move', async () => {
    const samples = GAMES.flatMap(({ rules: { id } }) => {
      const match = createMatch(id, { seats: { p1: 'ai-normal' } });
      match.step({}, 300);
      const parts = { Hello: match.hello(), State: match.observe(), Result: match.result() };
      // Through a function, so that fields which the types leave out are no error.
      return Object.entries(parts).map(
        ([type, value]) => `fits<Deep<arcade.${type}<'${id}'>>>()(${JSON.stringify(value)});`,
      );
    });
    const program = `import * as arcade from 'tty-arcade';
      type Deep<T> = T extends object ? { readonly [K in keyof T]: Deep<T[K]> } : T;
      const fits = <T,>() => <const V extends T>(value: V) => value;
      ${samples.join('\n')}
      const match = arcade.createMatch('pacman', { seed: 1, options: { level: 3 }, seats: { ghosts: 'classic' } });
      const far: number = match.maze.distance(match.fork(7).observe('p1').pacman, [1, 1]) + match.result().score;
      arcade.runBot<'pong'>((state, hello) => (arcade.matchFromMessages(hello, state).observe().ball.y > far ? 'down' : 'up'));
      // @ts-expect-error
      match.step({ p1: 'north' });
      // @ts-expect-error
      arcade.createMatch('pong', { seats: { ghosts: 'team' } });
      export const exported: (keyof typeof arcade)[] = ${JSON.stringify(Object.keys(await import('../../src/library/index.ts')))};`;
    writeFileSync(join(cwd, 'use.mts'), program);
    const tsc = packageFile('node_modules/.bin/tsc');
    expect(await run(tsc, ['--strict', '--noEmit', '--module', 'nodenext', 'use.mts'], { cwd })).toMatchObject({
      code: 0,
      stdout: '',
    });
  });

  it('holds no terminal or server code', () => {
    const sources = readFileSync(join(cwd, 'node_modules/tty-arcade/dist/library.js'), 'utf8').match(
      /^\/\/ \S+\.[cm]?[jt]s$/gm,
    );
    expect(sources).toContain('// src/engine/match.ts');
    expect(
      sources.filter((path) => /src\/(terminal|screens|server|live|cli|audio)|blessed|ssh2|commander/.test(path)),
    ).toEqual([]);
  });

  it.each([
    ['mjs', 'node'],
    ['py', 'python3'],
  ])('runs lookahead.%s, which has under 60 lines and plays well', needs('python3'), async (ending, program) => {
    const example = `lookahead.${ending}`;
    copyFileSync(packageFile(`docs/examples/${example}`), join(cwd, example));
    const env = { PYTHONPATH: join(cwd, 'node_modules/tty-arcade/python') };
    const { matches } = await json(
      ['sim', 'pacman', `--p1=exec:${program} ${example}`, '--games=1', '--max-ticks=1500', '--bot-timeout=9000'],
      { cwd, env },
    );
    expect(matches[0]).toMatchObject({
      ended: 'tick-limit',
      lives: 3,
      score: expect.toSatisfy((score) => score > 1000),
    });
    expect(readFileSync(join(cwd, example), 'utf8').split('\n').length).toBeLessThanOrEqual(60);
  });

  it('keeps console.log out of the answers, and tells a bot the end', async () => {
    const bot = `import { runBot } from 'tty-arcade';
      runBot(async () => { console.log('hm'); return ['up', 'up', 'up', 'up']; }, ({ result }) => console.log(result.ended));`;
    writeFileSync(join(cwd, 'bot.mjs'), bot);
    const { matches } = await json(
      ['sim', 'pacman', '--ghosts=exec:node bot.mjs', '--games=1', '--max-ticks=3', '--bot-log=log'],
      { cwd },
    );
    expect([matches[0].ended, readFileSync(join(cwd, 'log'), 'utf8')]).toEqual([
      'tick-limit',
      expect.stringMatching(/hm\n.*tick-limit\n$/),
    ]);
  });
});

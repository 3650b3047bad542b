import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { arcade, cleanUp, headless, scratch } from '../support/pty.ts';

afterEach(cleanUp);

/** Root has an entry and may write anywhere, so what the system would answer is put in its place. */
function systemWhere(patch) {
  const path = join(scratch(), 'system.cjs');
  writeFileSync(path, patch);
  return { ARCADE_HOME: '', NODE_OPTIONS: `--require ${path}` };
}

describe('without a home folder', () => {
  const homeless = () => systemWhere("require('os').homedir = () => { throw new Error('uv_os_homedir ENOENT') }");

  it.each([
    ['--version', 0, /^\d/],
    ['sim pong --games 1', 0, /Pong/],
    ['scores', 0, /Nothing is saved/],
    ['doctor --mute', 0, /Scores +Nothing is saved/],
    ['serve --port 0', 1, /^arcade: .*no home folder. Set ARCADE_HOME/],
  ])('runs `%s`', async (words, status, text) => {
    const { code, stdout, stderr } = await headless(words, { env: homeless() });
    expect([code, stdout + stderr]).toEqual([status, expect.stringMatching(text)]);
  });

  it.each([
    ['none', homeless],
    ['an empty HOME', () => ({ ARCADE_HOME: '', HOME: '' })],
    [
      'a read-only one',
      () => ({ ...systemWhere("require('fs').accessSync = () => { throw new Error('EROFS') }"), HOME: scratch() }),
    ],
  ])('plays with %s, and says at once that nothing is saved', async (_, env) => {
    const cwd = scratch();
    const game = arcade('pong', { env: env(), cwd });
    await game.shows('Nothing is saved');
    game.type('mq');
    expect([await game.exited, existsSync(join(cwd, '.config'))]).toEqual([0, false]);
  });
});

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { needs } from '../support/needs.ts';
import { BIN, cleanUp, Program, run, scratch } from '../support/pty.ts';

afterEach(cleanUp);

/** For bash, where no file may grow past `kilobytes`. */
const limited = (kilobytes, words) => [
  '--norc',
  '-c',
  `ulimit -f ${kilobytes}; exec "$0" "$@" ${words}`,
  process.execPath,
  BIN,
];
const failure = (what) => ({ code: 1, stderr: expect.stringMatching(new RegExp(`^arcade: Cannot ${what}.*EFBIG`)) });

describe('where files cannot grow', needs('bash'), () => {
  it.each([
    '--version',
    '--help',
    'pong --help',
    'list',
    'scores',
    'doctor --mute',
    'sim pong --games 50 --json',
    'tournament pong ai-easy ai-hard --games 1',
    'train pong --epochs 1 --population 2',
  ])('fails when only a part of `%s` is written', async (words) => {
    const cwd = scratch();
    writeFileSync(join(cwd, 'out'), 'x'.repeat(8 * 1024 - 2));
    expect(await run('bash', limited(8, `${words} >> out`), { cwd })).toMatchObject(failure('write the output'));
  });

  it('keeps the old model when the new one is cut short', async () => {
    const cwd = scratch();
    writeFileSync(join(cwd, 'model'), 'old');
    const words = 'train pong --epochs 1 --population 2 --degree 50 --force --out model';
    expect(await run('bash', limited(1, words), { cwd })).toMatchObject(failure('write model'));
    expect([readdirSync(cwd), readFileSync(join(cwd, 'model'), 'utf8')]).toEqual([['model'], 'old']);
  });

  it('keeps the old settings when the new ones are cut short, and says so', async () => {
    const ARCADE_HOME = scratch();
    const old = `{${' '.repeat(1020)}}`;
    writeFileSync(join(ARCADE_HOME, 'settings.json'), old);
    const game = new Program('bash', limited(1, 'pong --p1 human --p2 ai-easy'), { env: { ARCADE_HOME } });
    await game.shows('to start');
    game.type('mq');
    await game.exited;
    expect(game.text).toMatch(/Cannot save/);
    expect(readFileSync(join(ARCADE_HOME, 'settings.json'), 'utf8')).toBe(old);
  });

  it('leaves no half of a host key', async () => {
    const env = { ARCADE_HOME: scratch() };
    expect(await run('bash', limited(0, 'serve --port 0'), { env })).toMatchObject(failure('use the host key'));
    expect(readdirSync(env.ARCADE_HOME)).toEqual([]);
  });

  it('fails when the --bot-log is cut short', async () => {
    const words = `sim pong --games 1 --max-ticks 50 --p1 "exec:while read x; do echo ${'x'.repeat(99)} >&2; echo up; done"`;
    const result = await run('bash', limited(1, `${words} --bot-log log`), { cwd: scratch() });
    expect(result).toMatchObject(failure('write the --bot-log'));
  });

  it('plays on without the --bot-log, and fails at the end', async () => {
    const words = 'pong --p1 "exec:while read x; do echo hm >&2; echo up; done" --p2 ai-easy --bot-log log';
    const game = new Program('bash', limited(0, words), { cwd: scratch() });
    await game.shows('Cannot write the --bot-log');
    game.type('q');
    expect([await game.exited, game.text]).toEqual([1, expect.stringContaining('EFBIG')]);
  });

  it('serves on without its log, and says so', async () => {
    const cwd = scratch();
    writeFileSync(join(cwd, 'log'), 'x'.repeat(1020));
    const server = new Program('bash', limited(1, 'serve --port 0 >> log'), { cwd });
    await server.shows('Cannot write the log');
    server.child.kill('SIGTERM');
    expect(await server.exited).toBe(143);
  });
});

it('takes a reader that leaves early for no failure', needs('bash'), async () => {
  const line = 'set -o pipefail; "$0" "$1" sim pong --games 2000 --max-ticks 9 --json | head -1';
  expect(await run('bash', ['--norc', '-c', line, process.execPath, BIN])).toEqual({
    code: 0,
    stdout: '{\n',
    stderr: '',
  });
});

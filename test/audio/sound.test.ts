import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { MAX_EFFECTS, Mixer } from '../../src/audio/mixer.ts';
import { GAMES } from '../../src/games/index.ts';
import { packageFile } from '../../src/paths.ts';
import { sleep, until } from '../support/emulator.ts';
import { needs } from '../support/needs.ts';
import { arcade, cleanUp, headless, isRunning, scratch } from '../support/pty.ts';

afterEach(cleanUp);
afterEach(() => vi.unstubAllEnvs());

describe('the files', () => {
  const names = readdirSync(packageFile('sounds')).filter((name) => name.endsWith('.wav'));
  const bytesOf = (name) => readFileSync(packageFile(`sounds/${name}`));

  it('are the ones that the games name, and small', () => {
    const named = GAMES.flatMap(({ ui: { cues, music = [] } }) =>
      Object.values(cues)
        .map(({ sound }) => sound)
        .concat(music),
    );
    expect(new Set(names)).toEqual(new Set(named.map((name) => `${name}.wav`)));
    expect(Buffer.concat(names.map(bytesOf)).length).toBeLessThan(1_500_000);
  });

  it.each(names)('%s is evenly loud, and neither clips nor clicks', (name) => {
    const bytes = bytesOf(name);
    const samples = Array.from({ length: (bytes.length - 44) / 2 }, (_, i) => bytes.readInt16LE(44 + 2 * i) / 32_768);
    const decibels = 10 * Math.log10(samples.reduce((total, value) => total + value * value, 0) / samples.length);
    expect(decibels).toBeCloseTo(/music|dot/.test(name) ? -26 : -20, 1);
    expect(samples.every((value, i) => Math.abs(value) < 0.9 && Math.abs(value - (samples[i - 1] ?? 0)) < 0.3)).toBe(
      true,
    );
    expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBeLessThan(0.001);
  });
});

/** An `aplay` that notes its process, its parent and its file, and then does `then`. */
function standIn(then = 'exec /bin/sleep 60') {
  const folder = scratch();
  const log = join(folder, 'log');
  writeFileSync(join(folder, 'aplay'), `#!/bin/sh\necho $$ $PPID \${1##*/} >> ${log}\n${then}\n`, { mode: 0o755 });
  const calls = () =>
    (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []).map((line) => line.split(' '));
  const playing = () => calls().flatMap(([pid, , file]) => (isRunning(pid) ? file : []));
  return { env: { PATH: folder, SSH_CONNECTION: '' }, calls, playing };
}

it('caps the effects that overlap the music', needs('/bin/ps'), async () => {
  const player = standIn();
  vi.stubEnv('PATH', player.env.PATH);
  const mixer = new Mixer(() => {});
  mixer.obey({ music: 'bricks-music' });
  for (let i = 0; i < 10; i++) mixer.obey({ effect: 'paddle' });
  await until(() => player.playing().length === MAX_EFFECTS + 1);
  expect(player.playing()).toContain('bricks-music.wav');
  mixer.silence();
  await until(() => player.playing().length === 0);
});

it.each([
  ['M', (game) => game.type('m'), false],
  ['Q', (game) => game.type('q'), true],
  ['SIGKILL', (game) => game.child.kill('SIGKILL'), true],
  ['a killed helper', (_, helper) => process.kill(Number(helper), 'SIGKILL'), true],
])('leaves nothing playing after %s', needs('/bin/ps'), async (_, act, helperEnds) => {
  const player = standIn();
  const game = arcade('bricks --p1 ai-normal --speed 4', player);
  await until(() => player.playing().includes('bricks-music.wav') && player.playing().length > 1);
  const helper = player.calls()[0][1];
  act(game, helper);
  await until(() => player.playing().length === 0 && isRunning(helper) !== helperEnds);
  expect(player.playing()).toEqual([]);
});

it.each([
  ['--mute', {}],
  ['', { SSH_CONNECTION: '::1 1 ::1 22' }],
])('plays nothing with %j %j', async (flag, env) => {
  const player = standIn();
  await arcade(`bricks --p1 ai-hard --speed 16 ${flag}`, { env: { ...player.env, ...env } }).shows(/score 1\d/);
  await sleep(200);
  expect(player.calls()).toEqual([]);
});

it('keeps a clean screen when the player fails, and has the doctor say why', async () => {
  const player = standIn('echo no such card; echo no such card >&2; exit 1');
  const game = arcade('bricks --p1 ai-hard --speed 16', player);
  await game.until(() => player.calls().length > 0 && /score 1\d/.test(game.text));
  expect(game.output).not.toContain('no such card');
  expect((await headless('doctor', player)).stdout).toContain('no sound card');
  expect((await headless('doctor', { env: { ...player.env, PATH: scratch() } })).stdout).toContain(
    'is not on the PATH',
  );
  expect((await headless('doctor', standIn('exit 0'))).stdout).toContain('played a test sound');
});

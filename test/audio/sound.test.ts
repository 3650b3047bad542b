import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { MAX_EFFECTS, Mixer } from '../../src/audio/mixer.ts';
import { GRACE_MS } from '../../src/audio/players.ts';
import { GAMES } from '../../src/games/index.ts';
import { packageFile } from '../../src/paths.ts';
import { sleep, until } from '../support/emulator.ts';
import { needs } from '../support/needs.ts';
import { arcade, cleanUp, headless, isRunning, scratch } from '../support/pty.ts';

afterEach(cleanUp);
afterEach(() => vi.unstubAllEnvs().useRealTimers());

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

/** A player that notes its process, its parent and its file, and then does `then`. */
function standIn(then = 'exec /bin/sleep 60', name = 'aplay') {
  const folder = scratch();
  const log = join(folder, 'log');
  writeFileSync(join(folder, name), `#!/bin/sh\necho $$ $PPID \${1##*/} >> ${log}\n${then}\n`, { mode: 0o755 });
  const calls = () =>
    (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []).map((line) => line.split(' '));
  const playing = () => calls().flatMap(([pid, , file]) => (isRunning(pid) ? file : []));
  return { env: { PATH: folder, SSH_CONNECTION: '' }, calls, playing };
}

it('caps the effects that overlap the music', needs('/bin/ps'), async () => {
  const player = standIn();
  vi.stubEnv('PATH', player.env.PATH);
  const mixer = new Mixer(() => {});
  mixer.handle({ music: 'bricks-music' });
  for (let i = 0; i < 10; i++) mixer.handle({ effect: 'paddle' });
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

/** A PATH with these scripts on it and nothing else. */
function players(scripts) {
  const PATH = scratch();
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(join(PATH, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { env: { PATH, SSH_CONNECTION: '' } };
}

it.each([
  [{ aplay: 'exit 0', 'pw-play': 'exit 0' }, /aplay played/],
  [{ 'pw-play': 'test -f "$1"', paplay: 'exit 0' }, /pw-play played/],
  [{ aplay: 'exit 1', 'pw-play': 'exit 1', paplay: 'test -f "$1"' }, /paplay played/],
  [{ paplay: 'exit 1' }, /silent: paplay found no sound card that works; see pactl info\n/],
  [{}, /nor is pw-play or paplay.*pulseaudio-utils/],
])('finds a player among %j', async (scripts, verdict) => {
  expect((await headless('doctor', players(scripts))).stdout).toMatch(verdict);
});

it('drops a new effect and lets slow players finish', needs('/bin/sleep'), async () => {
  const gate = join(scratch(), 'gate');
  const player = standIn(`until [ -e ${gate} ]; do /bin/sleep 0.02; done`);
  vi.stubEnv('PATH', player.env.PATH);
  const outcomes = [];
  const mixer = new Mixer((result) => outcomes.push(result));
  for (let i = 0; i < 2 * MAX_EFFECTS; i++) mixer.handle({ effect: i < MAX_EFFECTS ? 'paddle' : 'wall' });
  writeFileSync(gate, '');
  await until(() => outcomes.length === MAX_EFFECTS);
  expect(player.calls().map(([, , file]) => file)).toEqual(Array(4).fill('paddle.wav'));
});

it('gives up on a player that is stuck', needs('/bin/sleep'), async () => {
  vi.stubEnv('PATH', players({ aplay: 'exec /bin/sleep 60', paplay: 'exit 0' }).env.PATH);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const result = new Promise((resolve) => new Mixer(resolve).handle({ effect: 'paddle' }));
  vi.advanceTimersByTime(GRACE_MS + 1000);
  expect(await result).toEqual({ player: 'paplay' });
});

it.each([{ music: null }, { silence: true }])('resumes after %j, then loops', needs('/bin/cp'), async (stop) => {
  const [copy, temporary] = [join(scratch(), 'copy'), scratch()];
  vi.stubEnv('PATH', players({ aplay: `exec /bin/cp "$1" ${copy}` }).env.PATH).stubEnv('TMPDIR', temporary);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const whole = readFileSync(packageFile('sounds/bricks-music.wav'));
  const report = vi.fn();
  const mixer = new Mixer(report);
  const heardAfter = async (act) => {
    await new Promise((resolve) => report.mockImplementation(resolve) && act());
    return readFileSync(copy);
  };
  const play = () => mixer.handle({ music: 'bricks-music' });
  await heardAfter(play);
  for (const seconds of [2, 4]) {
    vi.advanceTimersByTime(2000);
    mixer.handle(stop);
    vi.advanceTimersByTime(3000);
    const rest = await heardAfter(play);
    expect(rest.subarray(44).equals(whole.subarray(44 + seconds * 44_100))).toBe(true);
    expect([rest.readUInt32LE(4), rest.readUInt32LE(40)]).toEqual([rest.length - 8, rest.length - 44]);
  }
  expect((await heardAfter(() => vi.advanceTimersToNextTimer())).equals(whole)).toBe(true);
  mixer.silence();
  expect(readdirSync(temporary)).toEqual([]);
});

it.each([
  ['game', (game) => game.child.pid],
  ['helper', (_, helper) => Number(helper)],
])('leaves no resumed music, playing or on disk, when the %s is killed', needs('/bin/ps'), async (_, pidOf) => {
  const [player, TMPDIR] = [standIn('exec /bin/sleep 60', 'paplay'), scratch()];
  const game = arcade('bricks --p1 ai-hard', { env: { ...player.env, TMPDIR } });
  const left = () => readdirSync(TMPDIR).filter((name) => name.startsWith('arcade-sound'));
  await until(() => player.playing().includes('bricks-music.wav'));
  game.type('mm');
  await until(() => left().length > 0);
  process.kill(pidOf(game, player.calls()[0][1]), 'SIGKILL');
  await until(() => left().length + player.playing().length === 0);
  expect(left()).toEqual([]);
});

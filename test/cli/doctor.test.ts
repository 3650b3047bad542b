import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { releaseAdvice } from '../../src/terminal/advice.ts';
import { Terminal } from '../../src/terminal/terminal.ts';
import { arcade, cleanUp, headless, scratch } from '../support/pty.ts';

afterEach(cleanUp);

it('draws again at the first status answer, and paces by no other report', async () => {
  const size = { width: 40, height: 12 };
  const terminal = new Terminal({ write() {}, congested: false }, size, { ascii: true, colors: 0 });
  const drawn = [];
  terminal.user = { draw: () => drawn.push(terminal.answersQueries), input() {}, resized() {}, failed() {} };
  terminal.open();
  for (const reply of ['', '\x1bP>|foot\x1b\\\x1b_Gi=1;OK\x1b\\\x1b[6;20;10t', '\x1b[0n', '\x1b[0n']) {
    terminal.receive(Buffer.from(reply));
    await Promise.resolve();
  }
  expect(drawn).toEqual([false, true]);
});

it('asks first, and then tells without a key', async () => {
  const doctor = arcade('doctor --mute');
  await doctor.shows(/no key release seen[\s\S]*frames are dropped/);
  expect(doctor.output).toContain('asking');
});

it('tells when no answer comes', async () => {
  const doctor = arcade('doctor --mute');
  doctor.answering = false;
  await doctor.shows('no answer to a status query');
  expect(doctor.output).toContain('asking');
});

it('waits for a key before judging a Windows console', async () => {
  const doctor = arcade('doctor --mute', { env: { WT_SESSION: '1' } });
  await doctor.shows(/until a key is pressed[\s\S]*frames are dropped/);
  doctor.type('\x1b[87;17;119;1;0;1_');
  await doctor.shows('win32-input-mode');
});

it.each([
  ['', {}, {}, 'the output is not a terminal'],
  ['--ascii', {}, {}, 'ASCII, because of --ascii'],
  ['', {}, { ascii: true }, 'ASCII, because of your settings'],
  ['', {}, { sound: false }, 'sound is off in your settings'],
  ['', { TERM: 'linux' }, {}, 'ASCII, because TERM=linux lacks'],
  ['', { LANG: 'C' }, {}, 'ASCII, because the locale is not UTF-8'],
  ['', { NO_COLOR: '1' }, {}, 'off, because of NO_COLOR'],
  ['', { TERM_PROGRAM: 'WezTerm' }, {}, 'enable_kitty_keyboard'],
])('says, piped, with %j %j %j: %s', async (flag, env, settings, verdict) => {
  const ARCADE_HOME = scratch();
  writeFileSync(join(ARCADE_HOME, 'settings.json'), JSON.stringify({ version: 1, ...settings }));
  expect((await headless(`doctor ${flag}`, { env: { ...env, ARCADE_HOME } })).stdout).toContain(verdict);
});

it('asks for a newer Node only on Windows, and only where it helps', () => {
  const versions = ['20.19.0', '22.16.0', '22.17.0', '23.11.0', '24.1.0', '24.2.0', '25.0.0'];
  const tooOld = (platform) => versions.filter((node) => releaseAdvice({ env: {}, platform, node }));
  expect([tooOld('win32'), tooOld('linux')]).toEqual([['20.19.0', '22.16.0', '23.11.0', '24.1.0'], []]);
});

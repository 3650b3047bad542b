import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { createEmulator, rowsOf } from '../support/emulator.ts';
import { needs } from '../support/needs.ts';
import { arcade, BIN, cleanUp, isRunning, json, Program, scratch } from '../support/pty.ts';

afterEach(cleanUp);

const DEMO = 'pong --p1 ai-normal --p2 ai-hard';

function expectRestored({ output, emulator }) {
  expect(emulator.buffer.active.type).toBe('normal');
  expect(emulator.modes).toMatchObject({ mouseTrackingMode: 'none', sendFocusMode: false, wraparoundMode: true });
  for (const mode of [1006, 2004, 9001]) {
    expect(output.lastIndexOf(`\x1b[?${mode}l`)).toBeGreaterThan(output.lastIndexOf(`\x1b[?${mode}h`));
  }
  expect(output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(output.lastIndexOf('\x1b[?25l'));
  expect(output.split('\x1b[<u').length).toBe(output.split('\x1b[>31u').length);
}

/** Runs the game, and then reports what a shell would find. */
async function beforeShell(nodeFlags = '') {
  const game = `sh -c 'echo pid=$$; exec ${process.execPath} ${nodeFlags} ${BIN} ${DEMO}'`;
  const leftovers = 'stty -icanon min 0 time 2; echo "stray=[$(cat)]"';
  const script = `was=$(stty -g); ${game}; echo code=$?; [ $was = $(stty -g) ] && echo tty=same; ${leftovers}`;
  const program = new Program('sh', ['-c', script]);
  await program.until(() => program.output.split('\x1b[5n').length > 3);
  return { program, pid: Number(/pid=(\d+)/.exec(program.output)[1]) };
}

it.each([
  ['Q', 'q', 0],
  ['Esc', '\x1b', 0],
  ['Ctrl-C', '\x03', 130],
  ['Ctrl-C as a kitty report', '\x1b[99;5u\x1b[99;5:3u', 130],
  ['SIGTERM', '', 143],
  ['SIGHUP', '', 129],
  ['SIGQUIT', '', 131],
])('leaves the terminal as it was after %s', async (name, keys, code) => {
  const { program, pid } = await beforeShell();
  if (keys) program.type(keys);
  else process.kill(pid, name);
  await program.exited;
  expect(program.text).toMatch(new RegExp(`code=${code}\\s+tty=same\\s+stray=\\[\\]`));
  expectRestored(program);
});

it('leaves the terminal as it was after a crash, and says what broke', async () => {
  const fault = join(scratch(), 'fault.cjs');
  writeFileSync(fault, "process.on('SIGUSR2', () => { throw new Error('boom'); });");
  const { program, pid } = await beforeShell(`-r ${fault}`);
  process.kill(pid, 'SIGUSR2');
  await program.exited;
  expect(program.text).toMatch(/arcade: Something broke: boom\s+code=1\s+tty=same\s+stray=\[\]/);
  expectRestored(program);
});

it('suspends with Ctrl-Z, and comes back with fg at the new size', needs('bash'), async () => {
  const shell = new Program('bash', ['--norc', '-i'], { env: { HISTFILE: '/dev/null' } });
  shell.type(`${process.execPath} ${BIN} ${DEMO}\r`);
  await shell.shows('P pause');
  shell.type('\x1a');
  await shell.shows('Stopped');
  expect(shell.emulator.buffer.active.type).toBe('normal');
  shell.resize(100, 30);
  shell.type('fg\r');
  await shell.shows('GET READY');
  await shell.until(() => shell.rows[29].includes('P pause'));
  shell.type('q');
  await shell.until(() => shell.emulator.buffer.active.type === 'normal');
});

it('leaves one line with the result', async () => {
  const game = arcade('bricks --seed 2 --speed 2', { env: { USER: 'ada' } });
  await game.shows('Welcome');
  game.type('\r');
  await game.shows(/score [1-9]/);
  game.type('q');
  await game.exited;
  expect(game.text.trim()).toMatch(/^Brick Breaker: ada scored \d+\. ada takes place 1 in the scores$/);
});

it('redraws on a resize', async () => {
  const game = arcade(DEMO);
  await game.shows('P pause');
  game.resize(30, 10);
  await game.shows('Window too small');
  game.resize(120, 40);
  await game.until(() => game.rows[39].includes('P pause'));
  game.resize(600, 220);
  await game.until(() => game.rows[199].includes('P pause'));
  // The hints are centred in the 500 columns that are used.
  const hints = game.rows[199].trimEnd();
  expect(Math.abs(hints.search(/\S/) + hints.length - 500)).toBeLessThanOrEqual(2);
});

it('plays and quits on a terminal that never answers, whatever TERM says', async () => {
  const game = arcade(DEMO, { env: { TERM: '/dev/stdin', LANG: 'C', NO_COLOR: '1' } });
  game.answering = false;
  await game.until(() => game.output.split('\x1b[?2026h').length > 40);
  game.type('q');
  expect(await game.exited).toBe(0);
  expect(game.output).toMatch(/^[\x1b\r\n -~]*$/);
  expect(game.output).not.toMatch(/\x1b\[(\d+;)*[34][0-8](;\d+)*m/);
});

it('records an asciicast that replays to the same screen, and never overwrites one', async () => {
  const file = join(scratch(), 'match.cast');
  const game = arcade(`pong --p1 ai-easy --record ${file}`);
  await game.shows('to start');
  game.type('\rp');
  await game.shows('PAUSED');
  const seen = game.rows;
  game.type('q');
  await game.exited;
  const [header, ...events] = readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse);
  expect(header).toMatchObject({ version: 2, width: 80, height: 24 });
  const replay = createEmulator(80, 24);
  await new Promise((resolve) =>
    replay.write(
      events
        .slice(0, -1)
        .map(([, , data]) => data)
        .join(''),
      resolve,
    ),
  );
  expect(rowsOf(replay)).toEqual(seen);

  const again = arcade(`pong --record ${file}`);
  expect(await again.exited).toBe(1);
  expect(again.output).toContain('already exists');
});

it('has a doctor that echoes keys and reports on leaving', async () => {
  const doctor = arcade('doctor');
  await doctor.shows('press some');
  doctor.type('\x1b[?31u\x1b[119;1:3u');
  await doctor.shows('w release');
  doctor.type('q');
  await doctor.exited;
  expect(doctor.text).toMatch(/80x24[\s\S]*kitty keyboard protocol/);
});

it('ends, and keeps the score, when its window is closed', needs('/bin/ps'), async () => {
  const env = { ARCADE_HOME: scratch() };
  const game = arcade('bricks --seed 2 --speed 2', { env });
  await game.shows('Welcome');
  game.type('\r');
  await game.shows(/score [1-9]/);
  game.child.destroy();
  await game.until(() => !isRunning(game.child.pid));
  expect((await json('scores', { env })).tables).toHaveLength(1);
});

import { afterEach, describe, expect, it } from 'vitest';
import { needs } from '../support/needs.ts';
import { arcade, BIN, cleanUp, Program, scratch } from '../support/pty.ts';
import { serve, stopServers } from '../support/server.ts';

afterEach(async () => {
  await cleanUp();
  await stopServers();
});

const RESULT_ALONE = /^Pac-Man: \w+ scored 0, on level 1$/;

const show = ({ emulator }, text) => new Promise((resolve) => emulator.write(text, resolve));

/** As GNU screen and mosh do. */
function ignoreAlternateScreen({ emulator }) {
  for (const final of 'hl') emulator.parser.registerCsiHandler({ prefix: '?', final }, ([mode]) => mode === 1049);
}

describe.each([
  ['at home', {}, async (command, terminal) => arcade(command, terminal)],
  ['over SSH', needs('ssh'), async (command, terminal) => (await serve()).visit('ada', command, terminal)],
])('%s', (_, options, start) => {
  it('leaves a clean screen where there is no alternate one', options, async () => {
    const game = await start('pacman');
    ignoreAlternateScreen(game);
    await game.shows('SCORE');
    game.type('\x03');
    await game.exited;
    expect(game.text.trimEnd()).toMatch(RESULT_ALONE);
  });

  it('leaves the earlier screen and the scrollback alone, even after Ctrl-L', options, async () => {
    const game = await start('pacman');
    const earlier = Array.from({ length: 40 }, (_, line) => `line ${line}`);
    await show(game, `${earlier.join('\r\n')}\r\n`);
    await game.shows('SCORE');
    game.type('\x0c');
    await game.until(() => game.output.split('1049h').length === 3);
    game.type('\x03');
    await game.exited;
    const { normal } = game.emulator.buffer;
    expect(earlier.map((_, line) => normal.getLine(line).translateToString(true))).toEqual(earlier);
    expect(normal.getLine(40).translateToString(true)).toMatch(RESULT_ALONE);
    expect(game.output.split('\x1b[<u').length).toBe(game.output.split('\x1b[>31u').length);
  });

  it.each([
    ['a reset', '\x1bc\x1b(0rubbish'],
    ['stray output', '\x1b[3;9r\x1b[?6h\x1b[4h\x1b(0\x1b[?7h\x1b[?1003l\x1b[41m\x1b[2Jrubbish\x1b]0;open'],
  ])('repairs the help, which names Ctrl-L, after %s', options, async (_, damage) => {
    const game = await start('pacman', { rows: 40 });
    await game.shows('SCORE');
    game.type('?');
    await game.shows(/Ctrl-L +Draw the screen again[\s\S]*Esc back/);
    const look = () => JSON.stringify([game.text, game.emulator.modes, game.emulator.buffer.active.type]);
    await game.until(() => !game.emulator.modes.synchronizedOutputMode);
    const before = look();
    await show(game, damage);
    expect(look()).not.toBe(before);
    game.type('\x0c');
    await game.until(() => look() === before);
    game.type('\x03');
    await game.exited;
    expect(game.text.trim()).toMatch(RESULT_ALONE);
  });

  it('draws ASCII on a Linux console whose locale is UTF-8, and says why', options, async () => {
    const game = await start('pacman', { env: { TERM: 'linux' } });
    await game.shows('SCORE');
    game.type('g');
    await game.shows('Only ascii: TERM=linux lacks some of the characters');
    expect(game.output).toMatch(/^[\0-~]*$/);
  });
});

it('leaves a clean screen on Ctrl-Z where there is no alternate one', needs('bash'), async () => {
  const shell = new Program('bash', ['--norc', '-i'], { env: { HISTFILE: '/dev/null' }, cwd: scratch() });
  ignoreAlternateScreen(shell);
  shell.type(`${process.execPath} ${BIN} pacman\r`);
  await shell.shows('SCORE');
  shell.type('\x1a');
  await shell.shows('Stopped');
  expect(shell.text.trim()).toMatch(/^\[1\]\+ +Stopped/);
  shell.type('kill -9 %1; echo "go"ne\r');
  await shell.shows('gone');
});

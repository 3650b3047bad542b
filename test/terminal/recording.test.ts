import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { createEmulator, rowsOf } from '../support/emulator.ts';
import { needs } from '../support/needs.ts';
import { arcade, BIN, cleanUp, Program, scratch } from '../support/pty.ts';

afterEach(cleanUp);

const DEMO = 'pong --p1 ai-easy --p2 ai-easy --record match.cast';

async function expectCleanReplay(folder) {
  const [, ...events] = readFileSync(join(folder, 'match.cast'), 'utf8').trim().split('\n').map(JSON.parse);
  const output = events.map(([, , data]) => data).join('');
  const replay = createEmulator(80, 24);
  await new Promise((resolve) => replay.write(`before ${output}after`, resolve));
  expect([replay.buffer.active.type, replay.modes.wraparoundMode]).toEqual(['normal', true]);
  expect(rowsOf(replay)[0].trim()).toBe('before after');
  expect(output.match(/(?<=\[\?25)[hl]/g).join('')).toMatch(/^(lh)+$/);
}

it.each([
  ['Q', (game) => game.type('q')],
  ['SIGTERM', (game) => game.child.kill('SIGTERM')],
  ['SIGKILL', (game) => game.child.kill('SIGKILL')],
])('leaves the terminal as it was when the game ended by %s', async (_, end) => {
  const cwd = scratch();
  const game = arcade(DEMO, { cwd });
  await game.shows('P pause');
  end(game);
  await game.exited;
  await expectCleanReplay(cwd);
});

it('does so after Ctrl-Z', needs('bash'), async () => {
  const cwd = scratch();
  const shell = new Program('bash', ['--norc', '-i'], { env: { HISTFILE: '/dev/null' }, cwd });
  shell.type(`${process.execPath} ${BIN} ${DEMO}\r`);
  await shell.shows('P pause');
  shell.type('\x1a');
  await shell.shows('Stopped');
  shell.type('fg; exit\r');
  await shell.shows('GET READY');
  shell.type('q');
  await shell.exited;
  await expectCleanReplay(cwd);
});

it('does so when the disk fills, and fails with the cause', needs('bash'), async () => {
  const cwd = scratch();
  const game = new Program('bash', ['--norc', '-c', `ulimit -f 4; exec "$0" "$1" ${DEMO}`, process.execPath, BIN], {
    cwd,
  });
  expect([await game.exited, game.text]).toEqual([1, expect.stringMatching(/Cannot record.*EFBIG/)]);
  await expectCleanReplay(cwd);
});

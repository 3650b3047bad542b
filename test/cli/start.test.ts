// What a game's command has read before it would draw its first frame.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { BIN, cleanUp, run, scratch } from '../support/pty.ts';

afterAll(cleanUp);

/** Words that only that code has. */
const BOT = 'flooded standard error';
const SANDBOX = '--die-with-parent';
const SUBMISSIONS = 'assignsubmission';
const GIFS = 'NETSCAPE2.0';

async function codeLoadedBy(...args) {
  const probe = join(scratch(), 'probe.cjs');
  writeFileSync(probe, `process.on('exit', () => console.log(JSON.stringify(Object.keys(require.cache))));`);
  const { stdout, stderr } = await run(process.execPath, ['--require', probe, BIN, ...args]);
  expect(stderr).toContain('This needs a terminal');
  const code = JSON.parse(stdout).map((path) => readFileSync(path, 'utf8'));
  // The build breaks long strings over lines.
  return (words) => code.some((text) => text.replaceAll('\\\n', '').includes(words));
}

it.each(GAMES.map(({ rules }) => rules.id))('%s loads no other game, and nothing for bots or GIFs', async (id) => {
  const has = await codeLoadedBy(id, '--p1', 'ai-easy');
  expect(GAMES.filter(({ ui }) => has(ui.summary)).map(({ rules }) => rules.id)).toEqual([id]);
  expect([BOT, SANDBOX, SUBMISSIONS, GIFS].filter(has)).toEqual([]);
});

it('loads the code for bots when one is named, and that for submissions only for a file', async () => {
  const bot = join(scratch(), 'bot.sh');
  writeFileSync(bot, 'yes none');
  const all = [BOT, SANDBOX, SUBMISSIONS];
  expect(all.filter(await codeLoadedBy('pong', '--p1', 'exec:yes none'))).toEqual([BOT, SANDBOX]);
  expect(all.filter(await codeLoadedBy('pong', '--p1', bot))).toEqual(all);
});

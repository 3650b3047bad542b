import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { arcade, cleanUp, headless, json, scratch } from '../support/pty.ts';

afterEach(cleanUp);

async function recorded(ticks) {
  const cwd = scratch();
  const { matches } = await json(
    `sim pacman --p1 ai-normal --ghosts random --lives 99 --games 1 --max-ticks ${ticks} --replays out`,
    { cwd },
  );
  const record = (...args) => headless(['replay', matches[0].replay, '--record', ...args], { cwd });
  return { cwd, record, replay: matches[0].replay };
}

it('makes ten seconds of Pac-Man a GIF under 500 kB, and an hour a page under 400 kB', async () => {
  const { cwd, record } = await recorded(216_000);
  expect((await record('a.gif', '--at=600', '--until=0:20')).stdout).toContain('0:10 of play');
  expect((await record('a.html')).stdout).toMatch(/(60|1:00):00 of play/);
  expect(statSync(join(cwd, 'a.gif')).size).toBeLessThan(500_000);
  expect(statSync(join(cwd, 'a.html')).size).toBeLessThan(400_000);
  expect((await record('b.gif')).stderr).toMatch(/may have 5 minutes[\s\S]*--at \d+ --until \d+/);
  expect(existsSync(join(cwd, 'b.gif'))).toBe(false);
});

it.each(['gif', 'html'])("keeps an earlier %s that differs, and refuses another's file", async (ending) => {
  const { cwd, record } = await recorded(60);
  const read = (name) => readFileSync(join(cwd, `${name}.${ending}`), 'latin1');
  writeFileSync(join(cwd, `theirs.${ending}`), 'GIF89a <html>');
  expect((await record(`theirs.${ending}`)).stderr).toContain('is not a file that the arcade wrote');
  expect(read('theirs')).toBe('GIF89a <html>');
  await record(`a.${ending}`);
  const first = read('a');
  await record(`a.${ending}`);
  await record(`a.${ending}`, '--until=30');
  expect(readdirSync(cwd).filter((name) => name.startsWith('a.'))).toHaveLength(2);
  expect(read('a.earlier-1')).toBe(first);
});

it.each([
  ['film.mp4', 'can be saved as a .gif'],
  ['no/a.gif', 'there is no folder no'],
])('refuses to record %s', async (name, cause) => {
  const { cwd, record } = await recorded(60);
  expect((await record(name)).stderr).toContain(cause);
  expect(readdirSync(cwd)).toEqual(['out']);
});

it("refuses a report in place of another's page, before the first match", async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'index.html'), '<p>My course');
  expect((await headless('sim pong --html index.html --replays out', { cwd })).stderr).toContain(
    'Give --html another name',
  );
  expect(readFileSync(join(cwd, 'index.html'), 'utf8')).toBe('<p>My course');
});

it('saves a GIF with X in the viewer, beside a file of that name', async () => {
  const { cwd, replay } = await recorded(120);
  writeFileSync(join(cwd, 'pacman.gif'), 'mine');
  const viewer = arcade(['replay', replay], { cwd });
  await viewer.shows('SCORE');
  viewer.type('x');
  await viewer.shows('Saved 0:02 of play');
  expect(readFileSync(join(cwd, 'pacman.gif'), 'utf8')).toBe('mine');
  expect(readFileSync(join(cwd, 'pacman-2.gif'), 'latin1')).toMatch(/^GIF89a/);
});

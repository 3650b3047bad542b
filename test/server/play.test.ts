import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { needs } from '../support/needs.ts';
import { cleanUp, scratch } from '../support/pty.ts';
import { begin, gather, newKey, serve, stopServers } from '../support/server.ts';

afterEach(() => stopServers().then(cleanUp));

it(
  'shows one match to two players of different sizes and a spectator, through to a rematch',
  needs('ssh'),
  async () => {
    const server = await serve();
    const all = await gather(
      server,
      'pong --points 2 --speed 4 --seed 3',
      ['ada'],
      ['bob', { cols: 120, rows: 40 }],
      ['cy', {}, '--ascii --no-color --watch'],
    );
    const [ada, bob, cy] = all;
    for (const one of all) await one.shows(/ada .* bob/);
    expect([bob.rows[39].includes('you are Right'), cy.text.includes('you are watching')]).toEqual([true, true]);
    await bob.shows('seen by cy');
    expect(cy.output).toMatch(/^[\x1b -~]*$/);

    bob.type('w'.repeat(9));
    await cy.until(() => cy.rows[1].slice(70).includes('#'));
    ada.type('\r');
    await cy.shows('Waiting for bob');
    bob.type('\r');
    await ada.until(() => !ada.text.includes('Waiting'));
    ada.type('p');
    await ada.shows('Nobody can pause or restart');
    const results = await Promise.all(all.map((one) => one.shows(/(\w+) wins: ada (\d)-(\d) bob[\s\S]*Wins: (\w+) 1/)));
    expect(new Set(results.map((result) => result.slice(1).join())).size).toBe(1);
    for (const player of [ada, bob]) player.type('\r');
    await cy.until(() => !cy.text.includes('wins'));
  },
);

it('has an AI hold a dropped seat, and gives it back', needs('ssh'), async () => {
  const server = await serve();
  const [ada, bob] = await gather(server, 'pong --points 99', ['ada'], ['bob']);
  await begin(ada, bob);
  bob.child.kill('SIGKILL');
  await ada.shows('AI for bob');
  await server.visit('cy', 'pong --room den').shows('you are no. 1 in line');
  await server.visit('bob', 'pong --room den').shows('you are Right');
  await ada.until(() => !ada.text.includes('AI for'));
  expect(server.log).toMatch(/arrived bob@127.0.0.1: pong[\s\S]*left bob@/);
});

it('holds a dropped seat for its key, and not for its name alone', needs('ssh', 'ssh-keygen'), async () => {
  const folder = scratch();
  const [own, other] = [await newKey(), await newKey()];
  writeFileSync(join(folder, 'keys'), [own, other].map(({ path }) => readFileSync(`${path}.pub`, 'utf8')).join(''));
  const server = await serve(`--authorized-keys ${join(folder, 'keys')}`);
  const [ada, bob] = await gather(server, 'pong --points 99', ['ada', other], ['bob', own]);
  await begin(ada, bob);
  bob.child.kill('SIGKILL');
  await ada.shows('AI for bob');
  await server.visit('bob', 'pong --room den', other).shows(/belongs to another key[\s\S]*bob~/);
  await server.visit('bob', 'pong --room den', own).shows('you are Right');
});

it('takes room names in any case', needs('ssh'), async () => {
  const server = await serve();
  await gather(server, 'pong', ['ada']);
  await server.visit('bob', 'pong --room DeN').shows('ada against bob');
});

it('opens the lobby, which leads to a ghost in Pac-Man', needs('ssh'), async () => {
  const server = await serve();
  const [ada] = await gather(server, 'pacman', ['ada']);
  const bob = server.visit('bob');
  await bob.shows(/2 on[\s\S]*den +Pac-Man, join/);
  bob.type('w\r');
  await bob.shows(/you are Ghosts/);
  bob.resize(100, 35);
  await bob.until(() =>
    bob.rows.slice(30).some((row) => row.includes('· · · · · · · · · · · · · · · · · · · · · · · · · ·')),
  );
  for (const text of ['you are Pac-Man', 'Room    den']) await ada.shows(text);
});

it("plays a game as at home, and keeps the score in the server's own table", needs('ssh'), async () => {
  const server = await serve();
  const ada = server.visit('ada', 'bricks --seed 2 --speed 2');
  await ada.shows('Welcome');
  ada.type('m\r');
  await ada.shows(/score [1-9]/);
  ada.type('q');
  expect(await ada.exited).toBe(0);
  const file = join(server.home, 'server-scores.json');
  await ada.until(() => existsSync(file) && readdirSync(server.home).length === 4);
  expect(JSON.parse(readFileSync(file, 'utf8')).tables).toMatchObject([{ game: 'bricks', best: [{ name: 'ada' }] }]);
});

it('says goodbye on SIGTERM, and restores every terminal', needs('ssh'), async () => {
  const server = await serve();
  const visitors = [server.visit('ada', 'pong --p1 ai-easy --p2 ai-easy'), server.visit('bob')];
  for (const visitor of visitors) await visitor.shows('quit');
  server.child.kill('SIGTERM');
  for (const visitor of visitors) {
    await visitor.exited;
    expect(visitor.text).toContain('Goodbye');
    expect([visitor.emulator.buffer.active.type, visitor.emulator.modes.mouseTrackingMode]).toEqual(['normal', 'none']);
  }
  expect((await server.exited)[0]).toBe(143);
});

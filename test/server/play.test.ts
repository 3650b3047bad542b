import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { needs } from '../support/needs.ts';
import { cleanUp, run, scratch } from '../support/pty.ts';
import { serve, stopServers } from '../support/server.ts';

afterEach(() => stopServers().then(cleanUp));

async function seated(server, command, ...visitors) {
  const programs = [];
  for (const [name, terminal, flags = ''] of visitors) {
    programs.push(server.visit(name, `${command} ${flags}`, terminal));
    await programs.at(-1).shows('den:');
  }
  return programs;
}

it(
  'shows one match to two players of different sizes and a spectator, through to a rematch',
  needs('ssh'),
  async () => {
    const server = await serve();
    const all = await seated(
      server,
      'pong --room den --points 2 --speed 4 --seed 3',
      ['ada'],
      ['bob', { cols: 120, rows: 40 }],
      ['cy', {}, '--ascii --no-color'],
    );
    const [ada, bob, cy] = all;
    for (const one of all) await one.shows(/ada .* bob/);
    expect([bob.rows[39].includes('you are Right'), cy.text.includes('you watch')]).toEqual([true, true]);
    expect(cy.output).toMatch(/^[\x1b -~]*$/);

    bob.type('w'.repeat(9));
    await cy.until(() => cy.rows[1].slice(70).includes('#'));
    ada.type('\r');
    await cy.shows('Waiting for bob');
    bob.type('\r');
    await ada.until(() => !ada.text.includes('Waiting'));
    ada.type('p');
    await ada.shows('That key is off while others share the match');
    const results = await Promise.all(all.map((one) => one.shows(/(\w+) wins (\d).(\d)/)));
    expect(new Set(results.map((result) => result.slice(1).join())).size).toBe(1);
    for (const player of [ada, bob]) player.type('\r');
    await cy.until(() => !cy.text.includes('wins'));
  },
);

it('has an AI hold a dropped seat, and gives it back', needs('ssh'), async () => {
  const server = await serve();
  const [ada, bob] = await seated(server, 'pong --room den --points 99', ['ada'], ['bob']);
  for (const player of [ada, bob]) player.type('\r');
  await ada.until(() => !/ready|Waiting/.test(ada.text));
  bob.child.kill('SIGKILL');
  await ada.shows('AI for bob');
  await server.visit('cy', 'pong --room den').shows('you watch');
  await server.visit('bob', 'pong --room den').shows('you are Right');
  await ada.until(() => !ada.text.includes('AI for'));
  expect(server.log).toMatch(/arrived bob@127.0.0.1: pong[\s\S]*left bob@/);
});

it('holds a dropped seat for its key, and not for its name alone', needs('ssh', 'ssh-keygen'), async () => {
  const folder = scratch();
  const keys = ['own', 'other'].map((name) => join(folder, name));
  for (const key of keys) await run('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', key]);
  writeFileSync(join(folder, 'keys'), keys.map((key) => readFileSync(`${key}.pub`, 'utf8')).join(''));
  const server = await serve(`--authorized-keys ${join(folder, 'keys')}`);
  const [own, other] = keys.map((key) => ({ options: ['-i', key] }));
  const [ada, bob] = await seated(server, 'pong --room den --points 99', ['ada', other], ['bob', own]);
  for (const player of [ada, bob]) player.type('\r');
  await ada.until(() => !/ready|Waiting/.test(ada.text));
  bob.child.kill('SIGKILL');
  await ada.shows('AI for bob');
  await server.visit('bob', 'pong --room den', other).shows('you watch');
  await server.visit('bob', 'pong --room den', own).shows('you are Right');
});

it('takes room names in any case', needs('ssh'), async () => {
  const server = await serve();
  await seated(server, 'pong --room den', ['ada']);
  await server.visit('bob', 'pong --room DeN').shows('den: you are Right');
});

it('opens the menu, whose lobby leads to a ghost in Pac-Man', needs('ssh'), async () => {
  const server = await serve();
  await seated(server, 'pacman --room den', ['ada']);
  const bob = server.visit('bob');
  await bob.shows(/Rooms +1 live/);
  bob.type('sss\r');
  await bob.shows(/den +join/);
  bob.type('\r');
  await bob.shows(/Pac-Man ada[\s\S]*Ghosts +bob/);
  bob.resize(100, 35);
  await bob.until(() => bob.rows[32].includes('╰'));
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
  await ada.until(() => existsSync(file) && readdirSync(server.home).length === 2);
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

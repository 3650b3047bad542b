// The party, rated replays and the host's bots, through the real client.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { needs } from '../support/needs.ts';
import { cleanUp, headless, json, scratch } from '../support/pty.ts';
import { begin, gather, serve, stopServers } from '../support/server.ts';

afterEach(() => stopServers().then(cleanUp));

it('brings people who type `party` together, each with a screen of their own', needs('ssh'), async () => {
  const server = await serve('--public-address arcade.example:22');
  const all = [];
  for (const name of ['ada', 'bob', 'cy']) {
    all.push(server.visit(name, 'party'));
    await all[0].shows(`● ${name}`);
  }
  await all[2].shows('Friends: ssh -t arcade.example party --room ada');
  for (const one of all) one.type('\r');
  await all[0].shows(/SCORE +\d[\s\S]*you are Pac-Man/);
  await all[2].shows(/SCORE +hidden[\s\S]*you are Pink ghost/);
  all[1].child.kill('SIGKILL');
  await server.logs(/the link dropped/);
  await server.visit('bob', 'party').shows(/you are Red ghost|You are (the|Pac-Man)/);
});

it('opens a rated replay in the lobby, and sends it by its id and by nothing else', needs('ssh'), async () => {
  const server = await serve('--ladder');
  const players = await gather(server, 'pong --points 1 --speed 4', ['ada'], ['bob']);
  await begin(...players);
  await players[0].shows('wins');
  const [{ replays, score }] = JSON.parse((await server.ask('ladder --json', [])).stdout).results;
  const { code, stdout } = await server.ask(`replay ${replays[0]}`, []);
  expect([code, stdout]).toEqual([0, readFileSync(join(server.home, 'server-replays', replays[0]), 'utf8')]);
  const path = join(scratch(), 'match.replay');
  writeFileSync(path, stdout);
  expect(score).toContain((await json(['replay', path])).matches[0].points.join('-'));
  for (const id of ['../host-key', join(server.home, 'host-key'), 'nothing.replay'])
    expect(await server.ask(`replay ${id}`, [])).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('no such replay'),
    });
  const cy = server.visit('cy');
  await cy.shows('Replays');
  cy.type('w\r');
  await cy.shows(score);
  const [, short] = await cy.shows(/\b([0-9a-f]{10})\b/);
  expect((await server.ask(`replay ${short}`, [])).stdout).toBe(stdout);
  cy.type('\r');
  await cy.shows('take over');
});

describe("the host's bots", needs('ssh', 'python3', 'bwrap'), () => {
  const loop = (move) => `import sys, time\nfor line in sys.stdin:\n    ${move}\n    print("up", flush=True)\n`;
  function folderOf(bots) {
    const folder = join(scratch(), 'bots');
    mkdirSync(folder);
    for (const [name, code] of Object.entries(bots)) writeFileSync(join(folder, `${name}.py`), code);
    return folder;
  }
  const follow = readFileSync(packageFile('docs/examples/follow.py'), 'utf8');

  it('are chosen by name or from the lobby, play each other, and cannot read the host key', async () => {
    const home = scratch();
    const nosy = `import os\nassert not os.path.exists(${JSON.stringify(join(home, 'host-key'))})\n${loop('pass')}`;
    const folder = folderOf({ Ann: follow, nosy });
    mkdirSync(join(folder, 'ai-easy'));
    writeFileSync(join(folder, 'ai-easy/main.py'), follow);
    const server = await serve(`--bots ${folder}`, { home });
    await server.visit('ada', 'pong --p1 ann --p2 nosy --points 1 --speed 2').shows(/(Ann|nosy)\.py wins/);
    expect(server.log).toMatch(/bot ai-easy is left out: its name is taken(?![\s\S]*has failed)/);
    const bob = server.visit('bob');
    await bob.shows("The host's bots");
    bob.type('ssss\r\r');
    await bob.shows(/bob ─+ Ann/);
    for (const name of ['exec:id', 'entrant:Ann', '/etc/passwd'])
      expect(await server.ask(`pong --p1 ${name}`)).toMatchObject({ code: 2 });
  });

  it.each([
    ['raise SystemExit("a secret")', 'has failed'],
    ['time.sleep(0.1)', 'is too slow'],
    ['"hello" in line or time.sleep(9)', 'is too slow'],
  ])('give way to an AI if they do %s', async (move, why) => {
    const server = await serve(`--bots ${folderOf({ bad: loop(move) })}`);
    const ada = server.visit('ada', 'pong --p1 bad --p2 ai-easy');
    await ada.shows(`ai-normal takes over. bad.py ${why}`);
    expect(ada.output).not.toContain('secret');
  });

  it('run only so many at once, and a place is free again when its match ends', async () => {
    const server = await serve(`--max-bots 1 --bots ${folderOf({ ann: follow })}`);
    const ada = server.visit('ada', 'pong --p1 ann --p2 ai-hard');
    await ada.shows(/ann\.py ─/);
    await server.visit('bob', 'pong --p1 ann --p2 ai-easy --seed 1').shows('no room for ann');
    ada.type('q');
    await ada.exited;
    await server.visit('cy', 'pong --p2 ann --p1 ai-hard --points 1 --speed 4').shows('Hard AI wins');
  });

  it('do not start without a sandbox, unless the host says so', async () => {
    const env = { PATH: scratch() };
    const { code, stderr } = await headless(['serve', '--port', '0', '--bots', folderOf({ ann: follow })], { env });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/no sandbox[\s\S]*--no-sandbox/)]);
  });
});

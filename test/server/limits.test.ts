// The figures that docs/hosting.md and docs/rooms.md give, each at its edge.

import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import ssh2 from 'ssh2';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { readRemoteCommand } from '../../src/cli/remote-command.ts';
import { DEFAULT_LIMITS } from '../../src/server/limits.ts';
import { authenticate } from '../../src/server/ssh/auth.ts';
import { readAuthorizedKeys } from '../../src/server/ssh/authorized-keys.ts';
import { Connection } from '../../src/server/ssh/connection.ts';
import { standingsJson, standingsText } from '../../src/server/ssh/standings.ts';
import { LadderReferee } from '../../src/server/visitors/referee.ts';
import { Visitors } from '../../src/server/visitors/visitors.ts';
import { Ladder } from '../../src/store/ladder.ts';
import { ladderOf } from '../support/ladder.ts';
import { cleanUp, headless, scratch } from '../support/pty.ts';
import { serve, stopServers } from '../support/server.ts';

afterEach(() => {
  vi.useRealTimers();
  return stopServers().then(cleanUp);
});

async function logIn({ port }, algorithms = undefined) {
  const client = new ssh2.Client().on('error', () => {});
  onTestFinished(() => client.destroy());
  await once(client.connect({ host: '127.0.0.1', port, username: 'guest', algorithms }), 'ready');
  return client;
}

const failureOf = (ask) => new Promise((resolve) => ask((error) => resolve(error?.message)));

it('listens on this machine only, with the limits of the manual, unless it is told otherwise', async () => {
  const help = (await headless('serve --help')).stdout.replace(/\s+/g, ' ');
  const defaults = [...help.matchAll(/--([\w-]+) <\w+>[^<]*?\(default: "?([\d.]+)/g)].map((found) => found.slice(1));
  expect(Object.fromEntries(defaults)).toEqual({
    host: '127.0.0.1',
    port: '2222',
    'max-clients': '300',
    'max-per-address': '16',
    'max-rooms': '300',
    'max-thinkers': '32',
    'max-bots': '4',
    'login-timeout': '120',
    'idle-timeout': '1800',
  });
});

it('gives a connection ten channels, and hangs up after ten refusals', async () => {
  const server = await serve();
  const client = await logIn(server);
  const open = () => failureOf((done) => client.exec('pong', { pty: true }, done));
  for (let channel = 0; channel < 10; channel++) expect(await open()).toBeUndefined();
  for (let refusal = 0; refusal < 10; refusal++) expect(await open()).toContain('open failure');
  expect(server.log).not.toContain('Too many');
  open();
  await server.logs(/(more than 10 channels[\s\S]*){10}Too many requests/);
});

it('offers the quick key exchanges, and none of the slow', async () => {
  const server = await serve();
  for (const kex of ['curve25519-sha256', 'ecdh-sha2-nistp256', 'diffie-hellman-group14-sha256'])
    await logIn(server, { kex: [kex] });
  for (const kex of ['ecdh-sha2-nistp521', 'diffie-hellman-group16-sha512', 'diffie-hellman-group-exchange-sha256'])
    await expect(logIn(server, { kex: [kex] })).rejects.toThrow('no matching key exchange');
});

it('takes a room name of 16 characters, and no longer', () => {
  expect(readRemoteCommand(`pong --room ${'x'.repeat(16)}`).room.name).toHaveLength(16);
  expect(() => readRemoteCommand(`pong --room ${'x'.repeat(17)}`)).toThrow('1 to 16');
});

it('takes a burst of 128 kB and then 32 kB a second, with 100 bytes more for each packet', () => {
  vi.useFakeTimers();
  const socket = Object.assign(new PassThrough(), { setNoDelay() {} });
  const log = [];
  new Connection({ limits: DEFAULT_LIMITS, log: (line) => log.push(line) }, undefined, socket);
  const accepts = (bytes) => socket.emit('data', Buffer.alloc(bytes)) && log.length === 0;
  const spent = [accepts(127_900)];
  vi.advanceTimersByTime(1000);
  expect([...spent, accepts(31_900), accepts(1)]).toEqual([true, true, false]);
});

it('refuses a file of keys past 1 MB', () => {
  const path = join(scratch(), 'keys');
  writeFileSync(path, '#'.repeat(1_000_001));
  expect(() => readAuthorizedKeys(path, () => {})).toThrow('larger than');
});

it('lets a script without a key in as guest, but never past a list of keys', () => {
  const enter = (username, policy, method = 'none') =>
    authenticate({ username, method, accept() {}, reject() {} }, policy);
  expect([enter('guest', 'anyone'), enter('ada', 'anyone')]).toEqual([{ name: 'guest' }, undefined]);
  expect([enter('guest', []), enter('ada', [], 'keyboard-interactive')]).toEqual([undefined, undefined]);
});

it('keeps the place of a dropped player for two minutes', () => {
  vi.useFakeTimers();
  const visitors = new Visitors({ limits: DEFAULT_LIMITS });
  const channel = { closed: true, connection: { network: 'home' } };
  const visitor = { channel, session: { worthKeeping: true }, notePresence() {}, close() {} };
  visitors.add(visitor);
  visitors.presenceChanged(channel);
  vi.advanceTimersByTime(119_999);
  expect(visitors.on(channel)).toBe(visitor);
  vi.advanceTimersByTime(1);
  expect(visitors.on(channel)).toBeUndefined();
});

it('rates no match between two names of one key', () => {
  const rates = (...keys) => new LadderReferee().rates(keys.map((key) => ({ key })));
  expect([rates('one', 'two'), rates('one', 'one'), rates(undefined, 'one')]).toEqual([true, false, false]);
});

it('lets a key own eight names', () => {
  const ladder = new Ladder(join(scratch(), 'ladder'));
  expect([...'abcdefghi'].map((name) => ladder.claim(name, 'one'))).toEqual([...Array(8).fill('yours'), 'too-many']);
});

it("shows the top of a long ladder and the reader's own place, and 500 rows of each list as JSON", () => {
  const ladder = ladderOf(501, (at) => {
    const players = [`won${at}`, `lost${at}`];
    return {
      type: 'result',
      at: '',
      game: 'pong',
      players,
      winner: players[0],
      how: 'played',
      score: `no${at}`,
      replays: [],
    };
  });
  const text = standingsText(ladder, 'lost7');
  expect([/ 1516 /g, /lost7 +1484/g, / 1-0 /g].map((row) => text.match(row)?.length)).toEqual([20, 1, 10]);
  expect(/\w+ +1-0/.exec(text)[0]).toMatch(/^won7 /);
  expect(text.match(/no\d+/g)).toEqual(['no500', 'no499', 'no498', 'no497', 'no496']);
  const json = standingsJson(ladder);
  expect([...Object.values(json).map(({ length }) => length), json.results[0].score]).toEqual([500, 500, 500, 'no500']);
});

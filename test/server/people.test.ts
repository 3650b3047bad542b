// Every server knows people by their key.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { DEFAULT_LIMITS } from '../../src/server/limits.ts';
import { ArcadeServer } from '../../src/server/server.ts';
import { networkOf } from '../../src/server/ssh/address.ts';
import { dailyByKey } from '../../src/server/visitors/daily-by-key.ts';
import { userFor } from '../../src/server/visitors/names.ts';
import { claimTry, lastTry } from '../../src/store/daily.ts';
import { needs } from '../support/needs.ts';
import { cleanUp, headless, scratch } from '../support/pty.ts';
import { begin, gather, NO_KEY, newKey, serve, stopServers } from '../support/server.ts';

afterEach(() => stopServers().then(cleanUp));

const daysAgo = (days) => new Date(Date.now() - 86_400_000 * days).toISOString().slice(0, 10);
const tryOf = (who, date, streak) => ({ who, name: who, date, streak, score: 7, ticks: 60, finished: true });
const release = (name, { home }) => headless(`serve --release ${name}`, { env: { ARCADE_HOME: home } });

async function playPacman(server, name, terminal) {
  const visitor = server.visit(name, 'pacman --lives 9', terminal);
  await visitor.shows('Enter or Space');
  visitor.type('\r');
  await visitor.shows(/SCORE +70/);
  return visitor;
}

async function tryDaily(server, name, key) {
  const visitor = server.visit(name, 'daily', key);
  await visitor.shows('Your first try counts');
  visitor.type('\r');
  await visitor.until(() => !visitor.text.includes('first try'));
  visitor.type('qq');
  await visitor.exited;
  return visitor.text;
}

describe('a server without flags', needs('ssh', 'ssh-keygen'), () => {
  it("offers one key's match to no other login of that name", async () => {
    const [server, own, other] = [await serve(), await newKey(), await newKey()];
    (await playPacman(server, 'ubuntu', own)).child.kill('SIGKILL');
    await server.logs(/the link dropped/);
    await server.visit('ubuntu', '', other).shows(/► Play alone[\s\S]*ubuntu belongs to another key/);
    await server.visit('ubuntu', '', NO_KEY).shows(/► Play alone[\s\S]*You have no SSH key/);
    await server.visit('ubuntu', '', own).shows('► Rejoin your match');
  });

  it('lets someone without a key rejoin only once the first link has closed', async () => {
    const server = await serve();
    const [first, bob] = await gather(server, 'pong --points 99', ['ada', NO_KEY], ['bob']);
    await begin(first, bob);
    first.child.kill('SIGSTOP');
    await bob.shows('AI for ada~guest');
    await server.visit('ada', 'pong --room den', NO_KEY).shows('no. 1 in line');
    first.child.kill('SIGKILL');
    await server.logs(/the link dropped/);
    await server.visit('ada', '', NO_KEY).shows('► Rejoin your match');
  });

  it('counts one daily try for a key, under any of its names, and keeps a streak that was stored by name', async () => {
    const [home, own, other] = [scratch(), await newKey(), await newKey()];
    const tries = [tryOf('ann', daysAgo(1), 5), tryOf('cy', daysAgo(0), 1)];
    writeFileSync(join(home, 'server-daily.json'), JSON.stringify({ version: 1, tries }));
    const server = await serve('', { home });
    expect(await tryDaily(server, 'Ann', own)).toContain('streak 6');
    await server.visit('bob', 'daily', own).shows(/(?=[\s\S]*Practice)[\s\S]*Streak 6/);
    expect(await tryDaily(server, 'ann', NO_KEY)).toContain('streak 1');
    for (const name of ['cy', 'dan']) await server.visit(name, 'daily', other).shows('Practice');
  });

  it('says that security keys are not supported', async () => {
    const { path } = await newKey();
    const field = (bytes) => Buffer.concat([Buffer.from([0, 0, 0, bytes.length]), Buffer.from(bytes)]);
    const type = 'sk-ssh-ed25519@openssh.com';
    const blob = Buffer.concat([type, Buffer.alloc(32, 1), 'ssh:'].map(field)).toString('base64');
    appendFileSync(`${path}.pub`, `${type} ${blob}\nno-touch-required ${type} ${blob}\n`);
    const { log } = await serve(`--authorized-keys ${path}.pub`);
    expect(log.match(/line [23] is refused: security keys \(sk-\) are not supported/g)).toHaveLength(2);
  });
});

describe('a name that is released', needs('ssh', 'ssh-keygen'), () => {
  it('leaves whoever had it a guest, even in a room', async () => {
    const server = await serve('--ladder');
    const [first] = await gather(server, 'pong --points 1 --speed 4', ['red']);
    await release('red', server);
    const [second] = await gather(server, 'pong', ['red', await newKey()]);
    await second.shows(/red~\w{4} against red/);
    await begin(first, second);
    await second.shows('wins');
    expect(second.output).not.toMatch(/Rated|Ratings/);
  });

  it('takes the rating off a match that is under way', async () => {
    const server = await serve('--ladder');
    const [red, bob] = await gather(server, 'pong --points 99', ['red'], ['bob']);
    await begin(red, bob);
    await release('red', server);
    bob.type('qq');
    await red.shows('Ratings: unchanged, since a name has been released');
    expect(readFileSync(join(server.home, 'server-ladder.jsonl'), 'utf8')).not.toContain('"result"');
  });
});

it('tells two logins without a key apart by their address', () => {
  const identityAt = (network) => userFor({ name: 'ubuntu' }, undefined, network).identity;
  expect(identityAt('192.0.2.1')).not.toBe(identityAt('192.0.2.2'));
});

it("joins the streaks of a key's names, and leaves other people's tries as they are", async () => {
  const tries = [tryOf('ann', '2026-03-08', 5), tryOf('cy', '2026-03-09', 2), tryOf('KEY', '2026-03-09', 1)];
  const stored = { tries: [...tries, tryOf('bob', '2026-01-01', 30)] };
  const file = { read: () => stored, update: async (change) => change(stored) };
  const daily = dailyByKey(file, 'KEY', () => ['Ann', 'bob']);
  expect([lastTry(daily.file.read(), 'KEY').streak, stored.tries.length]).toEqual([6, 4]);
  await daily.file.update((all) => claimTry(all, { who: daily.who, name: 'Ann', date: '2026-03-10' }));
  expect(stored.tries).toMatchObject([
    tries[1],
    {
      who: 'KEY',
      streak: 7,
      longest: 30,
      earlier: ['2026-03-09', '2026-03-08', '2026-01-01'].map((date) => ({ date })),
    },
  ]);
});

it.each([
  ['2001:db8:1:2::1', '2001:db8:1:2:a:b:c:d', true],
  ['2001:db8::1', '2001:db8::1:0:0:1', true],
  ['2001:db8::1', '2001:db8:0:1::1', false],
  ['2001::1:2:3:4:5', '2001::2:2:3:4:5', false],
  ['::ffff:192.0.2.1', '192.0.2.1', true],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2', false],
])('counts %s and %s as one address: %s', (first, second, same) => {
  const connections = new Map([['', { clients: 1, network: networkOf(first) }]]);
  const context = { limits: { ...DEFAULT_LIMITS, maxPerAddress: 1 } };
  expect(ArcadeServer.prototype.reasonToRefuse.call({ connections, context }, second) !== undefined).toBe(same);
});

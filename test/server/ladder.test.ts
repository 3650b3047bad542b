import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { needs } from '../support/needs.ts';
import { cleanUp, headless, json, scratch } from '../support/pty.ts';
import { begin, gather, NO_KEY, newKey, serve, stopServers } from '../support/server.ts';

afterEach(() => stopServers().then(cleanUp));

const ASKS = NO_KEY.options;
const ladderOf = async (server) => JSON.parse((await server.ask('ladder --json', ASKS)).stdout);

describe('the ladder', needs('ssh', 'ssh-keygen'), () => {
  it('has a result and its replay on disk by the time that it shows, and rates quitting as a loss', async () => {
    const people = [
      ['ada', await newKey()],
      ['bob', await newKey('rsa')],
    ];
    const first = await serve('--ladder');
    const [ada, bob] = await gather(first, 'pong --points 1 --speed 4', ...people);
    await ada.shows('Rated');
    await begin(ada, bob);
    const [, winner] = await ada.shows(/(\w+) 1516 \(\+16\)/);
    await stopServers();

    const server = await serve('--ladder', { home: first.home });
    const { standings, results } = await ladderOf(server);
    expect(standings[0]).toEqual({ game: 'pong', place: 1, name: winner, rating: 1516, wins: 1, losses: 0, draws: 0 });
    const { matches } = await json(['replay', join(first.home, 'server-replays', results[0].replays[0])]);
    expect(matches[0].winner).toBe(winner === 'ada' ? 'p1' : 'p2');

    const again = await gather(server, 'pong --points 99', ...people);
    await begin(...again);
    const quitter = again[Number(winner === 'bob')];
    quitter.type('q');
    await quitter.shows('again to leave. You lose this match');
    quitter.type('\x1b');
    await quitter.shows('You play on');
    quitter.type('q');
    await quitter.shows('again to leave');
    quitter.type('q');
    await quitter.shows(`since ${winner} left`);
    const { stdout } = await server.ask('ladder', ASKS);
    expect(stdout).toMatch(/1501 +1 +1[\s\S]*ada +1-1 +bob/);
    expect(stdout).not.toContain('\r');
    const cy = server.visit('guest');
    await cy.shows('Ladder');
    cy.type('ww');
    await cy.shows(/Pong: \w+ 1501, \w+ 1499/);
  });

  it('lets guests in unasked and unrated, and lets the host release a name', async () => {
    const [own, other] = [await newKey(), await newKey('ecdsa')];
    const server = await serve('--ladder');
    const all = await gather(
      server,
      'pong --points 1 --speed 4',
      ['ada', own],
      ['ada', { options: ASKS }],
      ['ADA', other, '--watch'],
    );
    await all[0].shows(/ada against ada~guest[\s\S]*Watching: ADA~\w{4}/);
    await begin(all[0], all[1]);
    await all[0].shows('wins');
    expect((await ladderOf(server)).results).toEqual([]);

    const release = () => headless('serve --release Ada', { env: { ARCADE_HOME: server.home } });
    expect([(await release()).code, (await release()).stderr]).toEqual([0, 'arcade: No key owns the name Ada.\n']);
    await server.visit('ada', 'pong --room a', other).shows(/─ ada ─/);
    await server.visit('ada', 'pong --room b', own).shows('belongs to another key');
  });

  it('gives an old record to the first key, and no other key can write to it', async () => {
    const [home, own, other] = [scratch(), await newKey(), await newKey()];
    const record = { game: 'pong', against: 'ai-hard, points 1', name: 'ada', wins: 3, losses: 0 };
    writeFileSync(join(home, 'server-scores.json'), JSON.stringify({ version: 1, records: [record] }));
    writeFileSync(join(home, 'keys'), [own, other].map(({ path }) => readFileSync(`${path}.pub`)).join(''));
    const server = await serve(`--authorized-keys ${join(home, 'keys')}`, { home });
    for (const [key, news] of [
      [own, 'won 3 and lost 1'],
      [other, 'won 0 and lost 1'],
    ]) {
      const visitor = server.visit('ada', 'pong --p1 human --p2 ai-hard --points 1 --speed 4 --seed 1', key);
      await visitor.shows('to start');
      visitor.type('wwwwwww\r');
      await visitor.shows(news);
    }
    const visitor = server.visit('bob', '', other);
    await visitor.shows('Play alone');
    visitor.type('\rww\r\r');
    await visitor.shows('it is the name that you');
    expect(visitor.text).not.toContain('What is your name');
  });

  it('is refused by a server without one', async () => {
    expect(await (await serve()).ask('ladder')).toMatchObject({ code: 1, stderr: expect.stringContaining('--ladder') });
  });
});

import { appendFileSync, copyFileSync, mkdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { pong } from '../../src/games/pong/index.ts';
import { packageFile } from '../../src/paths.ts';
import { standingsJson } from '../../src/server/ssh/standings.ts';
import { userFor } from '../../src/server/visitors/names.ts';
import { LadderReferee } from '../../src/server/visitors/referee.ts';
import { LADDER_LIMITS, Ladder } from '../../src/store/ladder.ts';
import { bundled } from '../support/bundled.ts';
import { ladderOf } from '../support/ladder.ts';
import { cleanUp, run, scratch } from '../support/pty.ts';

afterEach(cleanUp);

const place = () => join(scratch(), 'ladder');
const result = (players, winner) => ({
  at: 'now',
  game: 'pong',
  players,
  winner,
  how: 'played',
  score: '',
  replays: [],
});

it('rates by Elo, and keeps each pair under one record in any order and case', () => {
  const ladder = new Ladder(place());
  ladder.record(result(['ada', 'bob'], 'ada'));
  ladder.record(result(['Bob', 'ADA'], 'Bob'));
  ladder.record(result(['bob', 'ada'], null));
  expect(standingsJson(ladder)).toMatchObject({
    standings: [
      { name: 'bob', rating: 1501, wins: 1, losses: 1, draws: 1 },
      { name: 'ada', rating: 1499, wins: 1, losses: 1, draws: 1 },
    ],
    headToHead: [{ players: ['ada', 'bob'], wins: [1, 1], draws: 1 }],
  });
});

it('gives a name to its first key, and after a release by another process to the next, with its record', () => {
  const path = place();
  const ladder = new Ladder(path);
  expect([ladder.claim('ada', 'one'), ladder.claim('ＡＤＡ', 'two'), ladder.claim('Ada', 'one')]).toEqual([
    'yours',
    'taken',
    'yours',
  ]);
  ladder.record(result(['ada', 'bob'], 'ada'));
  expect([new Ladder(path).release('ADA'), new Ladder(path).release('ada')]).toEqual([true, false]);
  expect([ladder.claim('ada', 'two'), ladder.claim('ada', 'one'), ladder.standingOf('pong', 'ada').wins]).toEqual([
    'yours',
    'taken',
    1,
  ]);
});

it('keeps guests off every name that can be owned', () => {
  const ladder = new Ladder(place(), { ...LADDER_LIMITS, namesPerKey: 2 });
  const nameOf = (name, key) => userFor({ name, key }, ladder).name;
  expect([nameOf('ada', 'one'), nameOf('ada'), nameOf('ada~guest', 'one')]).toEqual(['ada', 'ada~guest', 'ada-guest']);
  for (const [name, key] of [
    ['ada', 'two'],
    ['third', 'one'],
    ['guest', 'two'],
  ])
    expect(userFor({ name, key }, ladder)).toEqual({
      name: expect.stringMatching(/~[\da-f]{4}$/),
      identity: `${name} ${key}`,
      key,
      ownsName: false,
      guestNotice: expect.stringContaining('a guest'),
    });
});

it('holds 10,000 names', () => {
  const ladder = ladderOf(9999, (at) => ({ type: 'name', name: `n${at}`, key: `k${at}` }));
  expect([ladder.claim('last', 'two'), ladder.claim('late', 'three')]).toEqual(['yours', 'too-many']);
});

it('keeps the last 1,000 results and 20,000 head-to-head records', () => {
  const ladder = ladderOf(20_001, (at) => ({
    type: 'result',
    ...result([`a${at % 200}`, `b${Math.floor(at / 200)}`], null),
  }));
  expect([ladder.results.length, ladder.headToHead().length]).toEqual([1000, 20_000]);
});

it('stays within its bound, and adds up to the same', () => {
  const [path, whole] = [place(), new Ladder(place(), { ...LADDER_LIMITS, results: 5 })];
  const small = new Ladder(path, { ...LADDER_LIMITS, results: 5, bytes: 4000 });
  small.claim('ada', 'one');
  for (let count = 0; count < 200; count++) {
    const players = [`p${count % 3}`, `q${count % 2}`];
    for (const ladder of [small, whole]) ladder.record(result(players, players[Number(count % 7 > 2)]));
    expect(statSync(path).size).toBeLessThanOrEqual(4000);
  }
  const reopened = new Ladder(path, { ...LADDER_LIMITS, results: 5 });
  expect([standingsJson(reopened), reopened.claim('ada', 'two')]).toEqual([standingsJson(whole), 'taken']);
});

it.each([
  ['half a last line', (text) => `${text}{"type":"resu`],
  ...[1, 4096, 3_000_000].flatMap((count) =>
    Object.entries({
      'after the last line': (text, lost) => text + lost,
      'after half a line': (text, lost) => `${text}{"type":"resu${lost}`,
      'in place of a line end': (text, lost) => text.trimEnd() + lost,
      'before a line end': (text, lost) => `${text}${lost}\n`,
      'before the end of a line': (text, lost) => `${text}${lost}"replays":[]}\n`,
    }).map(([where, spoil]) => [`${count} NUL bytes ${where}`, (text) => spoil(text, '\0'.repeat(count))]),
  ),
  ['CRLF, a BOM, blank lines and no last line end', (text) => `\ufeff${text.replaceAll('\n', ' \r\n\r\n').trimEnd()}`],
])('goes on after %s', (_, spoil) => {
  const path = place();
  new Ladder(path).record(result(['ada', 'bob'], 'ada'));
  writeFileSync(path, spoil(readFileSync(path, 'utf8')));
  new Ladder(path).record(result(['ada', 'bob'], 'ada'));
  expect(new Ladder(path).standingOf('pong', 'ada').wins).toBe(2);
});

it.each([
  ['{"type":"name","name":"x"}\n', /line 3, "key" is wrong. It is kept/],
  ['nonsense\n', /line 3/],
  ['\0\0{"type":"release","name":"ada"}\n', /line 3, it has NUL bytes/],
  ['{"version":2}\n', /a newer arcade/],
])('refuses a file with %s', (line, cause) => {
  const path = place();
  new Ladder(path).claim('ada', 'one');
  appendFileSync(path, line);
  expect(() => new Ladder(path)).toThrow(cause);
});

it('starts afresh from nothing but NUL bytes, and keeps any other binary file', () => {
  const path = place();
  writeFileSync(path, '\0'.repeat(500));
  new Ladder(path).claim('ada', 'one');
  expect(new Ladder(path).owns('ada', 'one')).toBe(true);
  writeFileSync(path, '\0\0\0 ftypisom}');
  expect(() => new Ladder(path)).toThrow('It is kept');
});

it('reads only what a release has added, however full the file, and all of a file that was edited', () => {
  const ladder = ladderOf(100, (at) => ({ type: 'name', name: `n${at}`, key: `k${at}` }));
  const { path } = ladder.journal;
  const apply = vi.spyOn(ladder, 'apply');
  new Ladder(path, { ...LADDER_LIMITS, bytes: 1 }).release('n5');
  expect([ladder.claim('n5', 'other'), apply.mock.calls.length]).toEqual(['yours', 2]);
  writeFileSync(path, readFileSync(path, 'utf8').replace('"k7"', '"a longer key"'));
  expect(ladder.claim('n7', 'a longer key')).toBe('yours');
});

it('keeps every result of two processes that both compact it', async () => {
  const path = place();
  const script = `
    import { LADDER_LIMITS, Ladder } from ${JSON.stringify(bundled('src/store/ladder.ts'))};
    const ladder = new Ladder(process.argv[1], { ...LADDER_LIMITS, results: 5, bytes: 2000 });
    while (!ladder.owns('a', 'a') || !ladder.owns('b', 'b')) ladder.claim(process.argv[2], process.argv[2]);
    for (let count = 0; count < 300; count++) ladder.record(${JSON.stringify(result(['ada', 'bob'], 'ada'))});`;
  const args = ['--input-type=module', '-e', script, path];
  const ends = await Promise.all(['a', 'b'].map((name) => run(process.execPath, [...args, name])));
  expect([ends.map(({ stderr }) => stderr), new Ladder(path).standingOf('pong', 'ada').wins]).toEqual([['', ''], 600]);
});

it('notices that the file was compacted twice, though the disk may then reuse its inode', () => {
  for (let meanwhile = 1; meanwhile <= 30; meanwhile++) {
    const path = place();
    const [one, other] = [0, 1].map(() => new Ladder(path, { ...LADDER_LIMITS, results: 5, bytes: 2000 }));
    const wins = (ladder, count) => {
      for (let at = 0; at < count; at++) ladder.record(result(['ada', 'bob'], 'ada'));
    };
    wins(one, 30);
    wins(other, meanwhile);
    one.refresh();
    expect(one.standingOf('pong', 'ada').wins).toBe(30 + meanwhile);
  }
});

it('goes on past the lock of a process that was killed', () => {
  const path = place();
  mkdirSync(`${path}.lock`);
  expect(new Ladder(path).claim('ada', 'one')).toBe('yours');
});

it("records beside a user's own file of the lock's name, and keeps that", () => {
  const path = place();
  writeFileSync(`${path}.lock`, 'mine');
  utimesSync(`${path}.lock`, 1, 1);
  expect([new Ladder(path).claim('ada', 'one'), readFileSync(`${path}.lock`, 'utf8')]).toEqual(['yours', 'mine']);
});

it('tells the true ratings when it cannot be compacted, and tells the host why', () => {
  const [path, log] = [place(), []];
  mkdirSync(`${path}.new`);
  const ladder = new Ladder(path, { ...LADDER_LIMITS, bytes: 10 }, (line) => log.push(line));
  const players = ['ada', 'bob'].map((name) => ({ name, key: name }));
  expect(ladder.claim('ada', 'ada')).toBe('yours');
  const referee = new LadderReferee(ladder, { tidy() {} }, () => {}, { uncharged: (work) => work() });
  expect(referee.record({ ...result(players, players[0]), game: pong })).toEqual([
    { rating: 1516, change: 16 },
    { rating: 1484, change: -16 },
  ]);
  expect([log[0], new Ladder(path).results.length]).toEqual([expect.stringContaining('Cannot compact'), 1]);
});

it('opens the sample of format 1', () => {
  const path = place();
  copyFileSync(packageFile('test/store/samples/ladder-1.jsonl'), path);
  const ladder = new Ladder(path);
  expect([ladder.claim('ada', 'x'), ladder.claim('cy', 'x')]).toEqual(['taken', 'yours']);
  expect(standingsJson(ladder)).toMatchObject({
    standings: [
      { name: 'ada', rating: 1531, wins: 2 },
      { name: 'bob', rating: 1469, losses: 2 },
    ],
    headToHead: [{ wins: [2, 0] }],
    results: [{ how: 'quit' }, { how: 'played' }],
  });
});

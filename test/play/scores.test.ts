import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { pong } from '../../src/games/pong/index.ts';
import { enter } from '../../src/play/scores.ts';
import { describeEntered } from '../../src/screens/results.ts';
import { scoreFile } from '../../src/store/scores.ts';
import { cleanUp, scratch } from '../support/pty.ts';

afterEach(cleanUp);

const news = (entered) => entered && describeEntered(entered, pong);

const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const tables = (length, best = []) => many(length, (n) => ({ game: 'pacman', mode: `classic, level ${n}`, best }));
const records = (length, against) => many(length, (n) => ({ game: 'pong', against, name: `${n}`, wins: 1, losses: 0 }));

it('keeps a plain game, and all that is stored, when rare modes have filled the tables', () => {
  const scores = { tables: tables(500), records: [] };
  const add = (game, mode) => news(enter(scores, { game, mode, name: 'ada', score: 5 }));
  expect(add('pacman', 'classic, lives 9')).toContain('Not saved');
  expect(add('pacman', 'classic, maze #abcdefab')).toContain('Not saved');
  for (const told of [add('pacman', 'team'), add('bricks', 'standard'), add('bricks', 'endless')])
    expect(told).toContain('takes place 1');
  expect(scores.tables.slice(0, -3)).toEqual(tables(500));
});

it('drops no record for a rare mode, nor for a plain game among rare ones', () => {
  const stored = () => [...records(1, 'ai-easy'), ...records(2000, 'ai-easy, points 3')];
  const scores = { tables: [], records: stored() };
  const add = (mode, name) => news(enter(scores, { game: 'pong', mode, name, won: true }));
  expect(add('ai-easy, points 4', 'ada')).toContain('Not saved');
  expect(add('ai-hard', 'ada')).toContain('won 1');
  expect(scores.records.slice(0, -1)).toEqual(stored());
  expect(add('ai-easy, points 3', '7')).toContain('won 2');
});

it('refuses record 10,001, says so, and drops none', () => {
  const scores = { tables: [], records: records(9999, 'ai-easy') };
  const told = ['ada', 'bob', '0'].map((name) =>
    news(enter(scores, { game: 'pong', mode: 'ai-easy', name, won: true })),
  );
  expect(told).toEqual(['won 1', 'Not saved', 'won 2'].map((text) => expect.stringContaining(text)));
  expect([scores.records.length, scores.records[0].name]).toEqual([10_000, '1']);
});

it('gives up indentation before it gives up a score', async () => {
  const path = join(scratch(), 'scores.json');
  const best = many(10, () => ({ name: 'ada', score: 1, date: '2026-01-01' }));
  writeFileSync(path, JSON.stringify({ tables: tables(4000, best) }));
  await scoreFile(path).update((scores) => enter(scores, { game: 'bricks', mode: 'standard', name: 'ada', score: 5 }));
  expect(scoreFile(path).read().tables).toHaveLength(4001);
});

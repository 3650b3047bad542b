import { execFileSync } from 'node:child_process';
import fs, { mkdirSync, readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join } from 'node:path';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { enter } from '../../src/play/scores.ts';
import { scoreFile } from '../../src/store/scores.ts';
import { bundled } from '../support/bundled.ts';
import { cleanUp, scratch } from '../support/pty.ts';
import { staleLock, startWriters } from './writers.ts';

afterEach(cleanUp);

const addScore = (scores) => enter(scores, { game: 'bricks', mode: 'standard', name: 'bob', score: 1 });

it('keeps every score after a stale lock, whether saved through a link or not', async () => {
  const writers = await startWriters(8);
  onTestFinished(writers.stop);
  for (let round = 0; round < 5; round++) {
    const [path, link] = [join(scratch(), 'scores.json'), join(scratch(), 'scores.json')];
    symlinkSync(path, link);
    staleLock(path);
    expect(await writers.save(path, link)).toEqual({ told: 8, kept: 8 });
    expect(readdirSync(dirname(path))).toEqual(['scores.json']);
  }
});

it('starts again when its lock was broken while it stood still', async () => {
  const path = join(scratch(), 'scores.json');
  let turns = 0;
  const news = await scoreFile(path).update((scores) => {
    if (turns++ === 0) {
      staleLock(path);
      execFileSync(process.execPath, [bundled('test/store/save-score.ts'), path, '9', '9']);
    }
    return addScore(scores);
  });
  expect(news).toEqual({ type: 'place', name: 'bob', place: 2 });
  expect(scoreFile(path).read().tables[0].best).toMatchObject([{ name: 'ada' }, { name: 'bob' }]);
});

it('waits for a rival who took the lock over between its making and its draft', async () => {
  const path = join(scratch(), 'scores.json');
  const theirs = join(`${path}.lock`, 'arcade-draft-rival');
  const rivalSaves = () => {
    fs.renameSync(theirs, path);
    fs.rmdirSync(`${path}.lock`);
  };
  const make = fs.mkdirSync;
  let tries = 0;
  const spy = vi.spyOn(fs, 'mkdirSync').mockImplementation((folder, options) => {
    const turn = folder.endsWith('.lock') ? ++tries : 0;
    if (turn === 2) rivalSaves();
    make(folder, options);
    if (turn === 1) fs.copyFileSync(packageFile('test/store/samples/scores-1.json'), theirs);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  await scoreFile(path).update(addScore);
  if (fs.existsSync(theirs)) rivalSaves();
  const names = scoreFile(path)
    .read()
    .tables.flatMap(({ best }) => best.map(({ name }) => name));
  expect(names).toEqual(expect.arrayContaining(['Zoë', 'bob']));
});

it('breaks a lock from the future, as after the clock is set back', async () => {
  const path = join(scratch(), 'scores.json');
  mkdirSync(`${path}.lock`);
  utimesSync(`${path}.lock`, new Date(2099, 0), new Date(2099, 0));
  expect(await scoreFile(path).update(addScore)).toMatchObject({ place: 1 });
});

it("never takes a user's own file for a lock", async () => {
  const path = join(scratch(), 'yarn');
  writeFileSync(`${path}.lock`, 'mine');
  utimesSync(`${path}.lock`, 1, 1);
  await expect(scoreFile(path).update(addScore)).rejects.toThrow('yarn.lock is in the way');
  expect(readFileSync(`${path}.lock`, 'utf8')).toBe('mine');
});

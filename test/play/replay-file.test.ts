import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { bricks } from '../../src/games/bricks/index.ts';
import { ReplayFile } from '../../src/play/replay-file.ts';
import { enter } from '../../src/play/scores.ts';
import { ReplayStore } from '../../src/replay/store.ts';
import { scoreFile } from '../../src/store/scores.ts';
import { cleanUp, scratch } from '../support/pty.ts';

afterEach(cleanUp);

it("keeps a score's replay until the save that drops the score is on disk", async () => {
  const home = scratch();
  const scores = scoreFile(join(home, 'scores.json'));
  const limits = { recent: 1, bytes: 1000, markedBytes: 1000, referencedBytes: 1000 };
  const replayStore = new ReplayStore(() => join(home, 'replays'), limits);
  const profile = { scores, warn: (error) => expect.unreachable(error.message) };
  const stored = () => replayStore.list().map(({ name }) => name);
  const old = replayStore.nameFor('bricks');
  replayStore.append(old, 'line\n');
  await scores.update((all) => enter(all, { game: 'bricks', mode: 'standard', name: 'ada', score: 1, replay: old }));
  const next = new ReplayFile(profile, replayStore, bricks);
  next.write('line\n');

  const failing = scores.update((all) => {
    all.tables.length = 0;
    next.ended();
    throw new Error('the disk is full');
  });
  await expect(failing).rejects.toThrow('the disk is full');
  expect(readFileSync(scores.path, 'utf8')).toContain(old);
  expect(stored()).toEqual([next.name, old]);

  await scores.update((all) => all.tables.splice(0));
  next.ended();
  expect(stored()).toEqual([next.name]);
});

// What the blocks look costs, beside the last commit that drew in plain half blocks.

import { GAMES } from '../../src/games/index.ts';
import { BIN } from '../support/pty.ts';
import { playLocally } from './baseline.ts';
import { firstFrame, timeUntil } from './feel.ts';
import { atMost, figure, median, size } from './figures.ts';
import { binOf } from './released.ts';

const PLAIN_COMMIT = 'a90ad60';

export async function looks() {
  const bins = [binOf(PLAIN_COMMIT), BIN];
  for (const { rules, ui } of GAMES) {
    const seats = rules.seats.filter(({ id }) => id !== 'ghosts').map(({ id }) => `--${id} ai-normal`);
    const shares = [];
    while (shares.length < size(3, 1)) {
      // At the same time, so that both meet the same machine.
      const [before, now] = await Promise.all(bins.map((bin) => playLocally(bin, `${rules.id} ${seats.join(' ')}`)));
      shares.push((100 * now.cpu) / before.cpu);
    }
    figure(`${ui.title} in blocks, CPU over ${PLAIN_COMMIT}`, median(shares), '%', atMost(125));
  }
  const times = [[], []];
  for (let run = 0; run < size(120, 6); run++)
    times[run % 2].push(await timeUntil([bins[run % 2], 'pong', '--p1', 'ai-easy'], firstFrame));
  figure(`first frame over ${PLAIN_COMMIT}`, (100 * median(times[1])) / median(times[0]), '%', atMost(100));
}

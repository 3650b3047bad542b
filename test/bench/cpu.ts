// The CPU that local play takes at 80x24, on all threads. All run at once, so that they meet the same machine.

import { packageFile } from '../../src/paths.ts';
import { sleep } from '../support/emulator.ts';
import { BIN, Program } from '../support/pty.ts';
import { atMost, figure, lower, median, note } from './figures.ts';
import { cpuPercent, probe } from './usage.ts';

const GAMES = {
  Pong: 'pong --p1 ai-normal --p2 ai-normal --points 99',
  'Brick Breaker': 'bricks --p1 ai-normal',
  'Pac-Man': 'pacman --p1 ai-normal --lives 99',
};

function start(...args) {
  const { env, read } = probe();
  const program = new Program(process.execPath, args, { env });
  const cpuOver = async (ms) => {
    const before = await read(program.child.pid);
    await sleep(ms);
    return cpuPercent(before, await read(program.child.pid));
  };
  return { program, cpuOver };
}

export async function run() {
  const games = Object.values(GAMES).map((words) => start(BIN, ...words.split(' '), '--seed=1'));
  // So cheap a process varies much with whom it happens to wake beside, so there are three.
  const loops = [1, 2, 3].map(() => start(packageFile('test/bench/floor-loop.cjs')));
  await sleep(10_000);
  const shares = await Promise.all([...games, ...loops].map(({ cpuOver }) => cpuOver(40_000)));
  const floor = median(shares.slice(games.length));
  note('A loop that only writes', floor, '%');
  for (const [at, title] of Object.keys(GAMES).entries())
    figure(`CPU for ${title}, over a loop that only writes`, shares[at] / floor, 'times', lower('ratio'));
  for (const { program } of games) program.type('p');
  await sleep(1500);
  const paused = await Promise.all(games.map(({ cpuOver }) => cpuOver(4000)));
  atMost(0.2, 'CPU for a paused game, the measuring included', Math.max(...paused), '%');
}

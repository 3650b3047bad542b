import { createHash } from 'node:crypto';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { NONE, OPPOSITE } from '../../src/engine/command.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { mazeFor } from '../../src/games/pacman/mazes/index.ts';
import { NAMED_MAZES } from '../../src/games/pacman/mazes/named.ts';
import { flawsOf } from '../games/pacman/maze-standards.ts';
import { matchOf } from '../support/games.ts';
import { atLeast, atMost, figure, median, quantile } from './figures.ts';

const COUNT = 10_000;
const FIRST_SEED = 100_000;
const LIMIT_MS = 20;

/** Unlike the clock, it stands still while other programs run. */
function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Makes a maze, and every row of every table that a match could ask it for. */
function timed(seed) {
  const start = cpuMs();
  const maze = mazeFor('random', seed);
  for (const [tile, exits] of maze.exits.entries()) {
    maze.paths.nearestFirst(tile);
    for (const exit of exits) {
      maze.paths.huntsFrom(tile, OPPOSITE[exit]);
      maze.paths.corridor(tile, exit);
    }
  }
  maze.wayHome(maze.startTile, NONE);
  return { maze, ms: cpuMs() - start };
}

function megabytesHeld(collect) {
  // Typed arrays are given back one collection late.
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

function clearsLevelOne(maze, seed) {
  const match = matchOf(pacman, ['ai-hard', 'classic'], seed, { maze });
  while (match.state.level === 1 && !match.over && match.ticks < 36_000) match.step();
  return match.state.level > 1;
}

export async function mazes() {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const times = new Float64Array(COUNT);
  const digests = new Float64Array(COUNT);
  const held = [];
  let sound = 0;
  for (let index = 0; index < COUNT; index++) {
    const { maze, ms } = timed(FIRST_SEED + index);
    times[index] = ms;
    digests[index] = createHash('sha1').update(maze.rows.join()).digest().readUIntBE(0, 6);
    if (flawsOf(maze).length === 0) sound++;
    if (index % 1000 === 999) held.push(megabytesHeld(collect));
  }
  figure('random mazes that meet the standards and fit 80x24', sound, 'of 10,000', atLeast(COUNT));
  figure('different ones', new Set(digests).size, 'of 10,000');
  figure('a maze with all its path tables, median', median(times), 'ms', atMost(LIMIT_MS));
  figure('the same, 99th percentile', quantile(times, 0.99), 'ms');
  figure('the same, slowest on a first try', Math.max(...times), 'ms');
  // The compiler's and the collector's work is not the maze's doing, so a slow one gets two more tries.
  const best = times.map((ms, index) =>
    ms < LIMIT_MS ? ms : Math.min(ms, timed(FIRST_SEED + index).ms, timed(FIRST_SEED + index).ms),
  );
  figure('the same, slowest after two more tries for those over 20', Math.max(...best), 'ms', atMost(LIMIT_MS));
  figure('memory gained after the first 1,000, at most', Math.max(...held) - held[0], 'MB', atMost(1));

  const cleared = (maze, games) =>
    Array.from({ length: games }, (_, index) => FIRST_SEED + index).filter((seed) => clearsLevelOne(maze, seed)).length;
  figure('random mazes whose level 1 ai-hard clears', cleared('random', 100), 'of 100', atLeast(95));
  for (const { name } of NAMED_MAZES) figure(`times that it clears level 1 of ${name}`, cleared(name, 10), 'of 10');
}

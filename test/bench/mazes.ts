import { createHash } from 'node:crypto';
import { NONE, OPPOSITE } from '../../src/engine/command.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { mazeFor } from '../../src/games/pacman/mazes/index.ts';
import { NAMED_MAZES } from '../../src/games/pacman/mazes/named.ts';
import { flawsOf } from '../games/pacman/maze-standards.ts';
import { matchOf } from '../support/games.ts';
import { atLeast, atMost, figure, median, NEVER, quantile, size, written } from './figures.ts';
import { heapMb } from './usage.ts';

const COUNT = size(10_000, 200);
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
  return cpuMs() - start;
}

function clearsLevelOne(maze, seed) {
  const match = matchOf(pacman, ['ai-hard', 'classic'], seed, { maze });
  while (match.state.level === 1 && !match.over && match.ticks < 36_000) match.step();
  return match.state.level > 1;
}

export async function mazes() {
  const digests = new Set();
  let flawed = 0;
  for (let index = 0; index < COUNT; index++) {
    const maze = mazeFor('random', FIRST_SEED + index);
    digests.add(createHash('sha1').update(maze.rows.join()).digest('hex'));
    if (flawsOf(maze).length > 0) flawed++;
  }
  figure('random mazes that miss a standard or do not fit 80x24', flawed, `of ${written(COUNT)}`, NEVER);
  figure('different ones', digests.size, `of ${written(COUNT)}`);

  const clears = (title, maze, games, target = undefined) => {
    const seeds = Array.from({ length: games }, (_, index) => FIRST_SEED + index);
    figure(title, seeds.filter((seed) => clearsLevelOne(maze, seed)).length, `of ${games}`, target);
  };
  clears('random mazes whose level 1 ai-hard clears', 'random', size(100, 2), atLeast(95));
  for (const { name } of NAMED_MAZES) clears(`times that it clears level 1 of ${name}`, name, size(10, 1));
}

export async function mazeTime() {
  const times = new Float64Array(COUNT);
  const held = [];
  for (let index = 0; index < COUNT; index++) {
    times[index] = timed(FIRST_SEED + index);
    if ((index + 1) % (COUNT / 10) === 0) held.push(heapMb());
  }
  figure(`a maze with all its path tables, median of ${written(COUNT)}`, median(times), 'ms', atMost(LIMIT_MS));
  figure('the same, 99th percentile', quantile(times, 0.99), 'ms');
  figure('the same, slowest on a first try', Math.max(...times), 'ms', atMost(LIMIT_MS));
  figure('those over 20 ms on a first try', times.filter((ms) => ms >= LIMIT_MS).length, `of ${written(COUNT)}`);
  // The compiler's and the collector's work is not the maze's doing, so a slow one gets two more tries.
  const best = times.map((ms, index) =>
    ms < LIMIT_MS ? ms : Math.min(ms, timed(FIRST_SEED + index), timed(FIRST_SEED + index)),
  );
  figure('the slowest after two more tries for those', Math.max(...best), 'ms', atMost(LIMIT_MS));
  figure('memory gained after the first tenth, at most', Math.max(...held) - held[0], 'MB', atMost(1));
}

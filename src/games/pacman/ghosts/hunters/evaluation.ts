// How good a position is for Pac-Man, counted in tiles of room. The ghosts want this low.
import { levelRules } from '../../rules/levels.ts';
import { ENERGIZER, NOWHERE, type Tile } from '../../rules/maze.ts';
import { type Distances, FAR } from '../../rules/paths.ts';
import type { ChasePosition } from './position.ts';

export const CAUGHT = -1000;
/** Room beyond this is not counted. */
const MAX_ROOM = 100;
/** For each tile between him and each ghost, and again for the nearest ghost. */
const DISTANCE = { each: 0.6, nearest: 0.5 };
/** For having any food in his room. */
const FOOD = 22;
/** For an energizer; for each tile that a ghost is within `range` of it; and the nearest ghost's share of that. */
const RISK = { base: 15, tile: 5, range: 24, nearest: 0.1 };
/** An energizer in his room gives back this share of the room that he lacks, and counts less with each tile to it. */
const ESCAPE = { share: 0.5, fade: 5 };
const LONGEST_FRIGHT = 360;

/** For each hunter: how many tiles it is from each tile, and how many it is behind him in time. */
const reaches: Distances[] = [];
const lags = new Float64Array(4);

/** What Pac-Man gains by this energizer. One ghost has to drive him to it, so the nearest counts little. */
function risk({ state, hunters }: ChasePosition, energizer: Tile): number {
  const { fright } = levelRules(state.level);
  if (fright === 0) return 0;
  const range = RISK.range * Math.min(1, 0.2 + fright / LONGEST_FRIGHT);
  const distances = state.maze.paths.distancesFrom(energizer);
  let [total, most] = [0, 0];
  for (const { next } of hunters) {
    const nearness = Math.max(0, range - distances[next]);
    total += nearness;
    most = Math.max(most, nearness);
  }
  return RISK.base + RISK.tile * (total - (1 - RISK.nearest) * most);
}

function distance({ state, pacman, hunters, impatience }: ChasePosition): number {
  let [total, least] = [0, FAR];
  for (const hunter of hunters) {
    const tiles = state.maze.paths.reachOf(hunter)[pacman.next];
    total += tiles;
    least = Math.min(least, tiles);
  }
  // In some mazes there are tiles that no hunting ghost can reach, and that must not outweigh a catch.
  return Math.min(-CAUGHT, DISTANCE.each * total + (DISTANCE.nearest + impatience) * least);
}

export function afterEnergizer(position: ChasePosition, energizer: Tile): number {
  return MAX_ROOM + FOOD + distance(position) + risk(position, energizer);
}

/** His room is the tiles that he reaches before any ghost. */
export function evaluate(position: ChasePosition): number {
  const { state, pacman, hunters } = position;
  const { maze, food } = state;
  const [his, nearest] = [maze.paths.distancesFrom(pacman.next), maze.paths.nearestFirst(pacman.next)];
  const count = hunters.length;
  for (let at = 0; at < count; at++) {
    reaches[at] = maze.paths.reachOf(hunters[at]);
    lags[at] = (hunters[at].time - pacman.time) / pacman.pace;
  }
  let [room, farthest, foodValue, energizer] = [0, 0, 0, NOWHERE];
  // Once the ghosts reach a whole ring of tiles round Pac-Man first, they reach all beyond it first too.
  for (let place = 0; place < nearest.length && room < MAX_ROOM && his[nearest[place]] <= farthest + 1; place++) {
    const tile = nearest[place];
    let at = 0;
    while (at < count && reaches[at][tile] + lags[at] > his[tile] + 0.5) at++;
    if (at < count) continue;
    room++;
    farthest = his[tile];
    if (food[tile]) foodValue = FOOD;
    if (energizer === NOWHERE && food[tile] === ENERGIZER) energizer = tile;
  }
  const plain = room + foodValue + distance(position);
  if (energizer === NOWHERE) return plain;
  return (
    plain + Math.max(0, risk(position, energizer) + ESCAPE.share * (MAX_ROOM - room) - ESCAPE.fade * his[energizer])
  );
}

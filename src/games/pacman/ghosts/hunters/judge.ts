// How good a position is for Pac-Man. The ghosts want this low.
import { levelRules } from '../../rules/levels.ts';
import { ENERGIZER, type Tile } from '../../rules/maze.ts';
import type { Distances } from '../../rules/paths.ts';
import type { Position } from './position.ts';

export const P = {
  room: 70,
  pull: 0.5,
  near: 0.5,
  energizer: 15,
  risk: 4,
  range: 24,
  first: 0.1,
  nodes: 4000,
  mix: 0.7,
  fade: 5,
  prior: 0.3,
  rare: 0.08,
};

export const CAUGHT = -1000;

/** For one hunter: how many tiles it is from each, and how many it is behind him in time. */
const reaches: Distances[] = [];
const lags = new Float64Array(4);

/** What he stands to eat if he takes this energizer. One ghost must make him, so the nearest counts for little. */
function risk({ state, hunters, caution }: Position, energizer: Tile): number {
  const { fright } = levelRules(state.level);
  if (fright === 0) return 0;
  const range = P.range * Math.min(1, 0.2 + fright / 360);
  const distances = state.maze.paths.distancesFrom(energizer);
  let [total, most] = [0, 0];
  for (const { next } of hunters) {
    const nearness = Math.max(0, range - distances[next]);
    total += nearness;
    most = Math.max(most, nearness);
  }
  return P.energizer + caution * P.risk * (total - (1 - P.first) * most);
}

function distanceTerm({ state, pacman, hunters }: Position): number {
  let [total, least] = [0, 1000];
  for (const hunter of hunters) {
    const distance = state.maze.paths.reachOf(hunter)[pacman.next];
    total += distance;
    least = Math.min(least, distance);
  }
  return P.pull * total + P.near * least;
}

export function afterEnergizer(position: Position, energizer: Tile): number {
  return P.room + distanceTerm(position) + risk(position, energizer);
}

/** His room is the tiles that he reaches before any ghost. With an energizer among them, he has all the room there is. */
export function judge(position: Position): number {
  const { state, pacman, hunters } = position;
  const { paths } = state.maze;
  const [his, nearest] = [paths.distancesFrom(pacman.next), paths.nearestFirst(pacman.next)];
  const count = hunters.length;
  for (let at = 0; at < count; at++) {
    reaches[at] = paths.reachOf(hunters[at]);
    lags[at] = (hunters[at].time - pacman.time) / pacman.pace;
  }
  let [room, farthest, energizer] = [0, 0, -1];
  // Once a whole ring of tiles round him is theirs, so is all beyond it.
  for (let place = 0; place < nearest.length && room < P.room && his[nearest[place]] <= farthest + 1; place++) {
    const tile = nearest[place];
    let at = 0;
    while (at < count && reaches[at][tile] + lags[at] > his[tile] + 0.5) at++;
    if (at < count) continue;
    room++;
    farthest = his[tile];
    if (energizer < 0 && state.food[tile] === ENERGIZER) energizer = tile;
  }
  if (energizer < 0) return room + distanceTerm(position);
  return (
    room +
    distanceTerm(position) +
    Math.max(0, risk(position, energizer) + (P.room - room) * P.mix - P.fade * his[energizer])
  );
}

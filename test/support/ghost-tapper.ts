// A scripted person as a ghost in the party's hunt, with the delay and the tap rate of the others.
import { cheapest } from '../../src/engine/cheapest.ts';
import { below } from '../../src/engine/random.ts';
import { isUnseen } from '../../src/games/pacman/hunt.ts';
import { REACTION_TICKS, TICKS_PER_TAP } from './person.ts';

/** A ghost goes about so far while its player reacts. */
const REACTION_TILES = 2;

/**
 * Takes a picture of the limited view each tick, and may return a press. It makes for where Pac-Man was last seen, or
 * away from there while it is frightened, and otherwise searches at random.
 */
export function ghostEyes(random, piece) {
  const seen = [];
  let [tick, goal] = [0, undefined];
  return (picture) => {
    seen.push(picture);
    const { maze, pacman, ghosts } = seen.length > REACTION_TICKS ? seen.shift() : seen[0];
    const ghost = ghosts[piece];
    if (!isUnseen(pacman)) goal = pacman.tile;
    else if (goal === undefined || goal === ghost.tile) goal = below(random, maze.tiles.length);
    if (++tick % TICKS_PER_TAP !== 0 || ghost.mode !== 'roaming') return undefined;
    const distances = maze.paths.distancesFrom(goal);
    let { next: tile, heading } = ghost;
    for (let step = 1; step < REACTION_TILES; step++) {
      const exits = maze.onward(tile, heading);
      heading = exits.includes(heading) ? heading : exits[0];
      tile = maze.neighbour(tile, heading);
    }
    const direction = cheapest(
      maze.onward(tile, heading),
      (exit) => (ghost.frightened ? -1 : 1) * distances[maze.neighbour(tile, exit)],
    );
    return { direction, style: 'tap', time: (tick * 1000) / 60, speed: 1 };
  };
}

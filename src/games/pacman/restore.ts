// From a bot's messages back to a state.
import { DIRECTION_NAMES, type Direction, DX, DY } from '../../engine/command.ts';
import type { BotMessages } from '../game.ts';
import { mazeFor } from './mazes/index.ts';
import { FOOD_GLYPHS, type Maze } from './rules/maze.ts';
import { pixelsToNext } from './rules/movement.ts';
import { foodByHalf, HALF_NAMES, type Rush } from './rules/rush.ts';
import { type Actor, clone, createOn, type Ghost, type PacmanState } from './rules/state.ts';

interface SeenActor {
  px: number;
  py: number;
  direction: string;
  credit: number;
}

type AsItIs = 'phase' | 'score' | 'lives' | 'level' | 'frightLeft' | 'fruitLeft' | 'wave' | 'waveTicks' | 'ghostsEaten';

interface Message extends Pick<PacmanState, AsItIs> {
  tick: number;
  pacman: SeenActor & { wanted: string; stall: number };
  ghosts: (SeenActor & Pick<Ghost, 'mode' | 'frightened' | 'reversing' | 'dots'>)[];
  food: string[];
  house: Pick<PacmanState, 'hungryTicks' | 'sharedDots' | 'elroyWaits'>;
  rush: Pick<Rush, 'timeLeft' | 'streak' | 'deaths' | 'refills'> & { cleared: string[] };
}

const directionFrom = (name: string): Direction => Math.max(0, DIRECTION_NAMES.indexOf(name)) as Direction;

function actorFrom(maze: Maze, { px, py, direction, credit }: SeenActor): Actor {
  return { x: px, y: py, tile: maze.tileAt(px >> 3, py >> 3), heading: directionFrom(direction), credit };
}

function ghostFrom(maze: Maze, seen: Message['ghosts'][number]): Ghost {
  const { mode, frightened, reversing, dots } = seen;
  const ghost = { ...actorFrom(maze, seen), mode, frightened, reversing, next: maze.doorTiles[0], dots };
  if (mode !== 'roaming' && mode !== 'eyes') return ghost;
  const { x, y, heading } = ghost;
  const ahead = pixelsToNext(ghost);
  return { ...ghost, next: maze.tileAt((x + ahead * DX[heading]) >> 3, (y + ahead * DY[heading]) >> 3) };
}

function rushFrom(maze: Maze, food: Uint8Array, { firstLevel }: Rush, seen: Message['rush']): Rush {
  const [left, right] = HALF_NAMES.map((half) => seen.cleared.includes(half));
  return { ...seen, firstLevel, foodIn: foodByHalf(maze, food), cleared: [left, right] };
}

export function restore({ hello, message, options, seed }: BotMessages): PacmanState {
  const { tick, pacman, ghosts, food: rows, house, rush, ...rest } = message as Message;
  // A random maze comes from the match's seed, which a bot is not told.
  const maze = mazeFor(options.maze === 'random' ? (hello as { maze: string[] }).maze : options.maze, seed);
  const fresh = createOn(maze, seed, options);
  const food = fresh.food.map((_, tile) =>
    Math.max(0, FOOD_GLYPHS.indexOf(rows[maze.tiles[tile].y][maze.tiles[tile].x])),
  );
  // The copy has only a state's fields, in the shape that keeps stepping fast.
  return clone({
    ...fresh,
    ...rest,
    hungryTicks: house.hungryTicks,
    sharedDots: house.sharedDots,
    elroyWaits: house.elroyWaits,
    ticks: tick,
    pacman: { ...actorFrom(maze, pacman), wanted: directionFrom(pacman.wanted), stall: pacman.stall },
    ghosts: ghosts.map((ghost) => ghostFrom(maze, ghost)),
    food,
    foodLeft: food.reduce((count, left) => count + Math.sign(left), 0),
    rush: fresh.rush && rushFrom(maze, food, fresh.rush, rush),
  });
}

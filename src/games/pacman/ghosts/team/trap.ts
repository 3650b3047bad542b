import { cheapest } from '../../../../engine/cheapest.ts';
import type { Tile } from '../../rules/maze.ts';
import type { PacmanState } from '../../rules/state.ts';
import { ENERGIZER_RANGE, freeHunters, nearestEnergizer, type Situation } from './orders.ts';

interface Trap {
  /** Its tiles, the junctions that bound it included. */
  inside: Tile[];
  /** For each ghost in it, where it is still to go before it goes at him. */
  routes: Map<number, Tile[]>;
}

function copyTrap({ inside, routes }: Trap): Trap {
  return { inside, routes: new Map([...routes].map(([index, route]) => [index, [...route]])) };
}

function endOf(way: readonly Tile[]): Tile {
  return way[way.length - 1];
}

/** Whether a ghost gets to the end of a way before he does. */
function canClose({ maze, ghosts }: PacmanState, index: number, way: readonly Tile[]): boolean {
  return maze.paths.reachOf(ghosts[index])[endOf(way)] < way.length;
}

function setTrap(state: PacmanState, hunters: readonly number[]): Trap | undefined {
  const { maze, pacman, ghosts } = state;
  if (hunters.length < maze.exits[pacman.tile].length) return undefined;
  if ((nearestEnergizer(state)?.distance ?? Infinity) <= ENERGIZER_RANGE) return undefined;
  const ways = maze.exits[pacman.tile].map((exit) => maze.paths.corridor(pacman.tile, exit));
  if (!ways.every((way) => hunters.some((index) => canClose(state, index, way)))) return undefined;
  const routes = new Map<number, Tile[]>();
  for (let open = ways; open.length > 0; ) {
    const options = hunters
      .filter((index) => !routes.has(index))
      .map((index) => ({
        index,
        ways: open.filter((way) => canClose(state, index, way)),
      }))
      .filter((option) => option.ways.length > 0);
    if (options.length < open.length) return undefined;
    const { index, ways: own } = cheapest(options, (option) => option.ways.length);
    const way = cheapest(own, (one) => maze.paths.reachOf(ghosts[index])[endOf(one)]);
    routes.set(index, [endOf(way), pacman.tile]);
    open = open.filter((other) => other !== way);
  }
  return { inside: [pacman.tile, ...ways.flat()], routes };
}

function isSprung(
  { phase, pacman, ghosts }: PacmanState,
  { inside, routes }: Trap,
  hunters: readonly number[],
): boolean {
  const broken = [...routes.keys()].some((index) => !hunters.includes(index) || ghosts[index].reversing);
  return phase !== 'play' || broken || !inside.includes(pacman.tile);
}

/** Every way out of his corridor gets its own ghost, and they close in together. */
export function trap(set?: Trap): Situation {
  return {
    copy: () => trap(set && copyTrap(set)),
    direct: (state, orders) => {
      const hunters = freeHunters(state, orders);
      if (set && isSprung(state, set, hunters)) set = undefined;
      set ??= setTrap(
        state,
        hunters.filter((index) => !state.ghosts[index].reversing),
      );
      if (!set) return;
      for (const [index, route] of set.routes) {
        if (route[0] === state.ghosts[index].next) route.shift();
        orders[index] = { label: 'trap', goal: route[0] ?? state.pacman.tile };
      }
    },
  };
}

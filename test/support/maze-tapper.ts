// A scripted person at Pac-Man on a plain terminal, with the delay, the error and the tap rate of the one at Pong.

import { NONE } from '../../src/engine/command.ts';
import { between } from '../../src/engine/random.ts';
import { pacman as game } from '../../src/games/pacman/index.ts';
import { levelRules } from '../../src/games/pacman/rules/levels.ts';
import { NOWHERE } from '../../src/games/pacman/rules/maze.ts';
import { moveGhost, movePacman } from '../../src/games/pacman/rules/movement.ts';
import { clone, isDangerous, isEdible } from '../../src/games/pacman/rules/state.ts';
import { ERROR, REACTION_TICKS, TICKS_PER_TAP } from './person.ts';

/** Ghosts farther off than this go unnoticed. */
const NOTICE_TILES = 10;
const CHASE_TILES = 8;
/** A frightened ghost counts as a danger again this long before it is one. */
const WARY_TICKS = 45;

/** The present, as guessed from an old picture: he has gone where he was steered, and the ghosts straight on. */
function guess(seen, commands) {
  const now = clone(seen, 0);
  const { maze, pacman, ghosts, food } = now;
  const level = levelRules(now.level);
  for (const command of commands) {
    pacman.wanted = command || pacman.wanted;
    movePacman(maze, pacman, now.frightLeft > 0 ? level.pacmanInFright : level.pacman);
    if (food[pacman.tile]) pacman.stall = 1;
    food[pacman.tile] = 0;
    if (maze.fruitTiles.includes(pacman.tile)) now.fruitLeft = 0;
    for (const [index, ghost] of ghosts.entries()) moveGhost(maze, ghost, index, NONE, level, 0);
  }
  return now;
}

/** The shortest ways to the tiles that he seems to reach before any ghost, nearest first. */
function safeWays({ maze, pacman, ghosts, frightLeft }, random, notice) {
  const threats = ghosts
    .filter((ghost) => isDangerous(ghost) || (isEdible(ghost) && frightLeft < WARY_TICKS))
    .map((ghost) => ({ from: maze.paths.distancesFrom(ghost.tile), scale: 1 + between(random, -ERROR, ERROR) }))
    .filter(({ from }) => from[pacman.tile] <= notice);
  const ways = new Map([[pacman.tile, []]]);
  for (const [tile, way] of ways) {
    for (const exit of maze.exits[tile]) {
      const next = maze.neighbour(tile, exit);
      if (!ways.has(next) && threats.every(({ from, scale }) => from[next] * scale > way.length + 1))
        ways.set(next, [...way, exit]);
    }
  }
  return [...ways].slice(1);
}

/** To a frightened ghost nearby, the fruit or a dot, in that order; or else as far as he can get. */
function route(now, random, notice) {
  const { maze, ghosts, food, fruitLeft } = now;
  const ways = safeWays(now, random, notice);
  const wishes = [
    ([tile, way]) => way.length <= CHASE_TILES && ghosts.some((ghost) => isEdible(ghost) && ghost.tile === tile),
    ([tile]) => fruitLeft > 0 && maze.fruitTiles.includes(tile),
    ([tile]) => food[tile],
  ];
  return (wishes.map((wish) => ways.find(wish)).find(Boolean) ?? ways.at(-1))?.[1] ?? [];
}

/** The route's first turn, unless pressing it now would take him into an earlier opening. */
function keyFor({ maze, pacman: { tile, heading } }, way) {
  const turn = way.find((step) => step !== heading) ?? heading;
  for (let at = tile, step = 0; way[step] === heading; at = maze.neighbour(at, heading), step++)
    if (maze.neighbour(at, turn) !== NOWHERE) return heading;
  return turn;
}

/**
 * Sees the screen 250 ms late and to the nearest tile, misjudges how far each ghost is by up to a tenth, and taps
 * through the real steering. Counts the taps that the screen does not show yet, as a person does.
 */
export const mazeTapper = {
  name: 'tapper',
  summary: "A person's delay, error and tap rate",
  create(random, _seat, notice = NOTICE_TILES) {
    const steering = game.controllers[0].createSteering(random);
    let past = [];
    let tick = 0;
    let lastTap = -TICKS_PER_TAP;
    return {
      decide(state) {
        // An interlude lasts longer than the delay, so the screen has caught up by its end.
        if (state.phase !== 'play') past = [];
        const seen = clone(state, 0);
        if (++tick - lastTap >= TICKS_PER_TAP && tick % 2 === 0) {
          const commands = past.map(({ command }) => command);
          const now = guess(past[0]?.seen ?? seen, commands);
          const direction = keyFor(now, route(now, random, notice));
          if (direction !== (commands.at(-1) ?? NONE)) {
            steering.press({ direction, style: 'tap', time: (tick * 1000) / 60, speed: 1 });
            lastTap = tick;
          }
        }
        const command = steering.decide(state);
        past.push({ seen, command });
        if (past.length > REACTION_TICKS) past.shift();
        return command;
      },
    };
  },
};

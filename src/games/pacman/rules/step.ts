import { type Command, directionOf } from '../../../engine/command.ts';
import type { Point } from '../../../engine/geometry.ts';
import { below } from '../../../engine/random.ts';
import type { GameEvent, Input } from '../../../engine/rules.ts';
import { countDot, openHouse } from './house.ts';
import { LAST_LEVEL, type Level, levelRules } from './levels.ts';
import { DOT, FRUIT_PLACE } from './maze.ts';
import { moveGhost, movePacman } from './movement.ts';
import { BLINKY, elroyStage, type Ghost, isEaten, type PacmanState, resetActors } from './state.ts';

const EXTRA_LIFE_SCORE = 10_000;
/** Fruit comes when these shares of the food are eaten: in the arcade, 70 and 170 of 244. */
const FRUIT_SHARES = [70 / 244, 170 / 244];

type Events = GameEvent[] | undefined;

function report(events: Events, type: string, { x, y }: Point, value = 0): void {
  events?.push({ type, x, y, value });
}

export function step(state: PacmanState, { commands }: Input, events?: GameEvent[]): void {
  if (state.phase === 'over') return;
  state.ticks++;
  if (state.phase === 'play' || state.phase === 'ready' || state.phase === 'ghost-eaten') play(state, commands, events);
  else if (state.phase === 'start') {
    state.phase = 'ready';
    report(events, 'intro', state.pacman);
  } else if (state.lives === 0 || (state.phase === 'cleared' && state.level === LAST_LEVEL)) {
    state.phase = 'over';
    report(events, 'game-over', state.pacman);
  } else if (state.phase === 'dying') resetActors(state, true);
  else {
    state.level++;
    state.food.set(state.maze.food);
    state.foodLeft = state.maze.foodCount;
    resetActors(state, false);
  }
}

function play(state: PacmanState, commands: readonly Command[], events: Events): void {
  const { maze, pacman, ghosts } = state;
  const level = levelRules(state.level);
  const from = pacman.tile;
  state.phase = 'play';
  pacman.wanted = directionOf(commands[0], 0) || pacman.wanted;
  movePacman(maze, pacman, state.frightLeft > 0 ? level.pacmanInFright : level.pacman);

  runClocks(state, level);
  if (state.food[pacman.tile]) eatFood(state, level, events);
  if (state.fruitLeft > 0 && maze.fruitTiles.includes(pacman.tile)) {
    state.fruitLeft = 0;
    award(state, 'fruit', FRUIT_PLACE, level.fruit, events);
  }
  if (state.foodLeft === 0) {
    state.phase = 'cleared';
    report(events, 'cleared', pacman);
    return;
  }

  openHouse(state, level);
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    const ghostFrom = ghost.tile;
    moveGhost(maze, ghost, index, directionOf(commands[1], index), level, index === BLINKY ? elroyStage(state) : 0);
    // Unlike in the arcade, swapping tiles counts too.
    if (ghost.tile === pacman.tile || (ghost.tile === from && ghostFrom === pacman.tile)) meet(state, ghost, events);
  }
}

function runClocks(state: PacmanState, level: Level): void {
  if (state.fruitLeft > 0) state.fruitLeft--;
  if (state.frightLeft > 0) {
    if (--state.frightLeft === 0) for (const ghost of state.ghosts) ghost.frightened = false;
  } else if (++state.waveTicks === level.waves[state.wave]) {
    state.wave++;
    for (const ghost of state.ghosts) ghost.reversing = !isEaten(ghost);
  }
}

function award(state: PacmanState, type: string, place: Point, points: number, events: Events): void {
  report(events, type, place, points);
  if (state.score < EXTRA_LIFE_SCORE && state.score + points >= EXTRA_LIFE_SCORE) {
    state.lives++;
    report(events, 'extra-life', place);
  }
  state.score += points;
}

function isFruitDue({ maze: { foodCount }, foodLeft }: PacmanState): boolean {
  return FRUIT_SHARES.some((share) => Math.round(share * foodCount) === foodCount - foodLeft);
}

function eatFood(state: PacmanState, level: Level, events: Events): void {
  const { pacman } = state;
  const isDot = state.food[pacman.tile] === DOT;
  state.food[pacman.tile] = 0;
  state.foodLeft--;
  pacman.stall = isDot ? 1 : 3;
  countDot(state);
  if (isFruitDue(state)) state.fruitLeft = 540 + below(state.random, 61);
  award(state, isDot ? 'dot' : 'energizer', pacman, isDot ? 10 : 50, events);
  if (isDot) return;
  state.frightLeft = level.fright;
  state.ghostsEaten = 0;
  for (const ghost of state.ghosts) {
    ghost.reversing = !isEaten(ghost);
    ghost.frightened = ghost.reversing && level.fright > 0;
  }
}

function meet(state: PacmanState, ghost: Ghost, events: Events): void {
  if (isEaten(ghost) || state.phase === 'dying') return;
  if (ghost.frightened) {
    ghost.mode = ghost.mode === 'roaming' ? 'eyes' : 'entering';
    ghost.frightened = ghost.reversing = false;
    state.phase = 'ghost-eaten';
    award(state, 'ghost', state.pacman, 200 << state.ghostsEaten++, events);
  } else {
    state.phase = 'dying';
    state.lives--;
    report(events, 'death', state.pacman);
  }
}

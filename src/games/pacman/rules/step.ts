import { type Command, directionOf } from '../../../engine/command.ts';
import type { Point } from '../../../engine/geometry.ts';
import { below } from '../../../engine/random.ts';
import type { GameEvent, Input } from '../../../engine/rules.ts';
import { type Events, report } from './events.ts';
import { countDot, openHouse } from './house.ts';
import { LAST_LEVEL, type Level, levelRules } from './levels.ts';
import { DOT, FRUIT_PLACE } from './maze.ts';
import { moveGhost, movePacman } from './movement.ts';
import { DOT_POINTS, dotPoints, medalFor } from './rush.ts';
import { countBite, finish, keepFruit, payForDeath, refill, runRushClock } from './rush-step.ts';
import { BLINKY, elroyStage, type Ghost, isEaten, isPlaying, type PacmanState, resetActors } from './state.ts';

const EXTRA_LIFE_SCORE = 10_000;
/** Fruit comes when these shares of the food are eaten: in the arcade, 70 and 170 of 244. */
const FRUIT_SHARES = [70 / 244, 170 / 244];

export function step(state: PacmanState, { commands }: Input, events?: GameEvent[]): void {
  if (state.phase === 'over') return;
  state.ticks++;
  if (isPlaying(state)) play(state, commands, events);
  else if (state.phase === 'start') {
    state.phase = 'ready';
    report(events, 'intro', state.pacman);
  } else if (state.rush?.timeLeft === 0) finish(state, events);
  else if (state.lives === 0 || (state.phase === 'cleared' && state.level === LAST_LEVEL)) {
    state.phase = 'over';
    report(events, 'game-over', state.pacman);
  } else if (state.phase === 'dying') {
    resetActors(state, true);
    if (state.rush) keepFruit(state, state.rush);
  } else {
    state.level++;
    state.food.set(state.maze.food);
    state.foodLeft = state.maze.foodCount;
    resetActors(state, false);
  }
}

function play(state: PacmanState, commands: readonly Command[], events: Events): void {
  const { maze, pacman, ghosts, rush } = state;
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
    if (rush) refill(state, rush, events);
  }
  if (state.foodLeft === 0 && !rush) {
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
  if (rush) runRushClock(state, rush, events);
}

function runClocks(state: PacmanState, level: Level): void {
  if (state.fruitLeft > 0) state.fruitLeft--;
  if (state.frightLeft > 0) {
    if (--state.frightLeft === 0) for (const ghost of state.ghosts) ghost.frightened = false;
  } else if (++state.waveTicks >= level.waves[state.wave]) {
    // In a rush a new level can bring a swap forward to a time that has already passed.
    state.wave++;
    for (const ghost of state.ghosts) ghost.reversing = !isEaten(ghost);
  }
}

function award(state: PacmanState, type: string, place: Point, points: number, events: Events): void {
  report(events, type, place, points);
  if (state.rush) {
    const medal = medalFor(state.score + points);
    if (medal && state.score < medal.score) report(events, 'medal', place, medal.score);
  } else if (state.score < EXTRA_LIFE_SCORE && state.score + points >= EXTRA_LIFE_SCORE) {
    state.lives++;
    report(events, 'extra-life', place);
  }
  state.score += points;
}

function isFruitDue({ maze: { foodCount }, foodLeft }: PacmanState): boolean {
  return FRUIT_SHARES.some((share) => Math.round(share * foodCount) === foodCount - foodLeft);
}

function eatFood(state: PacmanState, level: Level, events: Events): void {
  const { pacman, rush } = state;
  const isDot = state.food[pacman.tile] === DOT;
  state.food[pacman.tile] = 0;
  state.foodLeft--;
  pacman.stall = isDot ? 1 : 3;
  countDot(state);
  if (isDot) award(state, 'dot', pacman, rush ? dotPoints(rush) : DOT_POINTS, events);
  else award(state, 'energizer', pacman, 50, events);
  if (rush) countBite(state, rush, isDot, events);
  else if (isFruitDue(state)) state.fruitLeft = 540 + below(state.random, 61);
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
    if (state.rush) payForDeath(state.rush);
    else state.lives--;
    report(events, 'death', state.pacman);
  }
}

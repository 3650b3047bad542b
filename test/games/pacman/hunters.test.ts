import { expect, it } from 'vitest';
import { energizerOf, kindsOf, OpponentModel } from '../../../src/games/pacman/ghosts/hunters/opponent-model.ts';
import { pacman } from '../../../src/games/pacman/index.ts';
import { isDangerous } from '../../../src/games/pacman/rules/state.ts';
import { matchOf, playMany } from '../../support/games.ts';

const mean = (results) => results.reduce((sum, { score }) => sum + score, 0) / results.length;

it('allows ai-normal far less than the classic ghosts do, and lets no game stand still', () => {
  const hunted = playMany(pacman, ['ai-normal', 'hunters'], 4, { maxTicks: 10_000 });
  expect(hunted.map(({ over }) => over)).toEqual(Array(4).fill(true));
  expect(mean(hunted)).toBeLessThan(0.6 * mean(playMany(pacman, ['ai-normal', 'classic'], 40)));
});

it('calls a trap before it catches him', () => {
  const match = matchOf(pacman, ['ai-greedy', 'hunters'], 1);
  const [calls, deaths] = [[], []];
  while (!match.over) {
    match.step();
    if (match.state.phase === 'dying') deaths.push(match.ticks);
    if (match.controllers[1].explain(match.state).some(({ label }) => label === 'trap')) calls.push(match.ticks);
  }
  expect(deaths.filter((tick) => calls.some((call) => call < tick && call > tick - 60)).length).toBeGreaterThan(0);
});

it('learns that a player never turns back, and not that he never goes on', () => {
  const habits = new OpponentModel();
  const match = matchOf(pacman, ['ai-random', 'random'], 1, { lives: 9 });
  const verdicts = { back: [], on: [] };
  for (; match.ticks < 4000; match.step()) {
    const { state } = match;
    const { tile, heading } = state.pacman;
    const exits = state.maze.exits[tile];
    const kinds = [];
    habits.watch(state);
    kindsOf(state, energizerOf(state), state.ghosts.filter(isDangerous), tile, heading, kinds);
    if (match.ticks < 3000 || exits.length > 2) continue;
    for (const kind of kinds) verdicts[kind & 1 ? 'back' : 'on'].push({ score: Number(habits.isUnlikely(kind)) });
  }
  expect([mean(verdicts.back) > 0.7, mean(verdicts.on) < 0.05]).toEqual([true, true]);
});

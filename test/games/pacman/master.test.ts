import { describe, expect, it } from 'vitest';
import { SITUATIONS, Team } from '../../../src/games/pacman/ghosts/team/team.ts';
import { pacman } from '../../../src/games/pacman/index.ts';
import { clone } from '../../../src/games/pacman/rules/state.ts';
import { matchOf } from '../../support/games.ts';

const labelOf = (match) => match.controllers[0].explain(match.state)[0].label;
/** What ai-hard calls its plans. */
const isFallback = (match) => ['plan', 'cornered'].includes(labelOf(match));

/** Plays to the end of the level, and gives its events and the labels that he showed. */
function playLevel(match) {
  const [events, labels] = [[], new Set()];
  const limit = match.ticks + 20_000;
  do {
    match.step(events);
    labels.add(labelOf(match));
  } while (match.state.phase !== 'cleared' && !match.over && match.ticks < limit);
  const count = (type) => events.filter((event) => event.type === type).length;
  return { cleared: count('cleared'), deaths: count('death'), fruit: count('fruit'), ghosts: count('ghost'), labels };
}

describe('ai-master', () => {
  it('takes every point of a level', () => {
    const match = matchOf(pacman, ['ai-master', 'classic'], 1, { level: 2 });
    const { labels, ...counts } = playLevel(match);
    expect(counts).toEqual({ cleared: 1, deaths: 0, fruit: 2, ghosts: 16 });
    expect([...labels]).toEqual(expect.arrayContaining(['gather', 'chase', 'fruit', 'clear']));
  });

  it('predicts the team too, in a maze that he has never seen', () => {
    const match = matchOf(pacman, ['ai-master', 'team'], 1, { level: 21, maze: 'random' });
    expect(playLevel(match)).toMatchObject({ cleared: 1, deaths: 0, fruit: 2 });
  });

  it('repeats a perfect level, and leaves its route when the ghosts change', () => {
    const match = matchOf(pacman, ['ai-master', 'classic'], 1, { level: 21 });
    // He was not yet sure of the ghosts when the first began, so the second is the one that he remembers.
    const levels = [21, 22, 23].map(() => playLevel(match));
    for (const level of levels) expect(level).toMatchObject({ cleared: 1, deaths: 0, fruit: 2 });
    expect(levels.map(({ labels }) => labels.has('repeat'))).toEqual([false, false, true]);
    match.run(match.ticks + 300);
    match.controllers[1] = matchOf(pacman, ['ai-master', 'random']).controllers[1];
    match.run(match.ticks + 120);
    expect(isFallback(match)).toBe(true);
  });

  it('plays exactly as ai-hard against ghosts that fit no model', () => {
    const [master, hard] = ['ai-master', 'ai-hard'].map((name) => matchOf(pacman, [name, 'random']));
    for (const match of [master, hard]) match.run(1000);
    expect(master.state).toEqual(hard.state);
  });

  it('comes to trust a model when he takes over in the middle of a rush', () => {
    const match = matchOf(pacman, ['ai-normal', 'classic'], 2, { mode: 'rush' });
    match.run(777);
    match.controllers[0] = matchOf(pacman, ['ai-master']).controllers[0];
    match.step();
    expect(isFallback(match)).toBe(true);
    const { deaths } = match.state.rush;
    match.run(3500);
    expect([isFallback(match), match.state.rush.deaths]).toEqual([false, deaths]);
    expect(match.state.rush.refills).toBeGreaterThan(0);
  });

  it("shows a path, and plays the same when watched and without the match's random stream", () => {
    const [match, blind] = [0, 1].map(() => matchOf(pacman, ['ai-master', 'classic'], 3, { level: 21 }));
    const [master] = blind.controllers;
    blind.controllers[0] = {
      decide: (state) => {
        master.explain(state);
        return master.decide({ ...state, random: { bits: state.ticks } });
      },
    };
    for (const one of [match, blind]) one.run(600);
    expect(blind.state).toEqual(match.state);
    expect(master.explain(blind.state)[0].path.length).toBeGreaterThan(10);
  });
});

it('copies the team with its memory, and the copy leaves the original alone', () => {
  for (const seed of [1, 2, 3]) {
    const [match, untouched] = [0, 1].map(() => matchOf(pacman, ['ai-normal', 'team'], seed));
    const team = new Team(SITUATIONS);
    match.controllers[1] = team;
    while (!match.over) {
      const [copy, state, log] = [team.copy(), clone(match.state), []];
      // Another copy runs ahead into a future that never comes.
      const [stray, elsewhere] = [team.copy(), clone(match.state)];
      for (let tick = 0; tick < 60; tick++) pacman.rules.step(elsewhere, { commands: [0, stray.decide(elsewhere)] });
      match.listen(({ commands }) => log.push([...commands]));
      match.run(match.ticks + 20);
      for (const [his] of log) pacman.rules.step(state, { commands: [his, copy.decide(state)] });
      expect(state.ghosts).toEqual(match.state.ghosts);
    }
    untouched.run(1e6);
    expect(match.state).toEqual(untouched.state);
  }
});

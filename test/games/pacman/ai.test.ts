import { describe, expect, it } from 'vitest';
import { DIRECTION_NAMES, directionOf } from '../../../src/engine/command.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { SITUATIONS, Team } from '../../../src/games/pacman/ghosts/team/team.ts';
import { pacman } from '../../../src/games/pacman/index.ts';
import { builtInStrategy } from '../../../src/games/players.ts';
import { matchOf, picture, playMany } from '../../support/games.ts';
import { meanOf } from '../../support/numbers.ts';
import { placeGhost, placePacman, position } from './position.ts';

function setUp(him, ghosts, { energizers = false, ...rest } = {}) {
  const state = position(rest);
  if (!energizers) for (const tile of state.maze.energizers) state.food[tile] = 0;
  placePacman(state, ...him);
  for (const [index, ghost] of ghosts.entries()) placeGhost(state, index, ...ghost);
  return state;
}

/** For each ghost: its role or situation, its target, and the way it goes. */
function orders(state, team = new Team(SITUATIONS)) {
  const command = team.decide(state);
  return team
    .explain(state)
    .map(
      ({ piece, label, target }) =>
        `${label} ${target ? `${target.x},${target.y}` : 'away'} ${DIRECTION_NAMES[directionOf(command, piece)]}`,
    );
}

describe('team roles', () => {
  const rolesOnly = (state) => orders(state, new Team([]));

  it('chase: the nearest goes straight at him', () => {
    expect(rolesOnly(setUp([[6, 1], 'left'], [[[6, 5], 'left']]))[0]).toBe('chase 6,1 up');
  });

  it('ahead: aims 3 tiles on, stops at a junction, and turns on him once there', () => {
    const second = (him, ghost) => rolesOnly(setUp(him, [[[him[0][0] - 1, 29], 'right'], ghost]))[1];
    expect(second([[5, 29], 'right'], [[12, 29], 'left'])).toBe('ahead 8,29 left');
    expect(second([[10, 29], 'right'], [[15, 29], 'left'])).toBe('ahead 12,29 left');
    expect(second([[10, 29], 'right'], [[12, 29], 'left'])).toBe('ahead 10,29 left');
  });

  it('surround1 and surround2: fence him in, or close in from afar', () => {
    const near = [
      [[10, 5], 'right'],
      [[9, 5], 'right'],
    ];
    const roles = rolesOnly(setUp([[12, 5], 'right'], [...near, [[6, 5], 'up'], [[21, 5], 'up']]));
    expect(roles.slice(2)).toEqual(['surround1 7,5 right', 'surround2 21,4 up']);
    expect(rolesOnly(setUp([[12, 5], 'right'], [...near, [[6, 20], 'left'], [[21, 23], 'up']])).slice(2)).toEqual([
      'surround1 12,5 up',
      'surround2 12,5 up',
    ]);
  });

  it('surround2 leaves to surround1 what that one reaches first', () => {
    // The same ghost in the same place, without and with a partner to its left.
    const last = (partner) =>
      rolesOnly(
        setUp(
          [[12, 5], 'right'],
          [
            [[10, 5], 'right'],
            [[9, 5], 'right'],
            [[6, 5], 'up', partner],
            [[21, 5], 'up'],
          ],
        ),
      )[3];
    expect([last({ frightened: true }), last({})]).toEqual(['surround1 20,5 left', 'surround2 21,4 up']);
  });
});

describe('team situations', () => {
  it('flee: a frightened ghost goes away from him', () => {
    expect(orders(setUp([[6, 1], 'left'], [[[6, 5], 'left', { frightened: true }]]))[0]).toBe('flee away left');
  });

  it('bait: near an energizer, one presses and the rest keep off', () => {
    const state = setUp(
      [[1, 5], 'up'],
      [
        [[6, 5], 'left'],
        [[6, 8], 'up'],
      ],
      { energizers: true },
    );
    expect(orders(state).slice(0, 2)).toEqual(['bait 1,5 left', 'bait away up']);
  });

  it('intercept: a ghost takes a junction on his way to an energizer, and holds to it', () => {
    const state = setUp(
      [[12, 5], 'left'],
      [
        [[6, 1], 'right'],
        [[6, 8], 'up'],
      ],
      { energizers: true },
    );
    const team = new Team(SITUATIONS);
    expect(orders(state, team)[1]).toBe('intercept 6,5 up');
    placePacman(state, [11, 5], 'right');
    expect(orders(state, team)[1]).toBe('intercept 6,5 up');
  });

  describe('trap', () => {
    const trapped = () =>
      setUp(
        [[4, 29], 'right'],
        [
          [[15, 29], 'left'],
          [[3, 23], 'down'],
        ],
      );

    it('sends each ghost to its junction, then to where he was, then at him', () => {
      const [state, team] = [trapped(), new Team(SITUATIONS)];
      expect(orders(state, team).slice(0, 2)).toEqual(['trap 12,29 left', 'trap 3,26 down']);
      placePacman(state, [2, 29], 'left');
      placeGhost(state, 0, [12, 29], 'left');
      expect(orders(state, team)[0]).toBe('trap 4,29 left');
      placeGhost(state, 0, [4, 29], 'left');
      expect(orders(state, team)[0]).toBe('trap 2,29 none');
    });

    it.each([
      ['an escape', (state) => placePacman(state, [12, 27], 'up')],
      ['a reversal', (state) => placeGhost(state, 0, [14, 29], 'left', { reversing: true })],
    ])('ends with %s', (_, happen) => {
      const [state, team] = [trapped(), new Team(SITUATIONS)];
      orders(state, team);
      happen(state);
      expect(orders(state, team).join()).not.toContain('trap');
    });
  });

  it('are all seen in real games, and shown by name; watching changes nothing', () => {
    const seen = new Set();
    for (const seed of [1, 2, 3]) {
      const [match, unwatched] = [0, 1].map(() => matchOf(pacman, ['ai-normal', 'team'], seed));
      while (!match.over) {
        match.step();
        const intents = match.controllers.map((controller) => controller.explain(match.state));
        const fresh = intents[1].find(
          ({ piece, label }) => match.state.ghosts[piece].mode === 'roaming' && !seen.has(label),
        );
        if (fresh) expect(picture(pacman, match.state, { intents }).rows().join('\n')).toContain(` ${fresh.label}`);
        if (fresh) seen.add(fresh.label);
      }
      unwatched.run(1e6);
      expect(unwatched.state).toEqual(match.state);
    }
    expect([...seen].sort()).toEqual(['ahead', 'bait', 'chase', 'flee', 'intercept', 'surround1', 'surround2', 'trap']);
  });
});

describe("Pac-Man's players", () => {
  const move = (name, state) =>
    DIRECTION_NAMES[builtInStrategy(pacman, 0, name).create(createRandom(1), 0).decide(state)];
  const withOnly = (state, x, y) => ({
    ...state,
    food: state.food.map((_, tile) => Number(tile === state.maze.tileAt(x, y))),
  });

  it('ai-greedy goes for the nearest dot, and ai-easy only if no ghost is that way', () => {
    const state = withOnly(setUp([[4, 29], 'right'], [[[9, 29], 'left']]), 6, 29);
    expect(['ai-greedy', 'ai-easy', 'ai-avoid'].map((name) => move(name, state))).toEqual(['right', 'left', 'left']);
  });

  it('ai-normal hovers by an energizer until a ghost is near, and then hunts', () => {
    const far = [[21, 29], 'left'];
    const waiting = (ghost) => setUp([[1, 4], 'up'], [ghost, far, far, far], { energizers: true });
    expect([move('ai-normal', waiting(far)), move('ai-normal', waiting([[2, 5], 'left']))]).toEqual(['down', 'up']);
    expect(move('ai-normal', withOnly(setUp([[4, 29], 'right'], [[[1, 27], 'up', { frightened: true }]]), 5, 29))).toBe(
      'left',
    );
  });

  it("ai-hard clears levels without dying, and without the match's random stream", () => {
    const [match, blind] = [0, 1].map(() => matchOf(pacman, ['ai-hard', 'classic']));
    const [hard] = blind.controllers;
    blind.controllers[0] = { decide: (state) => hard.decide({ ...state, random: { bits: 0 } }) };
    for (const one of [match, blind]) one.run(9000);
    expect(blind.state).toEqual(match.state);
    expect([match.state.level >= 3, match.state.lives]).toEqual([true, 4]);
  });
});

it('has the team take at least 25% off what classic ghosts allow, over 200 different games', () => {
  const [team, classic] = ['team', 'classic'].map((ghosts) => playMany(pacman, ['ai-normal', ghosts], 200));
  const mean = (results) => meanOf(results.map(({ score }) => score)).mean;
  expect([...team, ...classic].every(({ over }) => over)).toBe(true);
  expect(new Set(team.map(({ score, ticks }) => `${score} ${ticks}`)).size).toBeGreaterThan(195);
  expect(mean(team)).toBeLessThan(0.75 * mean(classic));
  expect(mean(playMany(pacman, ['ai-normal', 'random'], 20))).toBeGreaterThan(mean(classic));
});

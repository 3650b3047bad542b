import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { hunt, isUnseen } from '../../src/games/pacman/hunt.ts';
import { Replay } from '../../src/replay/replay.ts';
import { heatsOf, ROUNDS } from '../../src/rooms/party/rounds.ts';
import { farGhostTurns } from '../support/far-player.ts';
import { COLOR, PIXELS, PLAIN } from '../support/games.ts';
import { memoryServer } from '../support/memory-server.ts';
import { huntTurn, script } from '../support/party.ts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(Math, 'random').mockReturnValue(0.25);
});
afterEach(() => vi.useRealTimers() && vi.restoreAllMocks());

const wait = (seconds) => vi.advanceTimersByTime(1000 * seconds);
const NAMES = ['ann', 'bob', 'cy', 'dee', 'eve', 'fay'];

function begin(count, command = 'party', terminal = {}) {
  const server = memoryServer();
  const people = NAMES.slice(0, count).map((name) => server.connect(name, command, terminal));
  for (const person of people) person.press('enter');
  const [room] = server.router.rooms.all;
  return { ...server, people, room, party: room.party };
}

function waitUntil(isDone, most = 900) {
  for (let tenths = 0; !isDone(); tenths++) {
    if (tenths > 10 * most) throw new Error(`Still not ${isDone}`);
    wait(0.1);
  }
}

/** Whether their keys move something now. A ghost in the house or on its way home has nothing to steer. */
function isSteering({ session: { play } }) {
  if (!play?.ownSeats.length || play.live.flow.name !== 'play') return false;
  const { ghosts } = play.live.match.state;
  return !ghosts || play.ownSeats[0] === 0 || ghosts[play.ownPiece].mode === 'roaming';
}

it('takes four scripted people 8 to 12 minutes, in which nobody is without a piece for more than 15 s', () => {
  const { people, party, errors } = begin(4);
  const [start, scripted, matches] = [performance.now(), new Map(), new Set()];
  const steered = people.map(() => start);
  let longest = 0;
  while (party.stage.name !== 'gathering') {
    for (const match of party.stage.heat?.matches ?? []) {
      matches.add(match);
      if (!scripted.has(match.live)) scripted.set(match.live, script(match.live));
      scripted.get(match.live)();
    }
    wait(1 / 60);
    for (const [at, person] of people.entries()) if (isSteering(person)) steered[at] = performance.now();
    longest = Math.max(longest, performance.now() - Math.min(...steered));
  }
  const minutes = (performance.now() - start) / 60_000;
  expect([minutes > 8 && minutes < 12, longest < 15_000, errors], `${minutes} minutes, ${longest} ms`).toEqual([
    true,
    true,
    [],
  ]);
  for (const { live, recorder } of matches)
    expect(new Replay(recorder.writer.text).last.state).toEqual(live.match.state);
  expect(people[0].sees()).toMatch(/\d+ points[\s\S]*Enter for another party/);
  people[0].leave();
  expect(people[1].session.exitMessage).toMatch(/^Party in room ann: (\w+ \d+, ){3}\w+ \d+$/);
});

it.each([2, 3, 4, 5])('gives each of %d the same turns, and has each meet every other in the duels', (count) => {
  const players = NAMES.slice(0, count);
  const [turns, [race], duels] = ROUNDS.map((round) => heatsOf(round, players));
  for (const heat of [...turns, race, ...duels]) expect(heat.flat(2).toSorted()).toEqual(players);
  expect(turns.map(([[[runner]]]) => runner)).toEqual([...players, ...players]);
  const met = duels.flat().map((table) => table.flat().sort().join());
  expect(new Set(met).size).toBe((count * (count - 1)) / 2 + (count % 2) * count);
});

describe('gathering', () => {
  it('starts 15 s after the first Enter, counting down, and never for one alone', () => {
    const { connect } = memoryServer();
    const ann = connect('ann', 'party --room den');
    ann.press('enter');
    wait(60);
    expect(ann.sees()).toMatch(/Waiting for a friend[\s\S]*ssh -t -p 2222 192\.0\.2\.1 party --room den/);
    const bob = connect('bob', 'party --room den');
    wait(5);
    expect(bob.sees()).toContain('It starts in 10s');
    wait(10);
    expect(bob.sees()).toContain('You are the red ghost. Catch ann');
  });

  it('has a sixth and a late comer watch, and play the next party first', () => {
    const { people, party, connect } = begin(5, 'party --room den --round race');
    const fay = connect('fay', 'party --room den');
    expect(fay.sees()).toContain('You watch, and play the next party');
    waitUntil(() => party.stage.name === 'gathering');
    expect(party.guests.map(({ name }) => name)).toEqual(['fay', 'ann', 'bob', 'cy', 'dee']);
    expect(people[4].sees()).toContain('This party is full');
  });

  it('gives a late comer a free place from the next round on, and says who has left', () => {
    const { people, party, connect } = begin(2, 'party --room den');
    waitUntil(() => party.stage.name === 'heat');
    const fay = connect('fay', 'party --room den');
    expect(fay.sees()).toContain('you play the next round');
    waitUntil(() => party.roundAt === 1);
    const gus = connect('gus', 'party --room den');
    waitUntil(() => [fay, gus].every(isSteering), 15);
    expect(party.roundAt).toBe(1);
    people[1].press('escape', 'escape');
    expect(fay.sees()).toContain('bob has left the party');
  });

  it('can be chosen, or any one round, in an ordinary room, and left again', () => {
    const { connect } = memoryServer();
    const [ann, bob] = ['ann', 'bob'].map((name) => connect(name, 'pong --room den'));
    ann.press('c', 'left', 'down', 'enter');
    for (const person of [ann, bob]) person.press('enter');
    wait(11);
    expect(bob.sees()).toContain('THE DUELS');
    wait(200);
    bob.press('c', 'right');
    bob.goTo('Play this').press('enter');
    wait(5);
    expect(ann.sees()).toMatch(/(ann against bob|bob against ann)[\s\S]*Enter when you are ready/);
  });
});

it('gives a catch to the ghost that made it, and points by place', () => {
  const { party } = begin(3, 'party --round hunt');
  waitUntil(() => party.stage.heat?.matches[0].live.match.ticks > 30);
  const { ghosts, pacman } = party.stage.heat.matches[0].live.match.state;
  Object.assign(ghosts[1], { x: pacman.x, y: pacman.y, tile: pacman.tile, mode: 'roaming' });
  waitUntil(() => party.stage.name === 'break');
  expect(party.players.map(({ score }) => (score === 1000 ? 'catch' : Math.sign(score)))).toEqual([1, 0, 'catch']);
  waitUntil(() => party.stage.name === 'gathering');
  const byScore = party.players.toSorted((a, b) => b.score - a.score);
  expect(byScore.map(({ points }) => points)).toEqual(
    byScore.map(({ score }) => 3 - byScore.findIndex((one) => one.score === score)),
  );
});

it('starts whoever is out of the race again, on the same wall, and shows the others at the side', () => {
  const { party, people } = begin(2, 'party --round race');
  waitUntil(() => party.stage.heat);
  const { heat } = party.stage;
  const [first, other] = heat.matches;
  wait(5);
  Object.assign(first.live.match.state, { score: 4320, lives: 1 }).ball.x = -50;
  wait(1);
  expect([heat.matches[0] === first, heat.matches[0].live.match.seed]).toEqual([false, other.live.match.seed]);
  expect(people[1].sees()).toMatch(/THE RACE[\s\S]*1:2\d[\s\S]*ann +4,320[\s\S]*bob +\d/);
});

describe('someone who goes', () => {
  it('by dropping is played by an AI, with no stop for the rest, and comes back by the same command', () => {
    const { people, party, connect } = begin(3);
    waitUntil(() => party.stage.heat?.matches[0].live.match.ticks > 10);
    const { live } = party.stage.heat.matches[0];
    people[0].drop();
    wait(1);
    expect([people[1].sees().includes('AI for ann'), live.flow.name]).toEqual([true, 'play']);
    const back = connect('ann', 'party');
    wait(0.2);
    expect([back.session.play.ownSeats, live.seats[0].player, live.flow.name]).toEqual([[0], 'human', 'play']);
  });

  it('for good has no more turns, and the rest reach their podium', () => {
    const { people, party } = begin(3);
    wait(12);
    people[1].press('q');
    expect(people[1].sees()).toContain('again to leave the party');
    people[1].press('q');
    const runners = new Set();
    waitUntil(() => {
      if (party.round.kind === 'turns' && party.stage.heat) runners.add(party.stage.heat.tables[0][0][0].name);
      return party.stage.name === 'gathering';
    });
    expect([[...runners], party.remaining.map(({ name }) => name)]).toEqual([
      ['ann', 'cy'],
      ['ann', 'cy'],
    ]);
  });
});

describe('the limited view', () => {
  /** All that a terminal is sent of a frame. */
  function frameOf(person) {
    person.sees();
    const { glyphs, inks, papers, scenery, placements } = person.channel.terminal.cells;
    const pictures = [...scenery, ...placements].map(({ x, y, picture }) => [x, y, picture.width]);
    return JSON.stringify([[...glyphs], [...inks], [...papers], pictures]);
  }

  it.each([PLAIN, COLOR, PIXELS])(
    'is the same wherever an unseen Pac-Man is, with V and drawn ahead too (%o)',
    (look) => {
      const { people, party, connect } = begin(3);
      const [spectator, lobby] = [connect('eve', 'party --watch'), connect('fay').goTo('ann')];
      const viewers = [people[1], spectator, lobby];
      for (const { channel } of viewers) Object.assign(channel.terminal, { look, lazyEncoder: undefined });
      for (const { session } of viewers) Object.assign(session, { showsIntents: true, applyLook() {} });
      vi.spyOn(people[1].channel.terminal, 'roundTrip', 'get').mockReturnValue(200);
      waitUntil(() => party.stage.heat?.matches[0].live.match.ticks > 60);
      const { live } = party.stage.heat.matches[0];
      const { state } = live.match;
      const places = state.maze.tiles.map(({ x, y }, tile) => ({ x: 8 * x + 4, y: 8 * y + 4, tile }));
      const hidden = places.filter((place) => !hunt.limitedView.sees(state, place));
      const frames = () => {
        // A new tick, at which all that blinks is as it was.
        state.ticks += 80;
        return viewers.map(frameOf);
      };
      Object.assign(state.pacman, hidden[0]);
      frames();
      const [first, own] = [frames(), frameOf(people[0])];
      fc.assert(
        fc.property(fc.constantFrom(...hidden), fc.constantFrom(...hidden), (place, eaten) => {
          Object.assign(state.pacman, place);
          state.food[eaten.tile] = 0;
          state.score += 10;
          live.effects.push({ type: 'fruit', ...eaten, value: 100, age: 3 });
          expect(frames().map((frame, at) => frame === first[at])).toEqual([true, true, true]);
        }),
        { seed: 28, numRuns: 12 },
      );
      expect(frameOf(people[0])).not.toBe(own);
      Object.assign(
        state.pacman,
        places.findLast((place) => hunt.limitedView.sees(state, place)),
      );
      const last = frames();
      expect([
        isUnseen(hunt.limitedView.conceal(state).pacman),
        ...last.map((frame, at) => frame === first[at]),
      ]).toEqual([false, false, false, false]);
    },
  );

  it('lets a ghost at 100 ms make each turn that it pressed in time', () => {
    const { pressed, made } = farGhostTurns({ lag: 6, foresees: true }, 8);
    expect([pressed > 100, made]).toEqual([true, pressed]);
  });

  it('leaves a turn long enough to play, against scripted ghosts', () => {
    const seconds = Array.from({ length: 21 }, (_, seed) => huntTurn(seed).seconds).sort((a, b) => a - b);
    expect(seconds[10]).toSatisfy((median) => median >= 15 && median <= 40);
  });
});

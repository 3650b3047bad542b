// Nobody waits more than 30 s for a player who is doing nothing. People act through their own screens.
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { bricks } from '../../src/games/bricks/index.ts';
import { GAMES } from '../../src/games/index.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { pong } from '../../src/games/pong/index.ts';
import { Clock } from '../../src/live/clock.ts';
import { Room } from '../../src/rooms/room.ts';
import { RoomScreen } from '../../src/screens/room/room.ts';
import { PLAIN, setupOf } from '../support/games.ts';
import { visit } from '../support/visit.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const SIZE = { width: 80, height: 30 };
const wait = (seconds) => vi.advanceTimersByTime(1000 * seconds);
const playersOf = (room) => room.queue.players.map(({ name }) => name);

function roomOf(game, options = { points: 21, lives: 9 }) {
  const recorded = [];
  const referee = { rates: () => true, record: (outcome) => recorded.push(outcome) && 'not-saved' };
  const humans = game.rules.seats.map(() => 'human');
  const room = new Room('den', setupOf(game, humans, { options }), { clock: new Clock() }, referee);
  const come = (name) => {
    const member = { name, away: false };
    const { session, terminal, link } = visit((session) => new RoomScreen(session, room, member, () => {}), {
      ...SIZE,
      look: PLAIN,
    });
    // Frames are drawn only when the test looks.
    link.congested = true;
    room.queueUp(member, true);
    const person = Object.assign(member, {
      session,
      terminal,
      pressedAt: performance.now(),
      press(name) {
        person.pressedAt = performance.now();
        session.input({ type: 'key', name, text: name.length === 1 ? name : '', action: 'press' });
      },
      focus: (focused) => session.input({ type: 'focus', focused }),
      resize: (size) => terminal.reset(size, PLAIN),
      drop(away) {
        person.away = away;
        session.absent('dropped', away);
      },
      sees() {
        session.draw(terminal.cells);
        return terminal.cells.rows().join('\n');
      },
    });
    return person;
  };
  return { room, come, recorded };
}

const ACTS = {
  ...Object.fromEntries(['enter', 'w', 'p', 'r', '?', 'c', 'tab'].map((key) => [key, (one) => one.press(key)])),
  blur: (one) => one.focus(false),
  focus: (one) => one.focus(true),
  shrink: (one) => one.resize({ width: 20, height: 5 }),
  grow: (one) => one.resize(SIZE),
  drop: (one) => one.drop(true),
  back: (one) => one.drop(false),
  uncover: (one) => one.session.canGoBackFrom(one.session.top) && one.press('escape'),
};

/** Whom this person waits for. Of two who share a match, either can keep it going. */
function awaitedBy(room, person) {
  const { queue, contest, match, awaited } = room;
  if (person.away || !queue.has(person)) return [];
  if (room.betweenMatches && !contest) return awaited.includes(person) ? [] : awaited.map((one) => [one]);
  const seats = room.setup.game.rules.seats.length;
  const seated = (room.betweenMatches ? contest.order : match.people).slice(0, seats).filter(Boolean);
  return seated.includes(person) ? [] : [seated];
}

const REASON = /to press Enter, within|Enter when you|ON HOLD[\s\S]*(has|is) |must play within/;

it.each(GAMES.map((game) => [game.rules.id, game]))('nobody in a room of %s waits long, or unawares', (_, game) => {
  const step = fc.record({
    who: fc.nat(3),
    act: fc.constantFrom(...Object.keys(ACTS), 'enter', 'enter', 'leave', 'start', 'start', 'start'),
    seconds: fc.constantFrom(0, 0, 0, 1, 4, 14, 29, 45),
  });
  let longest = 0;
  const property = fc.property(fc.boolean(), fc.array(step, { minLength: 12, maxLength: 24 }), (short, steps) => {
    const { room, come } = roomOf(game, short ? { points: 2, lives: 1 } : undefined);
    const people = new Map();
    /** By waiter and player: the time waited since the player's last key, and whether a reason was shown. */
    const waits = new Map();
    let [current, since] = [[], performance.now()];
    const count = () => {
      for (const waited of current) waited.ms += performance.now() - since;
      since = performance.now();
      for (const [pair, { player }] of waits) if (!room.queue.places.includes(player)) waits.delete(pair);
      longest = Math.max(longest, ...current.map(({ ms }) => ms));
      current = [...people.values()].flatMap((waiter) =>
        awaitedBy(room, waiter).flatMap((players) => {
          const pressedAt = Math.max(...players.map((one) => one.pressedAt));
          return players.map((player) => {
            const pair = `${waiter.name} ${player.name}`;
            if (waits.get(pair)?.pressedAt !== pressedAt) waits.set(pair, { waiter, player, pressedAt, ms: 0 });
            return waits.get(pair);
          });
        }),
      );
    };
    room.join({ name: 'host', away: false }, { changed: count, heard() {} });
    const look = () => {
      count();
      expect(longest).toBeLessThanOrEqual(30_000);
      const { flow, underWay } = room.match.live;
      expect(room.betweenMatches).toBe(['start', 'over'].includes(room.match.live.stage.name));
      const standsStill = !underWay || flow.name === 'paused' || flow.name === 'held';
      for (const waited of current) {
        const { session, terminal, sees } = waited.waiter;
        const isTold = !(session.top instanceof RoomScreen) || terminal.size.width < SIZE.width || REASON.test(sees());
        waited.told ||= isTold;
        if (standsStill || waited.ms > 25_000) expect(standsStill ? isTold : waited.told, sees()).toBe(true);
      }
    };
    for (const { who, act, seconds } of [...steps, { act: 'start', seconds: 70 }]) {
      const one = people.get(who);
      if (act === 'start') for (const player of room.awaited) !player.away && player.press('enter');
      else if (!one) people.set(who, come(`p${who}`));
      else if (act === 'leave') people.delete(who) && one.session.close();
      else if (!one.away || act === 'back') ACTS[act](one);
      look();
      for (let second = 0; second < seconds; second++) {
        wait(1);
        look();
      }
    }
    for (const one of people.values()) one.session.close();
    vi.clearAllTimers();
  });
  fc.assert(property, { seed: 25, numRuns: 12, endOnFailure: true });
  expect(longest).toBe(30_000);
});

describe('someone who plays Brick Breaker alone', () => {
  it.each([
    ['ann has paused', (ann) => ann.press('p')],
    ['ann is in another window', ACTS.blur],
    ['ann has a menu open', ACTS['?']],
    ["ann's window is too small", ACTS.shrink],
    ['ann has yet to play on', () => wait(100)],
  ])('gives way after 30 s when %s, whatever keys she presses', (reason, stall) => {
    const { room, come } = roomOf(bricks);
    const ann = come('ann');
    ann.press('enter');
    wait(1);
    stall(ann);
    wait(600);
    const bob = come('bob');
    wait(29);
    expect(bob.sees()).toContain(reason);
    if (!reason.includes('another window')) ann.press('w');
    wait(1);
    expect(bob.sees()).toMatch(/Enter to play[\s\S]*ann did nothing for 30s/);
    expect(room.queue.has(ann)).toBe(false);
  });

  it('goes on for as long as she plays, and makes room when she restarts', () => {
    const { room, come } = roomOf(bricks);
    const ann = come('ann');
    ann.press('enter');
    come('bob');
    room.match.live.match.controllers[0] = bricks.controllers[0].standIn.create({ bits: 1 }, 0);
    for (const _ of [1, 2]) {
      wait(20);
      ann.press(room.match.live.waitsTo ? 'enter' : 'w');
    }
    expect(playersOf(room)).toEqual(['ann']);
    ann.press('r');
    if (!room.betweenMatches) ann.press('y');
    expect(playersOf(room)).toEqual(['ann', 'bob']);
  });
});

describe('a match between two', () => {
  const begin = (game, ...names) => {
    const made = roomOf(game, { points: 99, lives: 9 });
    const people = names.map(made.come);
    for (const one of people) one.press('enter');
    return { ...made, people };
  };

  it('is lost by someone who drops in their turn and stays away', () => {
    const { people, recorded } = begin(bricks, 'ann', 'bob');
    people[0].drop(true);
    wait(30);
    expect(recorded.map(({ winner, how }) => [winner.name, how])).toEqual([['bob', 'dropped']]);
  });

  it.each([pong, pacman])('goes on while either plays, and has no result if neither does', (game) => {
    const { room, people, recorded } = begin(game, 'ann', 'bob', 'cy');
    for (let turn = 0; turn < 2; turn++) {
      wait(20);
      people[1].press('w');
    }
    wait(29);
    expect(room.contest).toBeDefined();
    wait(1);
    expect([playersOf(room), recorded.length]).toEqual([['cy'], 0]);
  });

  it('is not hurried while nobody waits', () => {
    const { room, come } = roomOf(pong);
    for (const name of ['ann', 'bob']) come(name);
    wait(600);
    expect(playersOf(room)).toEqual(['ann', 'bob']);
  });
});

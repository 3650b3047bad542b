import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { commandFor, DOWN, directionOf, RIGHT, UP } from '../../src/engine/command.ts';
import { defaultOptions } from '../../src/engine/options.ts';
import { bricks } from '../../src/games/bricks/index.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { playerName } from '../../src/games/players.ts';
import { pong } from '../../src/games/pong/index.ts';
import { Clock } from '../../src/live/clock.ts';
import { Replay } from '../../src/replay/replay.ts';
import { Room } from '../../src/rooms/room.ts';
import { RoomMatch } from '../../src/rooms/room-match.ts';
import { STOPPED_CLOCK, setupOf } from '../support/games.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function roomOf(game, ...names) {
  const humans = game.rules.seats.map(() => 'human');
  const recorded = [];
  const heard = [];
  const referee = {
    rates: (pair) => pair.every(({ key }) => key),
    record: (outcome) => recorded.push(outcome) && 'not-saved',
  };
  const room = new Room(
    'den',
    setupOf(game, humans, { options: { points: 2, lives: 1 } }),
    { clock: new Clock() },
    referee,
  );
  const come = (name, plays = true) => {
    const member = { name, away: false, key: name === 'guest' ? undefined : name };
    room.join(member, { changed() {}, heard: (text) => heard.push(`${name} hears ${text}`) });
    room.queueUp(member, plays);
    return member;
  };
  const start = () => {
    for (const member of room.queue.players) room.confirm(member);
  };
  const finish = () => {
    for (let seconds = 0; !room.betweenMatches; seconds++) {
      if (seconds > 3000) throw new Error('The match does not end');
      for (const member of room.queue.players) room.noteInput(member);
      vi.advanceTimersByTime(1000);
    }
  };
  return {
    room,
    come,
    start,
    finish,
    recorded,
    heard,
    members: names.map((name) => come(name)),
    flow: () => room.match.live.flow.name,
    players: () => room.match.live.seats.map(({ player }) => playerName(player)),
    places: () => room.queue.places.map((member) => member?.name),
    setAway(member, away) {
      member.away = away;
      room.notePresence(member);
    },
  };
}

describe('seats', () => {
  it('lets someone alone play an AI, until a second comer starts things afresh', () => {
    const { room, come, players, start, flow } = roomOf(pong, 'ada');
    start();
    vi.advanceTimersByTime(500);
    room.match.live.hold('unfocused', true);
    come('watcher', false);
    expect([flow(), players()]).toEqual(['held', ['human', 'ai-normal']]);
    come('bob');
    expect([flow(), players(), room.awaited.length]).toEqual(['start', ['human', 'human'], 2]);
  });

  it('starts and plays again when both are ready, on a new seed, and serves by itself', () => {
    const { room, members, come, flow, finish } = roomOf(pong, 'ada', 'bob');
    const watcher = come('cy', false);
    for (const [round, stage] of ['start', 'over'].entries()) {
      for (const member of [members[0], members[0], watcher]) room.confirm(member);
      expect([flow(), room.awaited]).toEqual([stage, [members[1]]]);
      room.confirm(members[1]);
      room.confirm(members[1]);
      expect([flow(), room.match.live.match.seed]).toEqual(['interlude', 1 + round]);
      finish();
    }
    expect([...room.tally.values()].reduce((a, b) => a + b)).toBe(2);
  });

  it('keeps the winner on, in the same seat, and sends the loser to the back of the queue', () => {
    const { room, start, finish, places } = roomOf(pong, 'ada', 'bob', 'cy', 'dan');
    start();
    finish();
    const winner = room.result.winner.name;
    expect(room.match.live.match.state.points[['ada', 'bob'].indexOf(winner)]).toBe(2);
    expect(places()).toEqual(['ada', 'bob'].map((name) => (name === winner ? name : 'cy')));
    expect(room.queue.waiting.map(({ name }) => name)).toEqual(['dan', winner === 'ada' ? 'bob' : 'ada']);
    expect(room.match.names).toEqual(['ada', 'bob']);
    start();
    expect(room.match.names).toEqual(places());
  });

  it('unseats someone who holds up a queue, and hurries nobody while nobody waits', () => {
    const { room, members, come, places } = roomOf(pong, 'ada', 'bob');
    vi.advanceTimersByTime(100_000);
    come('cy');
    room.confirm(members[1]);
    vi.advanceTimersByTime(29_000);
    expect(places()).toEqual(['ada', 'bob']);
    vi.advanceTimersByTime(2000);
    expect(places()).toEqual(['cy', 'bob']);
  });

  it('reminds someone who is back that others wait, and does not say that they left if they then do nothing', () => {
    const { members, start, setAway, heard, recorded } = roomOf(bricks, 'ann', 'bob');
    start();
    setAway(members[0], true);
    vi.advanceTimersByTime(25_000);
    setAway(members[0], false);
    expect(heard.at(-1)).toBe('ann hears Others are waiting: play now');
    vi.advanceTimersByTime(5000);
    expect(recorded).toMatchObject([{ winner: members[1], how: 'idled' }]);
  });

  it('asks again for Enter when the other player leaves, and stops with the last to leave', () => {
    const { room, members, start } = roomOf(pong, 'ada', 'bob');
    room.confirm(members[1]);
    room.leave(members[0]);
    expect([room.awaited, room.match.names]).toEqual([[members[1]], ['bob', 'ai-normal']]);
    start();
    room.leave(members[1]);
    expect(vi.getTimerCount()).toBe(0);
  });

  it('lets a game for one be finished before the next in line has a turn', () => {
    const { room, come, start, places } = roomOf(bricks, 'ada');
    start();
    come('bob');
    expect([room.betweenMatches, places()]).toEqual([false, ['ada', undefined]]);
  });
});

describe('a game for a score', () => {
  it.each([
    [pacman, ['bob', 'ada']],
    [bricks, ['bob']],
  ])('is played in turns on one seed, and the higher score wins', (game, second) => {
    const { room, start, finish, recorded } = roomOf(game, 'ada', 'bob');
    const scores = [];
    for (const moves of [true, false]) {
      start();
      if (moves) room.match.live.match.controllers[0] = game.controllers[0].standIn.create({ bits: 1 }, 0);
      finish();
      scores.push(room.match.live.match.state.score);
      expect([room.match.live.match.seed, recorded.length]).toEqual([1, scores.length - 1]);
    }
    expect([room.match.names, scores[0] === scores[1]]).toEqual([second, false]);
    expect(room.result).toMatchObject({ winner: { name: scores[0] > scores[1] ? 'ada' : 'bob' }, how: 'played' });
    expect(room.result.replays.map((text) => new Replay(text).last.state.score)).toEqual(scores);
  });

  it('is a draw on equal scores, and its second turn cannot be put off', () => {
    const { room, members, start, finish } = roomOf(pacman, 'ada', 'bob');
    start();
    finish();
    expect([room.queueUp(members[0], false), room.mayChange(members[0])]).toEqual([false, false]);
    vi.advanceTimersByTime(15_000);
    finish();
    expect([room.result.winner, [...room.tally.values()]]).toEqual([undefined, [0, 0]]);
  });
});

describe('dropping and leaving', () => {
  it('has the easiest AI hold a rated seat, and gives it back with a countdown', () => {
    const { members, start, setAway, players, flow, places } = roomOf(pong, 'ada', 'bob', 'cy');
    start();
    setAway(members[1], true);
    expect([players(), places()]).toEqual([
      ['human', 'ai-easy'],
      ['ada', 'bob'],
    ]);
    setAway(members[1], false);
    expect([players(), flow()]).toEqual([['human', 'human'], 'countdown']);
  });

  it("has the ghosts' own easiest AI hold their rated seat", () => {
    const { members, start, setAway, players } = roomOf(pacman, 'ada', 'bob');
    start();
    setAway(members[1], true);
    expect(players()).toEqual(['human', 'random']);
  });

  it('counts a drop with no return as a loss, even if the AI wins', () => {
    const { room, members, start, setAway, finish, recorded } = roomOf(pong, 'ada', 'bob');
    start();
    room.match.live.steer(0, (steering) => steering.press({ direction: 1, style: 'glide' }));
    setAway(members[1], true);
    finish();
    expect(room.match.live.match.state.points[1]).toBe(2);
    expect(recorded).toMatchObject([{ winner: members[0], how: 'dropped' }]);
    expect(new Replay(recorded[0].replays[0]).nameAt(5, 1)).toBe('AI for bob');
  });

  it('counts quitting as a loss, and seats the next', () => {
    const { room, members, start, recorded, places, flow } = roomOf(pong, 'ada', 'bob', 'cy');
    start();
    vi.advanceTimersByTime(2000);
    room.leave(members[0]);
    expect(recorded).toMatchObject([{ winner: members[1], how: 'quit' }]);
    expect([new Replay(recorded[0].replays[0]).ending.ended, places(), flow()]).toEqual([
      'left',
      ['cy', 'bob'],
      'start',
    ]);
  });

  it.each([[['ada']], [['ada', 'bob']]])('waits while all of %s are away', (names) => {
    const { room, members, start, setAway, flow } = roomOf(pong, ...names);
    start();
    for (const member of members) setAway(member, true);
    vi.advanceTimersByTime(100_000);
    expect(room.match.live.match.ticks).toBe(0);
    setAway(members[0], false);
    expect(flow()).toBe('countdown');
  });

  it('rates nothing with a guest, nor what the closing of the room cuts short', () => {
    const casual = roomOf(pong, 'ada', 'guest');
    casual.start();
    casual.finish();
    const closed = roomOf(pong, 'ada', 'bob');
    closed.start();
    closed.room.close();
    closed.room.leave(closed.members[0]);
    expect([casual.recorded, casual.room.result.replays, closed.recorded]).toEqual([[], [], []]);
  });
});

it('changes its game only for a player, between matches, and keeps the tally', () => {
  const { room, members, come, start, finish } = roomOf(pong, 'ada', 'bob');
  const change = (member) => room.change(member, pacman, defaultOptions(pacman.rules.options, { mode: 'rush' }));
  expect(change(come('cy', false))).toBe(false);
  start();
  expect(change(members[0])).toBe(false);
  finish();
  expect(change(members[1])).toBe(true);
  expect([room.match.live.match.options.mode, room.match.names, room.tally.size]).toEqual(['rush', ['ada', 'bob'], 2]);
});

it('lets each player, and the watchers between them, emote once in two seconds', () => {
  const { room, members, come, heard } = roomOf(pong, 'ada');
  const speakers = [members[0], members[0], come('cy', false), come('dan', false)];
  for (const member of speakers) room.emote(member, 'Oops!');
  vi.advanceTimersByTime(1999);
  room.emote(members[0], 'Too soon!');
  vi.advanceTimersByTime(1);
  room.emote(members[0], 'Bye!');
  expect(heard.filter((line) => line.startsWith('dan'))).toEqual(
    ['ada: Oops!', 'cy: Oops!', 'ada: Bye!'].map((text) => `dan hears ${text}`),
  );
});

it.each([pong, pacman, bricks])('has a replay that goes just as the last point did', (game) => {
  const { room, start, finish } = roomOf(game, 'ada', 'bob');
  let atMark;
  start();
  const { live } = room.match;
  live.listen({
    changed() {},
    happened({ type }) {
      if (game.ui.marks[type]) atMark = game.rules.clone(live.match.state);
    },
  });
  live.steer(0, (steering) => steering.press({ direction: 3, style: 'tap', time: 0, speed: 1 }));
  finish();
  room.match.recorder.flush();
  const again = room.match.recorder.writer.lastPoint();
  const from = again.match.ticks;
  while (!again.ended) again.advance();
  expect(again.match.state).toEqual(atMark);
  expect(again.match.ticks - from).toBeGreaterThan(30);
  expect(again.match.ticks - from).toBeLessThanOrEqual(480);
});

it('shows each new last point from the one recording, while that goes on', () => {
  const { room, start, finish, recorded } = roomOf(pong, 'ada', 'bob');
  const { live, recorder } = room.match;
  const shown = () => {
    recorder.flush();
    const playback = recorder.writer.lastPoint();
    while (!playback.ended) playback.advance();
    return playback.match.state.points;
  };
  start();
  while (!recorder.writer.hasMark) vi.advanceTimersByTime(100);
  expect([shown(), shown()]).toEqual([live.match.state.points, live.match.state.points]);
  finish();
  expect([shown(), new Replay(recorded[0].replays[0]).last.state]).toEqual([live.match.state.points, live.match.state]);
});

it('goes through its phases', () => {
  const { room, come, members, start, finish } = roomOf(pacman, 'ada');
  const steps = [
    start,
    () => come('bob'),
    start,
    finish,
    start,
    finish,
    () => room.close(),
    () => room.confirm(members[0]),
  ];
  expect(steps.map((step) => [step(), room.phase.name][1])).toEqual(
    'solo waiting contest half-time contest waiting closed closed'.split(' '),
  );
});

it('gives each ghost to a person, a bot or an AI, and the AI stands in for one who drops', () => {
  const [ada, bob, cy] = ['ada', 'bob', 'cy'].map((name) => ({ name, away: false }));
  const bot = { name: 'bot.py', create: () => ({ decide: () => commandFor(2, RIGHT) | commandFor(0, DOWN) }) };
  const ai = { name: 'down', create: () => ({ decide: () => commandFor(3, DOWN) }) };
  const setup = setupOf(pacman, ['human', 'human']);
  const match = new RoomMatch(
    setup,
    [ada, bob, cy],
    { clock: STOPPED_CLOCK },
    { seating: [[ada], [bob, cy, bot, ai]] },
  );
  const { live } = match;
  live.free();
  for (const [member, direction] of [
    [bob, UP],
    [cy, RIGHT],
  ]) {
    const { seat, piece } = match.placeOf(member);
    live.steer(seat, (steering) => steering.press({ direction, time: 0 }), piece);
  }
  const command = live.match.controllers[1].decide(live.match.state);
  expect([0, 1, 2, 3].map((piece) => directionOf(command, piece))).toEqual([UP, RIGHT, RIGHT, DOWN]);
  cy.away = true;
  match.review();
  expect([match.names, live.seats[1].pieces.map(playerName)]).toEqual([
    ['ada', 'bob, cy'],
    ['human', 'classic', 'bot.py', 'down'],
  ]);
});

describe('the rules', () => {
  it('gives whoever opens them their time afresh, once, however often they change them', () => {
    const { room, members, places, heard } = roomOf(pong, 'ada', 'bob', 'cy');
    const [ada, bob] = members;
    for (const _ of [1, 2]) {
      vi.advanceTimersByTime(25_000);
      room.openRules(ada);
      room.confirm(bob);
      room.change(ada, bricks, defaultOptions(bricks.rules.options, { mode: 'campaign' }));
    }
    room.confirm(bob);
    expect(places()).toEqual(['ada', 'bob']);
    vi.advanceTimersByTime(6000);
    expect(places()).toEqual(['cy', 'bob']);
    expect(heard).toContain('cy hears ada has changed the game to Brick Breaker, campaign');
  });

  it("takes the last game's result off the card", () => {
    const { room, members, start, finish } = roomOf(pong, 'ada', 'bob');
    start();
    finish();
    expect(room.result.winner).toBeDefined();
    room.change(members[0], bricks, defaultOptions(bricks.rules.options));
    expect(room.result).toBeUndefined();
  });
});

it('tells the others when a player drops', () => {
  const { members, start, setAway, heard } = roomOf(pong, 'ada', 'bob');
  start();
  setAway(members[1], true);
  expect(heard).toEqual(['ada hears bob has dropped, and can still come back']);
});

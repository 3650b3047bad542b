import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { bricks } from '../../src/games/bricks/index.ts';
import { playerName } from '../../src/games/players.ts';
import { pong } from '../../src/games/pong/index.ts';
import { Clock } from '../../src/live/clock.ts';
import { Room } from '../../src/live/room.ts';
import { setupOf } from '../support/games.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function roomOf(game, ...names) {
  const room = new Room(
    'den',
    setupOf(
      game,
      game.rules.seats.map(() => 'human'),
      { options: { points: 2 } },
    ),
    { clock: new Clock() },
  );
  const come = (name) => {
    const member = { name, identity: name, stalled: false };
    room.join(member);
    return member;
  };
  const players = () => room.live.seats.map(({ player }) => playerName(player));
  return { room, live: room.live, come, players, members: names.map(come) };
}

it('lets someone alone play an AI, until a second comer starts things afresh', () => {
  const { room, live, come, players, members } = roomOf(pong, 'ada');
  room.confirm(members[0]);
  vi.advanceTimersByTime(500);
  live.hold('unfocused', true);
  expect([live.flow.name, players()]).toEqual(['held', ['human', 'ai-normal']]);
  come('bob');
  expect([live.flow.name, players(), room.awaited]).toEqual(['start', ['human', 'human'], ['ada', 'bob']]);
});

it('starts and plays again when both are ready, and serves by itself', () => {
  const { room, live, members } = roomOf(pong, 'ada', 'bob', 'cy');
  for (const stage of ['start', 'over']) {
    for (const member of [members[0], members[0], members[2]]) room.confirm(member);
    expect([live.flow.name, room.awaited]).toEqual([stage, ['bob']]);
    room.confirm(members[1]);
    room.confirm(members[1]);
    expect([live.underWay, live.flow.name === 'paused']).toEqual([true, false]);
    vi.advanceTimersByTime(600_000);
  }
});

it('holds a seat through the match, and then gives it to a watcher', () => {
  const { room, members } = roomOf(pong, 'ada', 'bob', 'cy');
  for (const member of members) room.confirm(member);
  room.leave(members[1]);
  expect([room.seatOf(members[2]), room.hasSeatFor('bob')]).toEqual([-1, true]);
  vi.advanceTimersByTime(600_000);
  room.confirm(members[0]);
  expect([room.seatOf(members[2]), room.awaited]).toEqual([1, ['cy']]);
});

it('gives a seat to its owner only if the old link has stalled', () => {
  const { room, come, members } = roomOf(pong, 'ada', 'bob');
  expect(room.seatOf(come('bob'))).toBe(-1);
  members[1].stalled = true;
  expect(room.seatOf(come('bob'))).toBe(1);
});

it('hands a game for one to the next in line, and stops with the last to leave', () => {
  const { room, members } = roomOf(bricks, 'ada', 'bob');
  room.confirm(members[0]);
  room.leave(members[0]);
  expect([room.seatOf(members[1]), room.live.flow.name]).toEqual([0, 'start']);
  room.confirm(members[1]);
  room.leave(members[1]);
  expect(vi.getTimerCount()).toBe(0);
});

it('asks again for Enter when the other player leaves before the start', () => {
  const { room, members } = roomOf(pong, 'ada', 'bob');
  room.confirm(members[0]);
  room.leave(members[1]);
  expect([room.awaited, room.isShared]).toEqual([['ada'], false]);
});

it("ends a leaver's match before the next in line has the seat, and with it a claim to the score", () => {
  const { room, live, members } = roomOf(bricks, 'ada', 'bob');
  const seatsAtEnd = [];
  live.listen({ changed() {}, ended: () => seatsAtEnd.push(room.seatOf(members[1])) });
  room.confirm(members[0]);
  room.leave(members[0]);
  expect(seatsAtEnd).toEqual([-1]);
});

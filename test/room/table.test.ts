import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { bricks } from '../../src/games/bricks/index.ts';
import { playerName } from '../../src/games/game.ts';
import { pong } from '../../src/games/pong/index.ts';
import { Table } from '../../src/room/table.ts';
import { setupOf } from '../support/games.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function tableOf(game, ...names) {
  const table = new Table(
    'den',
    setupOf(
      game,
      game.seats.map(() => 'human'),
      { options: { points: 2 } },
    ),
  );
  const come = (name) => {
    const member = { name, identity: name, stalled: false };
    table.join(member);
    return member;
  };
  const players = () => table.room.seats.map(({ player }) => playerName(player));
  return { table, room: table.room, come, players, members: names.map(come) };
}

it('lets someone alone play an AI, until a second comer starts things afresh', () => {
  const { table, room, come, players, members } = tableOf(pong, 'ada');
  table.confirm(members[0]);
  vi.advanceTimersByTime(500);
  room.hold('unfocused', true);
  expect([room.stage, players()]).toEqual(['play', ['human', 'ai-normal']]);
  come('bob');
  expect([room.stage, room.holds.size, players(), table.awaited]).toEqual([
    'start',
    0,
    ['human', 'human'],
    ['ada', 'bob'],
  ]);
});

it('starts and plays again when both are ready, and serves by itself', () => {
  const { table, room, members } = tableOf(pong, 'ada', 'bob', 'cy');
  for (const stage of ['start', 'over']) {
    for (const member of [members[0], members[0], members[2]]) table.confirm(member);
    expect([room.stage, table.awaited]).toEqual([stage, ['bob']]);
    table.confirm(members[1]);
    table.confirm(members[1]);
    expect([room.underWay, room.paused]).toEqual([true, false]);
    vi.advanceTimersByTime(600_000);
  }
});

it('holds a seat through the match, and then gives it to a watcher', () => {
  const { table, members } = tableOf(pong, 'ada', 'bob', 'cy');
  for (const member of members) table.confirm(member);
  table.leave(members[1]);
  expect([table.seatOf(members[2]), table.hasSeatFor('bob')]).toEqual([-1, true]);
  vi.advanceTimersByTime(600_000);
  table.confirm(members[0]);
  expect([table.seatOf(members[2]), table.awaited]).toEqual([1, ['cy']]);
});

it('gives a seat to its owner only if the old link has stalled', () => {
  const { table, come, members } = tableOf(pong, 'ada', 'bob');
  expect(table.seatOf(come('bob'))).toBe(-1);
  members[1].stalled = true;
  expect(table.seatOf(come('bob'))).toBe(1);
});

it('hands a game for one to the next in line, and stops with the last to leave', () => {
  const { table, members } = tableOf(bricks, 'ada', 'bob');
  table.confirm(members[0]);
  table.leave(members[0]);
  expect([table.seatOf(members[1]), table.room.stage]).toEqual([0, 'start']);
  table.confirm(members[1]);
  table.leave(members[1]);
  expect(vi.getTimerCount()).toBe(0);
});

it('asks again for Enter when the other player leaves before the start', () => {
  const { table, members } = tableOf(pong, 'ada', 'bob');
  table.confirm(members[0]);
  table.leave(members[1]);
  expect([table.awaited, table.isShared]).toEqual([['ada'], false]);
});

it("ends a leaver's match before the next in line has the seat, and with it a claim to the score", () => {
  const { table, room, members } = tableOf(bricks, 'ada', 'bob');
  const seatsAtEnd = [];
  room.listen({ changed() {}, ended: () => seatsAtEnd.push(table.seatOf(members[1])) });
  table.confirm(members[0]);
  table.leave(members[0]);
  expect(seatsAtEnd).toEqual([-1]);
});

import { afterEach, expect, it, vi } from 'vitest';
import { MenuScreen } from '../../src/screens/menu/menu.ts';
import { lobbyRow } from '../../src/server/lobby.ts';
import { RoomRegistry } from '../../src/server/room-registry.ts';
import { visit } from '../support/visit.ts';

afterEach(() => vi.useRealTimers());

it('names a new room in lower case, which is how --room looks for it', async () => {
  vi.useFakeTimers();
  const registry = new RoomRegistry(1, () => {});
  const member = { name: 'Ada', identity: 'Ada', stalled: false };
  const you = visit((session) => new MenuScreen(session, 'Arcade', () => [lobbyRow(session, member, registry)]));
  await you.type('\r', 100);
  await you.type('\r', 100);
  expect(registry.rooms.map(({ name }) => name)).toEqual(['ada']);
});

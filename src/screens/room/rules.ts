import { cycle } from '../../base/cycle.ts';
import { defaultOptions } from '../../engine/options.ts';
import { GAMES } from '../../games/index.ts';
import type { Member } from '../../rooms/member.ts';
import type { Room } from '../../rooms/room.ts';
import { MenuScreen } from '../menu/menu.ts';
import { optionRows } from '../menu/options.ts';
import type { Session } from '../session.ts';

/** The game and the options of a room's next match. */
export function rulesMenu(session: Session, room: Room, member: Member): MenuScreen {
  let { game, options } = room.setup;
  const apply = (): void => {
    session.back();
    if (!room.change(member, game, options)) session.notify('It is no longer your turn, so nothing has changed');
  };
  const nextGame = (by: number): void => {
    game = cycle(GAMES, game, by);
    options = defaultOptions(game.rules.options);
  };
  return new MenuScreen(session, `Room ${room.name}`, () =>
    [
      { label: 'Game', value: game.rules.id, about: game.ui.summary, adjust: nextGame },
      ...optionRows(game.rules.options, options, (changed) => {
        options = changed;
      }),
      { label: 'Play this', about: 'For everyone in the room', choose: apply },
      { label: 'Back', about: 'Leave the rules as they are', choose: () => session.back() },
    ].map((row) => ({ ...row, shows: { game, options } })),
  );
}

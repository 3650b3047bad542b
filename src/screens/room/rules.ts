import { cycle } from '../../base/cycle.ts';
import { defaultOptions } from '../../engine/options.ts';
import type { Game } from '../../games/game.ts';
import { GAMES } from '../../games/index.ts';
import type { Member } from '../../rooms/member.ts';
import { describeParty, ROUNDS, type Round } from '../../rooms/party/rounds.ts';
import type { Room } from '../../rooms/room.ts';
import { MenuScreen } from '../menu/menu.ts';
import { optionRows } from '../menu/options.ts';
import type { Shown } from '../menu/preview.ts';
import type { Row } from '../menu/rows.ts';
import type { Session } from '../session.ts';

/** The game and the options of a room's next match, or a party, or one of its rounds. */
export function rulesMenu(session: Session, room: Room, member: Member): MenuScreen {
  const choices: readonly (Game | readonly Round[])[] = [...GAMES, ROUNDS, ...ROUNDS.map((round) => [round])];
  const isPresent = (one: (typeof choices)[number]): boolean =>
    'rules' in one
      ? !room.party && one === room.setup.game
      : one.length === room.party?.rounds.length && one[0] === room.party.rounds[0];
  let choice = choices.find(isPresent) ?? room.setup.game;
  let { options } = room.setup;
  const apply = (): void => {
    session.back();
    const isChanged = 'rules' in choice ? room.change(member, choice, options) : room.holdParty(choice, member);
    if (!isChanged) session.notify('It is no longer your turn, so nothing has changed');
  };
  const adjust = (by: number): void => {
    choice = cycle(choices, choice, by);
    if ('rules' in choice) options = defaultOptions(choice.rules.options);
  };
  const ownRows = (): Row[] => {
    if (!('rules' in choice)) {
      const about = choice.length > 1 ? 'Two to five people, three rounds and a podium' : choice[0].about;
      return [{ label: 'Game', value: describeParty(choice), about, adjust }];
    }
    return [
      { label: 'Game', value: choice.ui.title, about: choice.ui.summary, adjust },
      ...optionRows(choice.rules.options, options, (changed) => {
        options = changed;
      }),
    ];
  };
  const shown = (): Shown =>
    'rules' in choice ? { game: choice, options } : { game: choice[0].game, options: choice[0].options(0) };
  return new MenuScreen(session, `Room ${room.name}`, () =>
    [
      ...ownRows(),
      { label: 'Play this', about: 'For everyone in the room', choose: apply },
      { label: 'Back', about: 'Leave the rules as they are', choose: () => session.back() },
    ].map((row) => ({ ...row, shows: shown() })),
  );
}

import { cycle } from '../../engine/cycle.ts';
import { defaultOptions, nextValue, valueText } from '../../engine/options.ts';
import type { Game } from '../../games/game.ts';
import type { Player } from '../../games/players.ts';
import { HUMAN, playerName } from '../../games/players.ts';
import { anySeed } from '../../live/live-match.ts';
import { fillSeats } from '../join.ts';
import { PlayScreen } from '../play.ts';
import type { Session } from '../session.ts';
import { MenuScreen, type Row } from './menu.ts';

const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** Seats, difficulty and the game's own options. */
export function setupMenu(session: Session, game: Game): MenuScreen {
  const players = fillSeats(game, []);
  const options = { ...defaultOptions(game.rules.options) };
  const play = (): void =>
    session.push(new PlayScreen(session, { game, players, options: { ...options }, seed: anySeed(), speed: 1 }));

  const seatRows = (): Row[] =>
    game.controllers.map(({ strategies }, index) => {
      const player = players[index];
      return {
        label: game.ui.seatTitles[index],
        value: playerName(player),
        about: player === HUMAN ? 'You, at this keyboard' : player.summary,
        adjust: (by) => {
          players[index] = cycle<Player>([HUMAN, ...strategies], player, by);
        },
      };
    });
  const optionRows = (): Row[] =>
    game.rules.options.map((option) => ({
      label: capitalised(option.name),
      value: valueText(option, options[option.name]),
      about: capitalised(option.summary),
      adjust: (by) => {
        options[option.name] = nextValue(option, options[option.name], by);
      },
    }));
  return new MenuScreen(session, game.ui.title, () =>
    [
      { label: 'Play', about: game.ui.summary, choose: play },
      ...seatRows(),
      ...optionRows(),
      { label: 'Back', about: 'To the list of games', choose: () => session.back() },
    ].map((row) => ({ ...row, game })),
  );
}

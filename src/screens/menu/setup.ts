import { cycle } from '../../engine/cycle.ts';
import { clamp } from '../../engine/geometry.ts';
import { type Game, HUMAN, type Player, playerName, usualOptions } from '../../games/game.ts';
import { anySeed } from '../../room/room.ts';
import { fillSeats } from '../join.ts';
import { PlayScreen } from '../play.ts';
import type { Session } from '../session.ts';
import { MenuScreen, type Row } from './menu.ts';

const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** Seats, difficulty and the game's own options. */
export function setupMenu(session: Session, game: Game): MenuScreen {
  const players = fillSeats(game.seats, []);
  const options = { ...usualOptions(game) };
  const play = (): void => session.push(new PlayScreen(session, { game, players, options, seed: anySeed(), speed: 1 }));

  const seatRows = (): Row[] =>
    game.seats.map((seat, index) => {
      const player = players[index];
      return {
        label: seat.title,
        value: playerName(player),
        about: player === HUMAN ? 'You, at this keyboard' : player.summary,
        adjust: (by) => {
          players[index] = cycle<Player>([HUMAN, ...seat.strategies], player, by);
        },
      };
    });
  const optionRows = (): Row[] =>
    game.options.map(({ name, summary, range }) => ({
      label: capitalised(name),
      value: range ? String(options[name]) : options[name] ? 'on' : 'off',
      about: capitalised(summary),
      adjust: (by) => {
        options[name] = range ? clamp(options[name] + by, ...range) : 1 - options[name];
      },
    }));
  return new MenuScreen(session, game.title, () =>
    [
      { label: 'Play', about: game.summary, choose: play },
      ...seatRows(),
      ...optionRows(),
      { label: 'Back', about: 'To the list of games', choose: () => session.back() },
    ].map((row) => ({ ...row, game })),
  );
}

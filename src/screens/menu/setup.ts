import { cycle } from '../../base/cycle.ts';
import { defaultOptions } from '../../engine/options.ts';
import type { Gauntlet } from '../../games/challenges.ts';
import type { Game } from '../../games/game.ts';
import { HUMAN, type Player, playerName } from '../../games/players.ts';
import { anySeed } from '../../live/setup.ts';
import { fillSeats } from '../join.ts';
import { freePlayScreen } from '../match/free-play.ts';
import { gauntletScreen } from '../match/gauntlet.ts';
import type { Session } from '../session.ts';
import { MenuScreen, type Row } from './menu.ts';
import { optionRows } from './options.ts';

function gauntletRow(session: Session, game: Game, { opponents }: Gauntlet): Row {
  const choose = (): void => session.push(gauntletScreen(session, game, anySeed()));
  return { label: 'Gauntlet', about: `Beat ${opponents.length} opponents, each with a weakness`, choose };
}

/** Seats, difficulty and the game's own options. */
export function setupMenu(session: Session, game: Game): MenuScreen {
  const players = fillSeats(game, []);
  const schema = game.rules.options;
  let options = defaultOptions(schema);
  const play = (): void => session.push(freePlayScreen(session, { game, players, options, seed: anySeed(), speed: 1 }));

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
  return new MenuScreen(session, game.ui.title, () =>
    [
      { label: 'Play', about: game.ui.summary, choose: play },
      ...seatRows(),
      ...optionRows(schema, options, (changed) => {
        options = changed;
      }),
      ...(game.gauntlet ? [gauntletRow(session, game, game.gauntlet)] : []),
      { label: 'Back', about: 'To the list of games', choose: () => session.back() },
    ].map((row) => ({ ...row, game, options })),
  );
}

// The lists that the lobby leads to.

import { cycle } from '../../base/cycle.ts';
import { defaultOptions, type Options } from '../../engine/options.ts';
import type { Game } from '../../games/game.ts';
import { GAMES, gameWithId, titleOf } from '../../games/index.ts';
import { HUMAN, type Player } from '../../games/players.ts';
import { PALETTE } from '../../gfx/color.ts';
import { plainText, wrap } from '../../gfx/text.ts';
import { anySeed, type MatchSetup } from '../../live/setup.ts';
import { modesOf, setupFor } from '../../play/modes.ts';
import type { Ladder } from '../../store/ladder.ts';
import { shortReplayId } from '../../store/replay-id.ts';
import { matchScreen, usualStrategies } from '../join.ts';
import { aboutMode } from '../menu/home-rows.ts';
import { MenuScreen } from '../menu/menu.ts';
import { optionRows } from '../menu/options.ts';
import type { Row } from '../menu/rows.ts';
import { playerRow } from '../menu/setup.ts';
import { modeTitle } from '../names.ts';
import { ReplayScreen } from '../replay/viewer.ts';
import type { Session } from '../session.ts';
import type { Lobby } from './server-view.ts';

const RATED_SHOWN = 50;

/** Each mode of each game. It closes before `chosen` is called. */
export function gameMenu(session: Session, title: string, chosen: (game: Game, options: Options) => void): MenuScreen {
  const modes = GAMES.flatMap(modesOf).filter(({ kind }) => kind === 'free' || kind === 'campaign');
  const rows = modes.map((mode, at): Row => {
    const { game } = mode;
    const { options } = setupFor(mode, undefined);
    return {
      heading: game === modes[at - 1]?.game ? undefined : game.ui.title,
      label: modeTitle(mode),
      about: aboutMode(mode),
      shows: { game, options },
      choose: () => {
        session.back();
        session.attempt(() => chosen(game, options));
      },
    };
  });
  return new MenuScreen(session, title, () => rows);
}

export function botsMenu(session: Session, { bots = () => [] }: Lobby): MenuScreen {
  const setupOn = (game: Game): MatchSetup => {
    const players = game.controllers.map(
      (_, seat, all): Player => (seat === all.length - 1 ? (bots(game, seat)[0] ?? HUMAN) : HUMAN),
    );
    return { game, players, options: defaultOptions(game.rules.options), seed: 0, speed: 1 };
  };
  let setup = setupOn(GAMES[0]);
  const change = (changes: Partial<MatchSetup>): void => {
    setup = { ...setup, ...changes };
  };
  return new MenuScreen(session, 'Bots', () => {
    const { game, options } = setup;
    const rows: Row[] = [
      {
        label: 'Play',
        about: 'An AI takes over from a bot that fails or lags',
        does: 'play',
        choose: () => session.push(matchScreen(session, { ...setup, seed: anySeed() })),
      },
      {
        label: 'Game',
        value: game.ui.title,
        about: 'A bot may know only one game',
        adjust: (by) => change(setupOn(cycle(GAMES, game, by))),
      },
      ...game.controllers.map((offer, seat) =>
        playerRow(setup, seat, [HUMAN, ...bots(game, seat), ...usualStrategies(offer)], change),
      ),
      ...optionRows(game.rules.options, options, (changed) => change({ options: changed })),
    ];
    return rows.map((row) => ({ ...row, shows: { game, options } }));
  });
}

export function ratedMenu(session: Session, lobby: Lobby, { results }: Ladder): MenuScreen {
  const rows = results
    .slice(-RATED_SHOWN)
    .reverse()
    .flatMap(({ game: id, score, replays, at }) =>
      replays.map((replay, turn): Row => {
        const game = gameWithId(id);
        return {
          label: plainText(score, 70),
          value: replays.length > 1 ? `turn ${turn + 1}` : titleOf(id),
          about: `${titleOf(id)}, on ${plainText(at, 30).slice(0, 10)}. To download it:`,
          details: (width) =>
            wrap(
              `${session.host.commandFor?.(`replay ${shortReplayId(replay)}`).replace(' -t', '')} > match.replay`,
              width,
            ).map((line) => [[line, PALETTE.green]]),
          shows: game && { game },
          does: 'watch',
          choose: () => session.attempt(() => session.push(new ReplayScreen(session, lobby.replay(replay), undefined))),
        };
      }),
    );
  const back = {
    label: 'Back',
    about: rows.length > 0 ? 'To the lobby' : 'Nobody has played a rated match yet',
    choose: () => session.back(),
  };
  return new MenuScreen(session, 'Rated matches', () => [...rows, back], { isWide: true });
}

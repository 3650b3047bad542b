import { cycle } from '../../base/cycle.ts';
import { HUMAN, type Player } from '../../games/players.ts';
import type { MatchSetup } from '../../live/setup.ts';
import { choiceFor, type Mode, rememberChoice, setupFor } from '../../play/modes.ts';
import { usualStrategies } from '../join.ts';
import { modeTitle, plainName } from '../names.ts';
import type { Session } from '../session.ts';
import { MenuScreen } from './menu.ts';
import { optionRows } from './options.ts';
import type { Row } from './rows.ts';

/** Who plays a seat, out of `choices`. */
export function playerRow(
  setup: MatchSetup,
  seat: number,
  choices: readonly Player[],
  change: (changes: Partial<MatchSetup>) => void,
): Row {
  const { game, players } = setup;
  const player = players[seat];
  const person = players.indexOf(HUMAN) === seat ? 'You' : 'A friend';
  return {
    label: game.ui.seatTitles[seat],
    value: player === HUMAN ? person : plainName(player.name),
    about: player === HUMAN ? `${person}, at this keyboard` : player.summary,
    adjust: (by) => change({ players: players.with(seat, cycle(choices, player, by)) }),
  };
}

/** The opponent and the rules of a line of the home screen. They are kept as they are changed. */
export function setupMenu(session: Session, mode: Mode, play: () => void): MenuScreen {
  const { game, kind } = mode;
  const { options: schema, kind: sort } = game.rules;
  let setup = setupFor(mode, choiceFor(session.profile, mode));
  const change = (changes: Partial<MatchSetup>): void => {
    setup = { ...setup, ...changes };
    rememberChoice(session.profile, mode, setup);
  };
  const menuOf = (title: string, rows: () => Row[]): MenuScreen =>
    new MenuScreen(session, title, () =>
      [
        { label: 'Play', about: 'The home screen remembers these choices', does: 'play', choose: play },
        ...rows(),
        { label: 'Back', about: 'To the last screen', choose: () => session.back() },
      ].map((row) => ({ ...row, shows: { game, options: setup.options } })),
    );
  const everyone = (): Row[] =>
    game.controllers.map(({ strategies }, seat) => playerRow(setup, seat, [HUMAN, ...strategies], change));
  const opponent = (): Row[] => {
    const offer = game.controllers[1];
    if (!offer || kind === 'pair') return [];
    const row = playerRow(
      setup,
      1,
      [...usualStrategies(offer), ...(sort === 'duel' ? [] : ([HUMAN] as const))],
      change,
    );
    return [sort === 'duel' ? { ...row, label: 'Opponent' } : row];
  };
  // The line fixes the mode, and the map a campaign's stage.
  const open = schema.filter(
    ({ name }) => (name !== 'mode' || !mode.name) && (kind !== 'campaign' || name !== game.campaign?.option),
  );
  const more = {
    label: 'All the AIs',
    about: 'Let any AI play on any side, those for study too, and watch',
    choose: () => session.push(menuOf('Who plays', everyone)),
  };
  return menuOf(`${game.ui.title} ${modeTitle(mode)}`, () => [
    ...opponent(),
    ...optionRows(schema, setup.options, (options) => change({ options }), open),
    ...(kind === 'pair' ? [] : [more]),
  ]);
}

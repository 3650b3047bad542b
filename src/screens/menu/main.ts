import { GAMES } from '../../games/index.ts';
import { utcToday } from '../../store/dates.ts';
import { dailyRow } from '../days.ts';
import { helpScreen } from '../help.ts';
import { dailyScreen } from '../match/daily.ts';
import { replaysMenu } from '../replay/menus.ts';
import { scoresScreen } from '../scores.ts';
import type { Session } from '../session.ts';
import { MenuScreen, type Row } from './menu.ts';
import { settingsMenu } from './settings.ts';
import { setupMenu } from './setup.ts';

/** Only a server has `extras`, which follow the games, and `first`, which come and go above them. */
export function mainMenu(
  session: Session,
  extras: readonly Row[] = [],
  first: () => readonly Row[] = () => [],
): MenuScreen {
  const { replayStore } = session.host;
  const replays = replayStore && {
    label: 'Replays',
    about: 'Watch your matches again, or take one over',
    choose: () => session.push(replaysMenu(session, replayStore)),
  };
  const rows: Row[] = [
    ...GAMES.map((game) => ({
      label: game.ui.title,
      about: game.ui.summary,
      game,
      choose: () => session.push(setupMenu(session, game)),
    })),
    ...extras,
    dailyRow(session, () => session.push(dailyScreen(session, utcToday()))),
    {
      label: 'Scores',
      about: 'The ten best in each game, and the record against each AI',
      choose: () => session.push(scoresScreen(session)),
    },
    ...(replays ? [replays] : []),
    {
      label: 'Settings',
      about: 'Your name, sound, steering, graphics and keys',
      choose: () => session.push(settingsMenu(session)),
    },
    { label: 'Help', about: 'The keys, and how paddles steer', choose: () => session.push(helpScreen(session)) },
    { label: 'Quit', about: 'Back to your shell', choose: () => session.host.end() },
  ];
  return new MenuScreen(session, 'Choose a game', () => [...first(), ...rows]);
}

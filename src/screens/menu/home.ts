import { GAMES } from '../../games/index.ts';
import { historyOf } from '../../play/days.ts';
import { findEarlierStages } from '../../play/earlier-stages.ts';
import { DAILY_LINE, type Mode, modesOf } from '../../play/modes.ts';
import { helpScreen } from '../help.ts';
import { replaysMenu } from '../replay/menus.ts';
import type { Screen, Session } from '../session.ts';
import { shelfScreen } from '../shelf.ts';
import { firstMenu } from './first-menu.ts';
import { dailyRow, modeRow } from './home-rows.ts';
import type { MenuScreen } from './menu.ts';
import type { Shown } from './preview.ts';
import type { Row } from './rows.ts';
import { scoresScreen } from './scores.ts';
import { settingsMenu } from './settings.ts';

/** The rows are drawn in every frame, and the files should not be read so often. */
const FRESH_MS = 1000;

/** What was played last. Someone who has played nothing gets the first mode. */
function continueRow(session: Session, modes: readonly Mode[]): Row {
  const { last } = session.host.progress.read();
  const mode = modes.find(({ id }) => id === last?.line);
  const row = last?.line === DAILY_LINE ? dailyRow(session) : modeRow(session, mode ?? modes[0], mode && last);
  return { ...row, label: last ? 'Continue' : 'Start', value: row.summary };
}

function otherRows(session: Session, shows: Shown | undefined): Row[] {
  const { replayStore } = session.host;
  const row = (label: string, about: string, open: () => Screen): Row => ({
    label,
    about,
    shows,
    does: 'open',
    choose: () => session.push(open()),
  });
  return [
    { ...row('Medals', 'Your shelf of medals, cups and streaks', () => shelfScreen(session)), heading: '' },
    row('Scores', 'The ten best in each game, and the record against each AI', () => scoresScreen(session)),
    ...(replayStore
      ? [row('Replays', 'Watch your matches again, or take one over', () => replaysMenu(session, replayStore))]
      : []),
    row('Settings', 'Your name, sound, steering, graphics and keys', () => settingsMenu(session)),
    row('Help', 'The keys, and how paddles steer', () => helpScreen(session)),
  ];
}

function homeRows(session: Session): Row[] {
  const modes = GAMES.flatMap(modesOf);
  const first = continueRow(session, modes);
  const games = modes.map((mode, at) => ({
    ...modeRow(session, mode),
    heading: mode.game === modes[at - 1]?.game ? undefined : mode.game.ui.title,
  }));
  return [first, dailyRow(session), ...games, ...otherRows(session, first.shows)];
}

export function homeScreen(session: Session): MenuScreen {
  const { replayStore } = session.host;
  if (replayStore) findEarlierStages(session.profile, replayStore).catch((error) => session.failed(error));
  return firstMenu(session, FRESH_MS, () => {
    const { streak } = historyOf(session.profile);
    return { rows: homeRows(session), aside: `${session.name}${streak ? ` · streak ${streak}` : ''}` };
  });
}

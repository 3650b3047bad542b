// The lists that lead to replays.

import { Failure } from '../../base/errors.ts';
import { lazy } from '../../base/lazy.ts';
import { titleOf } from '../../games/index.ts';
import { plainText, thousands } from '../../gfx/text.ts';
import { openReplay } from '../../replay/replay.ts';
import type { ReplayStore, StoredReplay } from '../../replay/store.ts';
import { localTime } from '../../store/dates.ts';
import type { Scores } from '../../store/scores.ts';
import { MenuScreen, type Row } from '../menu/menu.ts';
import type { Session } from '../session.ts';
import { watch } from './viewer.ts';
import { describeReplay } from './words.ts';

/** In local time, as YYYY-MM-DD HH:MM. */
export function playedAt({ played }: StoredReplay): string {
  return localTime(played);
}

/** It plays the replay to find out. */
export function resultIn({ path }: Pick<StoredReplay, 'path'>): string {
  try {
    return describeReplay(openReplay(path));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return 'it cannot be played';
  }
}

function menuOf(session: Session, title: string, find: () => Row[]): MenuScreen {
  const rows = find();
  const about = rows.length === 0 ? 'There are no replays yet. Play a game!' : 'To the last screen';
  return new MenuScreen(session, title, () => [...rows, { label: 'Back', about, choose: () => session.back() }]);
}

function stored(session: Session, replayStore: ReplayStore): StoredReplay[] {
  try {
    return replayStore.list();
  } catch (error) {
    session.host.warn(error);
    return [];
  }
}

export function replaysMenu(session: Session, replayStore: ReplayStore): MenuScreen {
  return menuOf(session, 'Replays', () =>
    stored(session, replayStore).map((one) => {
      const result = lazy(() => resultIn(one));
      return {
        label: `${one.marked ? '*' : ''}${one.game}`,
        value: playedAt(one).slice(5),
        get about(): string {
          return `${titleOf(one.game)}: ${result()}${one.marked ? '. It is kept for good' : ''}`;
        },
        choose: () => watch(session, one.path),
      };
    }),
  );
}

/** The high scores that still have their replay. */
export function scoreReplaysMenu(session: Session, replayStore: ReplayStore, { tables }: Scores): MenuScreen {
  return menuOf(session, 'Watch a score', () => {
    const paths = new Map(stored(session, replayStore).map(({ name, path }) => [name, path]));
    return tables.flatMap(({ game, mode, best }) =>
      best.flatMap(({ name, score, date, replay }, place) => {
        const path = paths.get(replay ?? '');
        const about = plainText(`${titleOf(game)}, ${mode}: place ${place + 1}, by ${name} on ${date}`, 200);
        return path
          ? { label: plainText(game, 9), value: thousands(score), about, choose: () => watch(session, path) }
          : [];
      }),
    );
  });
}

// The list that leads to replays.

import { Failure, orElse } from '../../base/errors.ts';
import { TICKS_PER_SECOND } from '../../engine/rules.ts';
import { GAMES, titleOf } from '../../games/index.ts';
import { PALETTE } from '../../gfx/color.ts';
import { clockText, plainText, thousands } from '../../gfx/text.ts';
import { tableKey, tableOf } from '../../play/scores.ts';
import { openReplay } from '../../replay/open.ts';
import type { Replay } from '../../replay/replay.ts';
import type { ReplayStore, StoredReplay } from '../../replay/store.ts';
import { localTime } from '../../store/dates.ts';
import { MenuScreen } from '../menu/menu.ts';
import type { Row } from '../menu/rows.ts';
import { capitalised, plainName } from '../names.ts';
import type { Session } from '../session.ts';
import { watch } from './viewer.ts';
import { describeReplay, namesAt, resultLine } from './words.ts';

const SHORTEST_TICKS = 5 * TICKS_PER_SECOND;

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

function stored(session: Session, replayStore: ReplayStore): StoredReplay[] {
  try {
    return replayStore.list();
  } catch (error) {
    session.host.warn(error);
    return [];
  }
}

function shortly(replay: Replay): string {
  const { game, options, last, header } = replay;
  const mode = tableOf(game.rules, tableKey(game, header.seats.slice(1), options)).mode;
  const title = header.occasion
    ? plainText(header.occasion, 60).split(' ')[0]
    : mode
      ? capitalised(mode)
      : game.ui.title;
  const score = `${namesAt(replay, 0)[0]} ${thousands(game.rules.returns(last.state)[0])}`;
  return `${title}: ${game.rules.kind === 'duel' ? resultLine(replay) : score}`;
}

/** Nothing, for a match that was left as soon as it began. */
function rowFor(session: Session, one: StoredReplay): Row | undefined {
  const { path, marked, game } = one;
  const replay = orElse(() => openReplay(path), undefined);
  if (replay && replay.ticks < SHORTEST_TICKS && replay.ending?.ended !== 'finished' && !marked) return undefined;
  const inWords = (text: string): string => text.replace(/ai-[a-z]+/g, plainName);
  const kept = marked ? [[['It is kept for good', PALETTE.accent] as const]] : [];
  return {
    label: `${marked ? '*' : ''}${replay ? inWords(shortly(replay)) : `${titleOf(game)}: damaged`}`,
    value: replay && clockText(replay.ticks),
    about: replay ? inWords(describeReplay(replay)) : 'It cannot be played',
    details: () => [[[`Played at ${playedAt(one)}`, PALETTE.dim]], ...kept],
    shows: path,
    does: 'watch',
    choose: () => watch(session, path),
  };
}

function dayHeading(one: StoredReplay): string {
  const day = playedAt(one).slice(0, 10);
  return day === localTime(new Date()).slice(0, 10) ? 'Today' : day;
}

/** A replay must be played to know its result, so the list fills one at a time, between frames. */
export function replaysMenu(session: Session, replayStore: ReplayStore): MenuScreen {
  const waiting = stored(session, replayStore);
  const rows: Row[] = [];
  let heading: string | undefined;
  let timer: NodeJS.Timeout | undefined;
  const load = (): void => {
    const one = waiting.shift();
    const row = one && rowFor(session, one);
    if (row) {
      rows.push({ ...row, heading: dayHeading(one) === heading ? undefined : dayHeading(one) });
      heading = dayHeading(one);
    }
    timer = waiting.length > 0 ? setTimeout(load, 0) : undefined;
    session.terminal.redraw();
  };
  load();
  const back = (): Row => ({
    heading: '',
    label: 'Back',
    about:
      rows.length > 0 || timer
        ? 'To the last screen'
        : 'There are no replays yet. Each match that you play is kept here',
    shows: { game: GAMES[0] },
    choose: () => session.back(),
  });
  return new MenuScreen(session, 'Replays', () => [...rows, back()], {
    isWide: true,
    closed: () => clearTimeout(timer),
  });
}

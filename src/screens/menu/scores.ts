// The scores: a row for each table, with its ten best as bars beside it. Enter lists them, to watch.

import { Failure, orElse } from '../../base/errors.ts';
import type { Game } from '../../games/game.ts';
import { GAMES, gameWithId, titleOf } from '../../games/index.ts';
import { PALETTE } from '../../gfx/color.ts';
import { MEDAL_INKS, MEDAL_NAMES } from '../../gfx/medals.ts';
import { plainText, shortened, thousands, wrap } from '../../gfx/text.ts';
import { dayMarks } from '../../play/day-medals.ts';
import { challengeOn, historyOf } from '../../play/days.ts';
import { modesOf, setupFor } from '../../play/modes.ts';
import { GAUNTLET_TABLE, tableFor, tableOf } from '../../play/scores.ts';
import { utcToday } from '../../store/dates.ts';
import type { Scores } from '../../store/scores.ts';
import { MAX_NAME } from '../../store/settings.ts';
import { calendarLines } from '../calendar.ts';
import { dayName, describeDay } from '../days.ts';
import { capitalised } from '../names.ts';
import { PageScreen } from '../page.ts';
import { watch } from '../replay/viewer.ts';
import { describeTable } from '../results.ts';
import type { Screen, Session } from '../session.ts';
import { type Bar, barLines } from '../widgets/bars.ts';
import type { Span } from '../widgets/text-box.ts';
import { MenuScreen } from './menu.ts';
import type { Row } from './rows.ts';

/** A server's file can have thousands of records, more than anyone scrolls through. One's own are all shown. */
const MAX_RECORDS = 200;
const IN_PANEL = 10;
const PLACE_INKS = MEDAL_NAMES.toReversed().map((name) => MEDAL_INKS[name]);

const plain = (name: string): string => plainText(name, MAX_NAME);

/** A row whose entries are beside it, and all of them one key further. */
function listRow(session: Session, row: Row, entries: readonly Row[], bars: readonly Bar[]): Row {
  const open = (): void => session.push(new MenuScreen(session, row.label, () => entries, { isWide: true }));
  const details = (width: number): Span[][] => [[], ...barLines(bars.slice(0, IN_PANEL), width - 1)];
  return entries.length > 0 ? { details, ...row, does: 'open', choose: open } : row;
}

function tableRow(
  session: Session,
  { game: id, mode: key, best }: Scores['tables'][number],
  paths: ReadonlyMap<string, string>,
): Row {
  const game = gameWithId(id);
  const label = capitalised(plainText(describeTable(game, key), 60));
  const mode = game && tableOf(game.rules, key).mode;
  const usual = game && {
    game,
    options: key === GAUNTLET_TABLE ? game.gauntlet?.options : mode ? { mode } : undefined,
  };
  const entries = best.map(({ name, score, date, replay }, place): Row => {
    const path = paths.get(replay ?? '');
    const entry = {
      label: `${place + 1}. ${plain(name)}`,
      value: `${thousands(score)}  ${date}`,
      about: `${titleOf(id)}: ${label}`,
    };
    return { ...entry, shows: path ?? usual, does: 'watch', choose: path ? () => watch(session, path) : undefined };
  });
  const bars = best.map(({ name, score }, place) => ({
    label: `${String(place + 1).padStart(2)} ${plain(name)}`,
    value: score,
    text: thousands(score),
    ink: PLACE_INKS[place] ?? PALETTE.dim,
  }));
  const about = best.length > 0 ? `${titleOf(id)}: ${label}` : 'No scores yet. The first is a record';
  return listRow(
    session,
    { label, value: best[0] ? thousands(best[0].score) : '-', about, shows: entries[0]?.shows ?? usual },
    entries,
    bars,
  );
}

function recordsRow(session: Session, id: string, records: Scores['records']): Row {
  const game = gameWithId(id);
  const shows = game && { game };
  const sorted = records.toSorted((a, b) => b.wins - a.wins);
  const entries = sorted.map(({ name, against, wins, losses }) => {
    const terms = plainText(describeTable(game, against), 60);
    const label = `${plain(name)}, ${terms.replace(/^classic, /, '')}`;
    return {
      label,
      value: `${wins}–${losses}`,
      about: `${plain(name)} has won ${wins} and lost ${losses}: ${terms}`,
      shows,
    };
  });
  const bars = entries.map(({ label, value }, at) => ({
    label: shortened(label, 22),
    value: sorted[at].wins,
    text: value,
    ink: PALETTE.cyan,
  }));
  const about = records.length > 0 ? 'Matches won and lost' : 'No matches yet';
  return listRow(
    session,
    { label: 'Against the AIs', value: `${records.reduce((sum, { wins }) => sum + wins, 0)} won`, about, shows },
    entries,
    bars,
  );
}

function daysRow(session: Session): Row {
  const { results, streak, longestStreak } = historyOf(session.profile);
  const { game, options } = challengeOn(utcToday()).setup;
  const shows = { game, options };
  const entries = results.map((result) => ({
    label: result.date,
    value: describeDay(result),
    about: `${dayName(result)}, ${plainText(result.twist, 40)}`,
    shows,
  }));
  const details = (): Span[][] => calendarLines(dayMarks(session.profile), utcToday(), 5);
  const about = `Streak ${streak}, longest ${longestStreak}`;
  return listRow(session, { label: 'Daily', value: `streak ${streak}`, about, details, shows }, entries, []);
}

/** Each mode's usual table is there from the start. */
function emptyTables(game: Game): Scores['tables'] {
  return modesOf(game).flatMap((mode) => {
    if (mode.kind !== 'gauntlet' && game.rules.kind === 'duel') return [];
    const setup = setupFor(mode, undefined);
    return {
      game: game.rules.id,
      mode: mode.kind === 'gauntlet' ? GAUNTLET_TABLE : tableFor(setup, setup.players, 0),
      best: [],
    };
  });
}

function scoreRows(session: Session, { tables, records }: Scores): Row[] {
  const stored = orElse(() => session.host.replayStore?.list(), undefined) ?? [];
  const paths = new Map(stored.map(({ name, path }) => [name, path]));
  const latest = records.filter(({ name }, at) => name === session.name || at >= records.length - MAX_RECORDS);
  const ids = new Set([...GAMES.map(({ rules }) => rules.id), ...[...tables, ...records].map(({ game }) => game)]);
  return [...ids].flatMap((id) => {
    const game = gameWithId(id);
    const byKey = new Map(
      [...(game ? emptyTables(game) : []), ...tables.filter((one) => one.game === id)].map((one) => [one.mode, one]),
    );
    const own = latest.filter((one) => one.game === id);
    const rows = [...byKey.values()].map((one) => tableRow(session, one, paths));
    if (own.length > 0 || game?.rules.kind === 'duel') rows.push(recordsRow(session, id, own));
    return rows.map((row, at) => (at === 0 ? { ...row, heading: plainText(titleOf(id), 30) } : row));
  });
}

export function scoresScreen(session: Session): Screen {
  try {
    const rows = [daysRow(session), ...scoreRows(session, session.host.scores.read())];
    return new MenuScreen(session, 'Scores', () => rows);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return new PageScreen(session, 'Scores', (width) => wrap(error.message, width).map((line) => ['', line]));
  }
}

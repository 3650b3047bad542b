import { messageOf } from '../base/errors.ts';
import { GAMES, titleOf } from '../games/index.ts';
import { plainText, table, thousands, wrap } from '../gfx/text.ts';
import { type DailyHistory, historyOf } from '../play/days.ts';
import { tableOf } from '../play/scores.ts';
import type { Scores } from '../store/scores.ts';
import { MAX_NAME } from '../store/settings.ts';
import { dailyLines } from './days.ts';
import { type PageLine, PageScreen, section } from './page.ts';
import { scoreReplaysMenu } from './replay/menus.ts';
import { describeTable } from './results.ts';
import type { Session } from './session.ts';

const MAX_RECORDS = 200;

const titled = (game: string, words: string): string => plainText(`${titleOf(game)}: ${words}`, 70);

export function scoreLines({ tables, records }: Scores, daily?: DailyHistory): PageLine[] {
  const rivalries = [...new Set(records.map(({ game }) => game))].flatMap((game) => {
    const rows = records
      .filter((record) => record.game === game)
      .sort((a, b) => b.wins - a.wins)
      .map(({ name, against, wins, losses }) => [
        plainText(name, MAX_NAME),
        plainText(against, 30),
        `${wins}`,
        `${losses}`,
      ]);
    return section(titled(game, 'records'), table([['', 'against', 'won', 'lost'], ...rows], [2, 3]));
  });
  const rankings = tables.flatMap(({ game, mode, best }) => {
    const rows = best.map(({ name, score, date }, place) => [
      `${place + 1}`,
      thousands(score),
      plainText(name, MAX_NAME),
      date,
    ]);
    const rules = GAMES.find((one) => one.rules.id === game)?.rules;
    return section(titled(game, describeTable(tableOf(rules, mode))), table(rows, [0, 1]));
  });
  const lines = [...(daily ? dailyLines(daily) : []), ...rankings, ...rivalries].slice(1);
  return lines.length > 0 ? lines : [['', 'No scores yet. Play a game!']];
}

/** A server's file can have thousands of records, more than anyone scrolls through. One's own are all shown. */
function latestOf({ tables, records }: Scores, reader: string): Scores {
  return { tables, records: records.filter(({ name }, at) => name === reader || at >= records.length - MAX_RECORDS) };
}

export function scoresScreen(session: Session): PageScreen {
  try {
    const { scores, replayStore } = session.host;
    const stored = scores.read();
    const lines = scoreLines(latestOf(stored, session.name), historyOf(session.profile));
    const hasReplays = replayStore && stored.tables.some(({ best }) => best.some(({ replay }) => replay));
    const more = hasReplays
      ? { does: 'watch one', open: () => scoreReplaysMenu(session, replayStore, stored) }
      : undefined;
    return new PageScreen(session, 'Scores', () => lines, more);
  } catch (error) {
    return new PageScreen(session, 'Scores', (width) => wrap(messageOf(error), width).map((line) => ['', line]));
  }
}

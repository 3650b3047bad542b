import { gameWithId, titleOf } from '../games/index.ts';
import { plainText, table, thousands } from '../gfx/text.ts';
import type { DailyHistory } from '../play/days.ts';
import type { Scores } from '../store/scores.ts';
import { MAX_NAME } from '../store/settings.ts';
import { dailyLines } from './days.ts';
import { type PageLine, section } from './page.ts';
import { describeTable } from './results.ts';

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
    return section(titled(game, describeTable(gameWithId(game), mode)), table(rows, [0, 1]));
  });
  const lines = [...(daily ? dailyLines(daily) : []), ...rankings, ...rivalries].slice(1);
  return lines.length > 0 ? lines : [['', 'No scores yet. Play a game!']];
}

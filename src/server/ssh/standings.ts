// What `ssh HOST ladder` prints.
import { GAMES } from '../../games/index.ts';
import { standingsLines } from '../../screens/lobby/standings.ts';
import { foldName, type Ladder } from '../../store/ladder.ts';

const MAX_JSON_ROWS = 500;

/** The fields are listed, so that what is added to the ladder's file is not published by chance. */
function published<Row>(rows: readonly Row[], fields: readonly (keyof Row)[]): object[] {
  return rows.slice(0, MAX_JSON_ROWS).map((row) => Object.fromEntries(fields.map((field) => [field, row[field]])));
}

export function standingsJson(ladder: Ladder): object {
  return {
    standings: GAMES.flatMap(({ rules }) => {
      const rounded = ladder.ranking(rules.id).map((row) => ({ ...row, rating: Math.round(row.rating) }));
      return published(rounded, ['game', 'place', 'name', 'rating', 'wins', 'losses', 'draws']);
    }),
    headToHead: published(ladder.headToHead(), ['game', 'players', 'wins', 'draws']),
    results: published(ladder.results.toReversed(), ['at', 'game', 'players', 'winner', 'how', 'score', 'replays']),
  };
}

export function standingsText(ladder: Ladder, reader: string): string {
  const lines = standingsLines(ladder, (name) => foldName(name) === foldName(reader));
  return lines.map((line) => line.join('')).join('\n');
}

// The ladder as people and programs read it.
import { GAMES, titleOf } from '../games/index.ts';
import { plainText, table } from '../gfx/text.ts';
import type { PageLine } from '../screens/page.ts';
import { section } from '../screens/page.ts';
import { foldName, type Ladder } from '../store/ladder.ts';
import { MAX_NAME } from '../store/settings.ts';

const SHOWN = { standings: 20, rivalries: 10, results: 5 };
const MAX_JSON_ROWS = 500;

const plain = (name: string): string => plainText(name, MAX_NAME);

export function standingsJson(ladder: Ladder): object {
  return {
    standings: GAMES.flatMap(({ rules }) =>
      ladder
        .ranking(rules.id)
        .slice(0, MAX_JSON_ROWS)
        .map(({ game, place, name, rating, wins, losses, draws }) => ({
          game,
          place,
          name,
          rating: Math.round(rating),
          wins,
          losses,
          draws,
        })),
    ),
    headToHead: ladder
      .headToHead()
      .slice(0, MAX_JSON_ROWS)
      .map(({ game, players, wins, draws }) => ({ game, players, wins, draws })),
    results: ladder.results
      .slice(-MAX_JSON_ROWS)
      .reverse()
      .map(({ at, game, players, winner, how, score, replays }) => ({
        at,
        game,
        players,
        winner,
        how,
        score,
        replays,
      })),
  };
}

/** The top of each game with the reader's own place, their own rivalries first, and the last results. */
export function standingsLines(ladder: Ladder, reader: string): PageLine[] {
  const isReader = (name: string): boolean => foldName(name) === foldName(reader);
  const rankings = GAMES.flatMap(({ rules, ui }) => {
    const rows = ladder
      .ranking(rules.id)
      .flatMap(({ place, name, rating, wins, losses, draws }, at) =>
        at < SHOWN.standings || isReader(name)
          ? [[place, plain(name), Math.round(rating), wins, losses, draws].map(String)]
          : [],
      );
    return section(
      ui.title,
      rows.length > 0 ? table([['', '', 'rating', 'won', 'lost', 'drawn'], ...rows], [0, 2, 3, 4, 5]) : [],
    );
  });
  const all = ladder.headToHead();
  const rivalries = [
    ...new Set([...all.filter(({ players }) => players.some(isReader)), ...all.slice(0, SHOWN.rivalries)]),
  ]
    .slice(0, SHOWN.rivalries)
    .map(({ game, players, wins, draws }) => [
      titleOf(game),
      plain(players[0]),
      wins.join('-'),
      plain(players[1]),
      draws ? `${draws} drawn` : '',
    ]);
  const results = ladder.results
    .slice(-SHOWN.results)
    .reverse()
    .map(({ game, players, score, winner, how }) => {
      const forfeit = how === 'played' ? '' : `, ${plain(players.find((name) => name !== winner) ?? '')} ${how}`;
      return [titleOf(game), plainText(score, 70) + forfeit];
    });
  const lines = [...rankings, ...section('Head to head', table(rivalries)), ...section('Latest', table(results))].slice(
    1,
  );
  return lines.length > 0 ? lines : [['', 'Nobody has played a rated match yet.']];
}

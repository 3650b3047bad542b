import { GAMES, titleOf } from '../../games/index.ts';
import { plainText, table } from '../../gfx/text.ts';
import type { Ladder } from '../../store/ladder.ts';
import { MAX_NAME } from '../../store/settings.ts';
import { type PageLine, section } from '../page.ts';

const SHOWN = { leaders: 3, standings: 20, rivalries: 10, results: 5 };
const NO_RESULTS = 'Nobody has played a rated match yet.';

const plain = (name: string): string => plainText(name, MAX_NAME);

export function leadersLine(ladder: Ladder): string {
  const leaders = GAMES.flatMap(({ rules, ui }) => {
    const best = ladder.ranking(rules.id).slice(0, SHOWN.leaders);
    const names = best.map(({ name, rating }) => `${name} ${Math.round(rating)}`).join(', ');
    return names ? `${ui.title}: ${names}` : [];
  });
  return leaders.join('. ') || NO_RESULTS;
}

/** The top of each game with the reader's own place, their own rivalries first, and the last results. */
export function standingsLines(ladder: Ladder, isReader: (name: string) => boolean): PageLine[] {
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
  const lines = [...rankings, ...section('Head to head', table(rivalries)), ...section('Latest', table(results))];
  return lines.length > 0 ? lines.slice(1) : [['', NO_RESULTS]];
}

import type { Pair, Ratings } from '../../rooms/contest.ts';
import type { Member } from '../../rooms/member.ts';
import { EMOTES, type Room } from '../../rooms/room.ts';
import type { PageLine } from '../page.ts';

/** The first few names, and how many more there are. */
export function nameList(members: readonly Pick<Member, 'name'>[], most: number): string {
  const names = members.slice(0, most).map(({ name }) => name);
  return names.join(', ') + (members.length > most ? ` +${members.length - most}` : '');
}

const UNCHANGED = { 'name-released': 'a name has been released', 'not-saved': "the server's ladder is out of order" };

function describeRatings(players: Pair, ratings: Ratings): string {
  if (typeof ratings === 'string') return `unchanged, since ${UNCHANGED[ratings]}`;
  return ratings
    .map(({ rating, change }, at) => `${players[at].name} ${rating} (${change < 0 ? '' : '+'}${change})`)
    .join(', ');
}

export function describeResult({ players, winner, how, score, ratings }: NonNullable<Room['result']>): string[] {
  const loser = players.find((player) => player !== winner)?.name;
  const why =
    how === 'played' ? '' : `, since ${loser} ${{ quit: 'left', idled: 'did nothing', dropped: 'dropped' }[how]}`;
  return [
    `${winner ? `${winner.name} wins${why}` : 'A draw'}: ${score}`,
    ...(ratings ? [`Ratings: ${describeRatings(players, ratings)}`] : []),
  ];
}

/** Who plays next, and on what terms. */
export function nextLine({ contest, queue, rated, setup }: Room): string[] {
  const { rules, ui } = setup.game;
  const [first, second] = contest?.order ?? queue.places;
  if (!first || !second) return [];
  const terms = rated ? ['Rated: leaving in mid-match loses it'] : [];
  if (rules.kind === 'duel') return [`${first.name} against ${second.name}`, ...terms];
  const other = ui.seatTitles[1] ? `, ${second.name} ${ui.seatTitles[1]}` : '';
  if (contest)
    return [`To beat: ${contest.score}`, `Now ${first.name} plays${other && ` ${ui.seatTitles[0]}`}${other}`];
  return [`${first.name} first, then ${second.name}. The higher score wins`, ...terms];
}

/** What the next match waits for. */
export function prompt(room: Room, member: Member, queueKey: string): string {
  const { awaited, queue, contest, secondsLeft } = room;
  const limit = secondsLeft === undefined ? '' : `, within ${secondsLeft}s`;
  if (queue.players.length === 0) return `Nobody plays. ${queueKey} takes a seat`;
  if (!awaited.includes(member))
    return `Waiting for ${awaited.map(({ name, away }) => (away ? `${name} (dropped)` : name)).join(' and ')}${limit && ' to press Enter'}${limit}`;
  const again =
    !contest && room.match.live.stage.name === 'over' && queue.places.every((one) => room.match.people.includes(one));
  const what = again ? 'for a rematch' : queue.players.length > 1 ? 'when you are ready' : 'to play';
  return `Enter ${what}${limit}`;
}

/** Why a match that has begun stands still, for those who do not play it. */
export function delayLines({ match: { live, people }, secondsLeft }: Room): string[] {
  const name = people[0]?.name;
  const causes: [holds: boolean, text: string][] = [
    [live.isHeldFor('dropped'), `${name} has dropped`],
    [live.isHeldFor('too-small'), `${name}'s window is too small`],
    [live.isHeldFor('unfocused'), `${name} is in another window`],
    [live.isHeldFor('covered'), `${name} has a menu open`],
    [live.flow.name === 'paused' || live.flow.name === 'held', `${name} has paused`],
    [live.waitsTo !== undefined, `${name} has yet to ${live.waitsTo === 'serve' ? 'serve' : 'play on'}`],
  ];
  const cause = causes.find(([holds]) => holds)?.[1];
  return cause ? [cause, ...(secondsLeft === undefined ? [] : [`A seat is kept for ${secondsLeft}s more`])] : [];
}

/** The tally, the queue and the other watchers, each with at most this many names. */
export function company({ tally, queue, watchers }: Room, most: number): string[] {
  const wins = [...tally].sort((a, b) => b[1] - a[1]).map(([name, count]) => ({ name: `${name} ${count}` }));
  const lists = {
    Wins: wins,
    Queue: watchers
      .filter((member) => queue.has(member))
      .sort((a, b) => queue.waiting.indexOf(a) - queue.waiting.indexOf(b)),
    Watching: watchers.filter((member) => !queue.has(member)),
  };
  return Object.entries(lists).flatMap(([title, list]) => (list.length > 0 ? `${title}: ${nameList(list, most)}` : []));
}

export function emoteLines(): PageLine[] {
  return [0, 3].map((from) => [
    `${from + 1}, ${from + 2}, ${from + 3}`,
    `Say: ${EMOTES.slice(from, from + 3).join(' / ')}`,
  ]);
}

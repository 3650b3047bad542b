// Two people at one keyboard: what they are called, and how they stand against each other.

import { plainText } from '../gfx/text.ts';
import type { Progress } from '../store/progress.ts';
import { MAX_NAME } from '../store/settings.ts';
import type { Profile } from './profile.ts';

/** A server keeps so many for each visitor, and drops the one that was played longest ago. */
const TALLIES_ON_A_SERVER = 20;
const FRIEND = 'friend';

export function pairOf({ progress, name }: Profile): [string, string] {
  const [first, second] = progress.read().pair ?? ['', ''];
  return [plainText(first || name, MAX_NAME), plainText(second || FRIEND, MAX_NAME)];
}

export function namePair({ progress }: Profile, names: [string, string]): void {
  progress.change((own) => {
    own.pair = names;
  });
}

/** The same two keep their tally when they change sides. */
function find({ tallies }: Progress, game: string, names: readonly string[]): Progress['tallies'][number] | undefined {
  const keyOf = (two: readonly string[]): string => JSON.stringify(two.map((name) => name.toLowerCase()).sort());
  return tallies.find((one) => one.game === game && keyOf(one.names) === keyOf(names));
}

const isSwapped = (stored: readonly string[], names: readonly string[]): boolean =>
  stored[0].toLowerCase() !== names[0].toLowerCase();

/** Their wins, by seat. */
export function tallyOf(profile: Profile, game: string): readonly number[] {
  const names = pairOf(profile);
  const tally = find(profile.progress.read(), game, names);
  return tally ? (isSwapped(tally.names, names) ? tally.wins.toReversed() : tally.wins) : [0, 0];
}

export function countWin(profile: Profile, game: string, seat: number): void {
  const names = pairOf(profile);
  profile.progress.change((progress) => {
    const tally = find(progress, game, names) ?? { game, names, wins: [0, 0] };
    tally.wins[isSwapped(tally.names, names) ? 1 - seat : seat]++;
    const all = [...progress.tallies.filter((other) => other !== tally), tally];
    progress.tallies = progress.who === '' ? all : all.slice(-TALLIES_ON_A_SERVER);
  });
}

// The daily challenge knows a visitor by their key. Tries that are stored under a name go to the key that owns it.
import { memoPer } from '../../base/memo.ts';
import type { Host } from '../../screens/host.ts';
import { type Daily, type DailyTry, longestStreak, resultsOf } from '../../store/daily.ts';
import { dayOf } from '../../store/dates.ts';
import { foldName } from '../../store/ladder.ts';

// A menu reads the tries in every frame, and a server has thousands.
const indexes = memoPer<DailyTry[], 'by owner', Map<string, DailyTry[]>>(1);
const views = memoPer<DailyTry[], string, DailyTry[]>(1000);

function byOwner(tries: DailyTry[]): Map<string, DailyTry[]> {
  return indexes(tries).get('by owner', () => {
    const index = new Map<string, DailyTry[]>();
    for (const one of tries) {
      const owner = foldName(one.who);
      index.set(owner, [...(index.get(owner) ?? []), one]);
    }
    return index;
  });
}

/** The latest try, with the history of all of them. Streaks that touch become one. */
function merged(tries: readonly DailyTry[], who: string): DailyTry {
  const [latest, ...others] = tries.toSorted((a, b) => dayOf(b.date) - dayOf(a.date));
  if (others.length === 0) return { ...latest, who };
  let { streak } = latest;
  for (const other of others) {
    const daysBefore = dayOf(latest.date) - dayOf(other.date);
    if (daysBefore <= streak) streak = Math.max(streak, daysBefore + other.streak);
  }
  const earlier = [latest, ...others]
    .flatMap(resultsOf)
    .sort((a, b) => dayOf(b.date) - dayOf(a.date))
    .filter(({ date }, at, all) => at > 0 && date !== all[at - 1].date);
  return { ...latest, who, streak, longest: Math.max(...tries.map(longestStreak)), earlier };
}

function withNamesMerged(tries: DailyTry[], key: string, names: readonly string[]): DailyTry[] {
  const triesOf = (owner: string): DailyTry[] => byOwner(tries).get(owner) ?? [];
  const named = [...new Set(names.map(foldName))].flatMap(triesOf);
  if (named.length === 0) return tries;
  return views(tries).get(JSON.stringify([key, names]), () => {
    const own = [...triesOf(foldName(key)), ...named];
    const one = merged(own, key);
    const place = own.find(({ date }) => date === one.date);
    return tries.flatMap((other) => (other === place ? one : own.includes(other) ? [] : other));
  });
}

/** The daily as one key sees it. The file itself changes with that key's next try. */
export function dailyByKey(file: Host['daily']['file'], key: string, names: () => readonly string[]): Host['daily'] {
  const view = (daily: Daily): Daily => {
    const tries = withNamesMerged(daily.tries, key, names());
    return tries === daily.tries ? daily : { ...daily, tries };
  };
  return {
    who: key,
    file: {
      read: () => view(file.read()),
      update: (change) => file.update((daily) => change(Object.assign(daily, view(daily)))),
    },
  };
}

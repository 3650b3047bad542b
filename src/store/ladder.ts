// A server's names, ratings and results. The file is a journal, and all that is known is what its entries add up to.
import * as v from 'valibot';
import { messageOf } from '../base/errors.ts';
import { Journal } from './journal.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const text = v.string();
const pair = v.tuple([text, text]);
const ENTRY = v.variant('type', [
  v.object({ type: v.literal('name'), name: text, key: text }),
  v.object({ type: v.literal('release'), name: text }),
  v.object({
    type: v.literal('result'),
    at: text,
    game: text,
    players: pair,
    winner: v.nullable(text),
    how: v.picklist(['played', 'quit', 'dropped']),
    score: text,
    replays: v.array(text),
    /** Set once the standings and rivalries in the file include it. */
    counted: v.optional(v.boolean()),
  }),
  v.object({
    type: v.literal('standing'),
    game: text,
    name: text,
    rating: v.number(),
    wins: count,
    losses: count,
    draws: count,
  }),
  v.object({ type: v.literal('rivalry'), game: text, players: pair, wins: v.tuple([count, count]), draws: count }),
]);

type Entry = v.InferOutput<typeof ENTRY>;
type EntryOf<Type> = Extract<Entry, { type: Type }>;
export type LadderStanding = EntryOf<'standing'>;
export type Rivalry = EntryOf<'rivalry'>;
export type LadderResult = EntryOf<'result'>;

export const LADDER_LIMITS = { names: 10_000, namesPerKey: 8, rivalries: 20_000, results: 1000, bytes: 16_000_000 };
const START_RATING = 1500;
/** Elo's K: the most that one result moves a rating. */
const STAKE = 32;

/** Names that differ only in case, or in how a letter is encoded, are one name. */
export const foldName = (name: string): string => name.normalize('NFKC').toLowerCase();

export class Ladder {
  /** The latest comes last. */
  results: LadderResult[] = [];
  private readonly owners = new Map<string, EntryOf<'name'>>();
  /** Folded, by key. */
  private readonly names = new Map<string, readonly string[]>();
  private readonly standings = new Map<string, LadderStanding>();
  /** The one played last comes last. */
  private readonly rivalries = new Map<string, Rivalry>();
  private readonly journal: Journal<Entry>;
  /** The file's size when compacting it last failed. */
  private failedAt = 0;

  constructor(
    path: string,
    private readonly limits = LADDER_LIMITS,
    /** Hears of a fault that has cost no entry. */
    private readonly warn: (message: string) => void = () => {},
  ) {
    this.journal = new Journal(path, { version: 1, entry: ENTRY });
    this.refresh();
  }

  /** Whether the name is this key's. A free name becomes so, unless a limit is in the way. */
  claim(name: string, key: string): 'yours' | 'taken' | 'too-many' {
    this.refresh();
    if (!this.obstacleTo(name, key)) this.add({ type: 'name', name, key }, () => !this.obstacleTo(name, key));
    return this.owns(name, key) ? 'yours' : (this.obstacleTo(name, key) ?? 'taken');
  }

  /** As of the last `refresh`. */
  owns(name: string, key: string): boolean {
    return this.owners.get(foldName(name))?.key === key;
  }

  namesOf(key: string): readonly string[] {
    return this.names.get(key) ?? [];
  }

  /** Its records stay, for the next key that uses it. Returns whether it had an owner. */
  release(name: string): boolean {
    this.refresh();
    const owned = this.owners.has(foldName(name));
    if (owned) this.add({ type: 'release', name });
    return owned;
  }

  record(result: Omit<LadderResult, 'type'>): void {
    this.add({ type: 'result', ...result });
  }

  standingOf(game: string, name: string): LadderStanding {
    const fresh: LadderStanding = { type: 'standing', game, name, rating: START_RATING, wins: 0, losses: 0, draws: 0 };
    return this.standings.get(`${game} ${foldName(name)}`) ?? fresh;
  }

  /** The best first. Those whose ratings look the same share a place. */
  ranking(game: string): (LadderStanding & { place: number })[] {
    const all = [...this.standings.values()].filter((one) => one.game === game).sort((a, b) => b.rating - a.rating);
    let place = 0;
    return all.map((one, at) => {
      if (Math.round(one.rating) !== Math.round(all[at - 1]?.rating)) place = at + 1;
      return { ...one, place };
    });
  }

  /** The one played last comes first. */
  headToHead(): Rivalry[] {
    return [...this.rivalries.values()].reverse();
  }

  /** Takes in what another process has written, as `--release` and a second server do. */
  refresh(): void {
    const forget = (): void => {
      for (const known of [this.owners, this.names, this.standings, this.rivalries]) known.clear();
      this.results = [];
    };
    this.journal.readNew((entry) => this.apply(entry), forget);
  }

  private obstacleTo(name: string, key: string): 'taken' | 'too-many' | undefined {
    const { owners, limits } = this;
    if (owners.has(foldName(name))) return 'taken';
    return this.namesOf(key).length >= limits.namesPerKey || owners.size >= limits.names ? 'too-many' : undefined;
  }

  /** `stillDue` is asked once no other process can write. */
  private add(entry: Entry, stillDue = (): boolean => true): void {
    this.journal.locked(() => {
      this.refresh();
      if (!stillDue()) return;
      this.journal.append([entry]);
      this.refresh();
      // A release comes from another process than the server, which would then have to read the whole file again.
      if (entry.type !== 'release') this.compact();
    });
  }

  /** All entries are safe if this fails. It is slow, so it is then put off until the file has grown by a sixteenth. */
  private compact(): void {
    const { journal, owners, standings, rivalries } = this;
    if (journal.bytes <= Math.max(this.limits.bytes, (this.failedAt * 17) / 16)) return;
    const results = this.results.map((result) => ({ ...result, counted: true }));
    try {
      journal.replace([...owners.values(), ...standings.values(), ...rivalries.values(), ...results]);
      this.failedAt = 0;
    } catch (error) {
      this.failedAt = journal.bytes;
      this.warn(messageOf(error));
    }
  }

  private setOwner(entry: EntryOf<'name' | 'release'>): void {
    const name = foldName(entry.name);
    const old = this.owners.get(name);
    if (old)
      this.names.set(
        old.key,
        this.namesOf(old.key).filter((other) => other !== name),
      );
    if (entry.type === 'release') this.owners.delete(name);
    else {
      this.owners.set(name, entry);
      this.names.set(entry.key, [...this.namesOf(entry.key), name]);
    }
  }

  private apply(entry: Entry): void {
    if (entry.type === 'name' || entry.type === 'release') this.setOwner(entry);
    else if (entry.type === 'standing') this.standings.set(`${entry.game} ${foldName(entry.name)}`, entry);
    else if (entry.type === 'rivalry') this.keepRivalry(entry);
    else {
      if (this.results.push(entry) > this.limits.results) this.results.shift();
      if (!entry.counted) this.count(entry);
    }
  }

  private count({ game, players, winner }: LadderResult): void {
    const before = players.map((name) => this.standingOf(game, name));
    for (const [side, old] of before.entries()) {
      const [won, drew] = [Number(winner === players[side]), Number(winner === null)];
      const expected = 1 / (1 + 10 ** ((before[1 - side].rating - old.rating) / 400));
      const rating = old.rating + STAKE * (won + drew / 2 - expected);
      this.apply({
        ...old,
        rating,
        wins: old.wins + won,
        draws: old.draws + drew,
        losses: old.losses + 1 - won - drew,
      });
    }
    const old = this.rivalries.get(rivalryKey(game, players));
    const rivalry: Rivalry = old ?? { type: 'rivalry', game, players, wins: [0, 0], draws: 0 };
    if (winner === null) rivalry.draws++;
    else rivalry.wins[rivalry.players.map(foldName).indexOf(foldName(winner))]++;
    this.keepRivalry(rivalry);
  }

  private keepRivalry(rivalry: Rivalry): void {
    const { rivalries } = this;
    const key = rivalryKey(rivalry.game, rivalry.players);
    rivalries.delete(key);
    rivalries.set(key, rivalry);
    if (rivalries.size > this.limits.rivalries) rivalries.delete(rivalries.keys().next().value as string);
  }
}

function rivalryKey(game: string, players: readonly string[]): string {
  return JSON.stringify([game, ...players.map(foldName).sort()]);
}

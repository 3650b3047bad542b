// Which table a result belongs in, and what entering it does to the stored scores.

import { changedOptions, isOpenEnded, type Options, wordsOf } from '../engine/options.ts';
import type { Rules } from '../engine/rules.ts';
import type { Game } from '../games/game.ts';
import { type Player, playerName } from '../games/players.ts';
import type { MatchSetup } from '../live/setup.ts';
import { localTime } from '../store/dates.ts';
import type { HighScore, Scores } from '../store/scores.ts';

/** `mode` is the key of its table. */
type TableEntry = { game: string; mode: string; name: string };
export type HighScoreEntry = TableEntry & { score: number; replay?: string };
export type Achievement = HighScoreEntry | (TableEntry & { won: boolean });

/** What came of entering one. */
export type Entered =
  | { type: 'place'; name: string; place: number }
  | { type: 'record'; key: string; wins: number; losses: number }
  | { type: 'no-room'; isCustom: boolean; kind: 'table' | 'record' };

/** What a table's key stands for. */
export interface ScoreTable {
  opponents: string[];
  /** The game's mode, unless that is its first. */
  mode?: string;
  /** Its other rules that differ from the defaults, such as `level 5`. */
  rules: string[];
  /** Whether it has a number or a file among its rules. Of the other tables there are only a few. */
  isCustom: boolean;
}

export const TABLE_LENGTH = 10;
export const GAUNTLET_TABLE = 'gauntlet';
export const STANDARD_TABLE = 'standard';
/** Custom rules have room of their own, so that they cannot crowd out the rest. */
const ROOM = { table: { custom: 500, plain: Infinity }, record: { custom: 2000, plain: 10_000 } };

export function tableKey({ rules }: Game, opponents: readonly string[], options: Options): string {
  return [...opponents, ...changedOptions(rules.options, options)].join(', ') || STANDARD_TABLE;
}

/** Scores compare only against the same opponents and rules. */
export function tableFor({ game, options }: MatchSetup, players: readonly Player[], seat: number): string {
  return tableKey(game, players.toSpliced(seat, 1).map(playerName), options);
}

/** This needs no game's options, since all games share the room, and `arcade GAME` loads only its own. */
export const isCustomKey = (key: string): boolean => key.split(', ').some(isOpenEnded);

/** The inverse of `tableKey`. `rules` is undefined for a game that this arcade does not have. */
export function tableOf(rules: Rules | undefined, key: string): ScoreTable {
  const { options = [], seats = [] } = rules ?? {};
  const parts = key.split(', ');
  const opponents = [GAUNTLET_TABLE, STANDARD_TABLE].includes(key) ? [] : parts.splice(0, seats.length - 1);
  const mode = parts.find((text) => wordsOf(options, 'mode')?.includes(text));
  return { opponents, mode, rules: parts.filter((text) => text !== mode), isCustom: isCustomKey(key) };
}

export function replaysNamedIn({ tables }: Scores): Set<string> {
  return new Set(tables.flatMap(({ best }) => best.flatMap(({ replay }) => replay ?? [])));
}

function refusal(kind: 'table' | 'record', key: string, storedKeys: readonly string[]): Entered | undefined {
  const isCustom = isCustomKey(key);
  const alike = storedKeys.filter((other) => isCustomKey(other) === isCustom);
  return alike.length >= ROOM[kind][isCustom ? 'custom' : 'plain'] ? { type: 'no-room', isCustom, kind } : undefined;
}

function placeOf(entry: HighScore, best: readonly HighScore[]): Entered | undefined {
  return best.includes(entry) ? { type: 'place', name: entry.name, place: best.indexOf(entry) + 1 } : undefined;
}

/** Undefined for a score that gets no place. `earlier` is the same run as it was saved before. */
export function enter(
  { tables, records }: Scores,
  achievement: Achievement,
  earlier?: HighScoreEntry,
): Entered | undefined {
  const { game, mode, name } = achievement;
  if ('won' in achievement) {
    const old = records.find((one) => one.game === game && one.against === mode && one.name === name);
    const keys = old ? [] : records.map(({ against }) => against);
    const refused = refusal('record', mode, keys);
    if (refused) return refused;
    const record = old ?? { game, against: mode, name, wins: 0, losses: 0 };
    record[achievement.won ? 'wins' : 'losses']++;
    if (old) records.splice(records.indexOf(old), 1);
    records.push(record);
    return { type: 'record', key: mode, wins: record.wins, losses: record.losses };
  }
  const old = tables.find((one) => one.game === game && one.mode === mode);
  const keys = old ? [] : tables.map((one) => one.mode);
  const refused = refusal('table', mode, keys);
  if (refused) return refused;
  const table = old ?? { game, mode, best: [] };
  if (!old) tables.push(table);
  const { score, replay } = achievement;
  const entry = { name, score, date: localTime(new Date()).slice(0, 10), ...(replay && { replay }) };
  const replaced = table.best.findLast(
    (one) => one.name === earlier?.name && one.score === earlier.score && one.replay === earlier.replay,
  );
  const best = [...table.best.filter((one) => one !== replaced), entry];
  table.best = best.sort((a, b) => b.score - a.score).slice(0, TABLE_LENGTH);
  return placeOf(entry, table.best);
}

/** Gives a score that was entered another name. The records under the old name go with it. */
export function rename(
  { tables, records }: Scores,
  { game, mode, name, score }: HighScoreEntry,
  newName: string,
): Entered | undefined {
  if (!records.some((record) => record.name === newName))
    for (const record of records) if (record.name === name) record.name = newName;
  const best = tables.find((table) => table.game === game && table.mode === mode)?.best ?? [];
  const entry = best.findLast((one) => one.name === name && one.score === score);
  return entry && placeOf(Object.assign(entry, { name: newName }), best);
}

// How a tournament's matches become a ranking. Only a number or two is kept of each.
import type { Options } from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import { Evidence } from './evidence.ts';
import { type Format, slotAgainst } from './formats.ts';
import { rate } from './ratings.ts';
import { counted, type MatchRecord } from './record.ts';
import { type Estimate, isUneven, leadOf, Mean, shareOf } from './statistics.ts';

export interface Standing {
  name: string;
  /** From 1. Equals share a place. */
  place: number;
  /** From 1. No member of a group can be told from its first. */
  group: number;
  matches: number;
  forfeits: number;
  /** Of its first forfeit. */
  reason?: string;
  /** Of its first forfeit, or else of its worst match. */
  replay?: string;
  /** In a duel. */
  wins?: number;
  losses?: number;
  draws?: number;
  /** In a round robin. `against` has its wins against each entrant. */
  rating?: Estimate;
  against?: Record<string, number>;
  /** Against one opponent. */
  winRate?: Estimate;
  margin?: Estimate;
  /** In a contest of scores. */
  score?: Estimate;
  ticks?: Estimate;
}

export interface Ranking {
  /** The best first. */
  standings: Standing[];
  /** Pairs that these matches cannot tell apart. */
  tooClose: [string, string][];
  /** With two entrants: the first's mean score, or share of wins, less the second's. */
  difference?: Estimate;
}

/** Forfeits are a second way to differ, so they get little of the room for error. */
const FORFEIT_LEVEL = 0.01;

class Sheet {
  readonly evidence = new Evidence();
  /** By slot and seed: its score, or 1, 0 or -1 for a win, a draw or a loss. NaN where it has not played. */
  readonly values: Float64Array;
  readonly forfeited: Uint8Array;
  readonly mean = new Mean();
  readonly margin = new Mean();
  readonly ticks = new Mean();

  constructor(size: number) {
    this.values = new Float64Array(size).fill(Number.NaN);
    this.forfeited = new Uint8Array(size);
  }
}

const countOf = (values: Float64Array, wanted: number): number =>
  values.reduce((count, value) => count + Number(value === wanted), 0);

export class Standings {
  /** Of whoever all the entrants play. Their forfeits make the matches worthless, so they must not pass unseen. */
  readonly opponents = new Evidence();
  private readonly sheets: Sheet[];

  constructor(
    private readonly game: Game,
    private readonly options: Options,
    private readonly format: Format,
    private readonly games: number,
  ) {
    this.sheets = format.entrants.map(() => new Sheet(format.slots * games));
  }

  evidenceOf(name: string): Evidence {
    return this.sheets[this.format.entrants.findIndex((entrant) => entrant.name === name)].evidence;
  }

  add(lineUp: number, round: number, record: MatchRecord): void {
    const { game, format } = this;
    for (const { entrant, seat, slot } of format.appearances(lineUp)) {
      const sheet = this.sheets[entrant];
      const result = counted(game, this.options, record, [seat]);
      const outcome = result.winner === null ? 0 : result.winner === game.rules.seats[seat].id ? 1 : -1;
      const value = format.kind === 'score' ? Number(result.score) : outcome;
      sheet.values[slot * this.games + round] = value;
      sheet.forfeited[slot * this.games + round] = Number(sheet.evidence.add(game, record, seat));
      sheet.mean.add(value);
      sheet.margin.add((seat === 0 ? 1 : -1) * (game.report.margin?.(result) ?? 0));
      sheet.ticks.add(record.ticks);
      if (format.kind !== 'round-robin' && game.rules.seats.length > 1) this.opponents.add(game, record, 1 - seat);
    }
  }

  async rank(): Promise<Ranking> {
    const { sheets, format } = this;
    const ratings = format.kind === 'round-robin' ? await rate(this.pointsTaken()) : undefined;
    const standings = sheets.map((_, entrant) => this.standingOf(entrant, ratings?.[entrant]));
    const merits = standings.map((standing, entrant) => this.meritOf(standing, sheets[entrant]));
    const order = (a: number, b: number): number =>
      merits[a].reduce((verdict, merit, at) => verdict || merits[b][at] - merit, 0);
    const places = [...sheets.keys()].sort(order);
    const tooClose: Ranking['tooClose'] = [];
    let [leader, group] = [places[0], 1];
    for (const [place, entrant] of places.entries()) {
      if (place > 0 && this.differ(leader, entrant)) [leader, group] = [entrant, group + 1];
      const above = places[place - 1];
      standings[entrant].place = place > 0 && order(above, entrant) === 0 ? standings[above].place : place + 1;
      standings[entrant].group = group;
      for (const other of places.slice(place + 1))
        if (!this.differ(entrant, other)) tooClose.push([standings[entrant].name, standings[other].name]);
    }
    const difference = places.length === 2 ? this.difference(places[0], places[1]) : undefined;
    return { standings: places.map((entrant) => standings[entrant]), tooClose, ...(difference && { difference }) };
  }

  /** Higher is better, and each counts only between equals in those before it. */
  private meritOf({ matches, forfeits, rating }: Standing, { mean, margin }: Sheet): number[] {
    if (matches === 0) return [0, 0, 0, 0];
    // The score is the first seat's, so the rest want it low.
    const sign = this.format.kind === 'score' && this.format.appearances(0)[0].seat > 0 ? -1 : 1;
    if (this.format.kind === 'score') return [1, -forfeits, (sign * mean.total) / matches, 0];
    return rating ? [1, rating.mean, 0, 0] : [1, mean.total / matches, margin.total / matches, -forfeits];
  }

  private standingOf(entrant: number, rating: Estimate | undefined): Standing {
    const { entrants, kind } = this.format;
    const { evidence, values, mean, margin, ticks } = this.sheets[entrant];
    const { forfeits, firstForfeit, replay } = evidence;
    const common = {
      name: entrants[entrant].name,
      place: 1,
      group: 1,
      matches: mean.count,
      forfeits,
      reason: firstForfeit?.reason,
      replay,
    };
    if (mean.count === 0) return common;
    if (kind === 'score') return { ...common, score: mean.estimate, ticks: ticks.estimate };
    const record = { ...common, wins: countOf(values, 1), losses: countOf(values, -1), draws: countOf(values, 0) };
    if (kind === 'against') return { ...record, winRate: shareOf(record.wins, mean.count), margin: margin.estimate };
    const against = entrants.flatMap(({ name }, other) =>
      other === entrant ? [] : [[name, countOf(this.meetings(entrant, other), 1)]],
    );
    return { ...record, rating, against: Object.fromEntries(against) };
  }

  /** How `a` fared against `b`, from both sides. */
  private meetings(a: number, b: number): Float64Array {
    return this.sheets[a].values.subarray(slotAgainst(b, 0) * this.games, slotAgainst(b + 1, 0) * this.games);
  }

  private pointsTaken(): number[][] {
    const points = (met: Float64Array): number => countOf(met, 1) + countOf(met, 0) / 2;
    return this.sheets.map((_, a) => this.sheets.map((__, b) => points(this.meetings(a, b))));
  }

  /** Counts the matches, of those that both played alike, in which each has the higher of `column`. */
  private compare(
    a: number,
    b: number,
    column: 'values' | 'forfeited',
  ): { ahead: number; behind: number; tries: number } {
    const [first, second] = [this.sheets[a], this.sheets[b]];
    const [ours, theirs] = [first[column], second[column]];
    let [ahead, behind, tries] = [0, 0, 0];
    for (let at = 0; at < ours.length; at++) {
      if (Number.isNaN(first.values[at] + second.values[at])) continue;
      tries++;
      if (ours[at] > theirs[at]) ahead++;
      else if (ours[at] < theirs[at]) behind++;
    }
    if (this.format.kind !== 'round-robin') return { ahead, behind, tries };
    const [won, lost, drawn] = [1, -1, 0].map((value) => countOf(this.meetings(a, b), value));
    return { ahead: ahead + won, behind: behind + lost, tries: tries + won + lost + drawn };
  }

  private difference(a: number, b: number): Estimate | undefined {
    if (this.format.kind !== 'score') {
      const { ahead, behind, tries } = this.compare(a, b, 'values');
      return tries > 0 ? leadOf(ahead, behind, tries) : undefined;
    }
    const mean = new Mean();
    const theirs = this.sheets[b].values;
    this.sheets[a].values.forEach((value, at) => {
      if (!Number.isNaN(value - theirs[at])) mean.add(value - theirs[at]);
    });
    return mean.count > 0 ? mean.estimate : undefined;
  }

  private differ(a: number, b: number): boolean {
    const isScore = this.format.kind === 'score';
    const { ahead, behind } = this.compare(a, b, isScore ? 'forfeited' : 'values');
    if (!isScore) return isUneven(ahead, behind);
    const { low, high } = this.difference(a, b) ?? {};
    return Number(low) > 0 || Number(high) < 0 || isUneven(ahead, behind, FORFEIT_LEVEL);
  }
}

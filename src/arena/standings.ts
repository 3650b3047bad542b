// How a tournament's matches become a ranking.
import type { Options } from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import { type Range, rangeOf, ticksOf } from '../games/report.ts';
import { ForfeitLog } from './forfeit-log.ts';
import type { PlayedMatch } from './jobs.ts';
import { type Pairing, slotAgainst } from './pairing.ts';
import { rate } from './ratings.ts';
import { countOf, DRAW, FAULT, LOSS, meanOf, Scorecard, WIN } from './scorecard.ts';
import { differenceOf, type Estimate, isUneven, Lead, leavesOutZero, SHARE } from './statistics.ts';

/** All the standings of a tournament have the same figures in the same order, whether or not those have a mean. */
export interface EntrantStanding {
  name: string;
  /** From 1. Equals share a place. */
  place: number;
  /** From 1. No member of a group can be told from its first. */
  group: number;
  matches: number;
  forfeits: number;
  /** Its matches that ended at the tick limit. */
  cutOff: number;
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
  standings: EntrantStanding[];
  /** Pairs that these matches cannot tell apart. */
  tooClose: [string, string][];
  /** With two entrants: the first's mean score, or share of wins, less the second's. A draw is half a win. */
  difference?: Estimate;
  /** Set if the entrants want the score low, and so are ranked by their cut-off matches before it. */
  lowestFirst?: true;
}

/** Forfeits and cut-off matches are further ways to differ, so they get little of the room for error. */
const FAULT_LEVEL = 0.01;

export class Standings {
  /** Of whoever all the entrants play. Their forfeits make the matches worthless, so they must not pass unseen. */
  readonly opponents = new ForfeitLog();
  private readonly cards: Scorecard[];
  private readonly scoreRange: Range;
  /** The score is the first seat's, so the rest want it low, and could keep it low by never ending the match. */
  private readonly lowestFirst: boolean;

  constructor(
    private readonly game: Game,
    private readonly options: Options,
    private readonly pairing: Pairing,
    private readonly games: number,
    private readonly maxTicks: number,
  ) {
    this.cards = pairing.entrants.map(() => new Scorecard(pairing.slots, games, pairing.kind === 'round-robin'));
    const score = game.report.measures.find(({ key }) => key === 'score');
    this.scoreRange = rangeOf(score, options);
    this.lowestFirst = pairing.kind === 'score' && pairing.appearances(0)[0].seat > 0;
  }

  logOf(name: string): ForfeitLog {
    return this.cards[this.pairing.entrants.findIndex((entrant) => entrant.name === name)].log;
  }

  add(lineUp: number, round: number, played: PlayedMatch): void {
    const { record } = played;
    const { game, pairing } = this;
    const isCutOff = record.ended === 'tick-limit';
    for (const { entrant, seat, slot } of pairing.appearances(lineUp)) {
      const card = this.cards[entrant];
      const at = slot * this.games + round;
      const forfeited = card.log.add(game, played, seat);
      card.matches++;
      card.cutOff += Number(isCutOff);
      card.outcomes[at] = record.winner === null ? DRAW : record.winner === game.rules.seats[seat].id ? WIN : LOSS;
      if (pairing.kind === 'round-robin') continue;
      card.faults[at] = forfeited ? FAULT.forfeit : isCutOff && this.lowestFirst ? FAULT.cutOff : FAULT.none;
      if (game.rules.seats.length > 1) this.opponents.add(game, played, 1 - seat);
      if (record.forfeits) continue;
      card.scores[at] =
        pairing.kind === 'score' ? Number(record.score) : (seat === 0 ? 1 : -1) * (game.report.margin?.(record) ?? 0);
      card.ticks.add(record.ticks);
    }
  }

  async rank(): Promise<Ranking> {
    const { cards, pairing, lowestFirst } = this;
    const ratings = pairing.kind === 'round-robin' ? await this.ratings() : undefined;
    const standings = cards.map((_, entrant) => this.standingOf(entrant, ratings?.[entrant]));
    const merits = standings.map((standing, entrant) => this.meritOf(standing, cards[entrant]));
    const order = (a: number, b: number): number =>
      merits[a].reduce(
        (verdict, merit, at) => verdict || Number(merits[b][at] > merit) - Number(merits[b][at] < merit),
        0,
      );
    const places = [...cards.keys()].sort(order);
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
    return {
      standings: places.map((entrant) => standings[entrant]),
      tooClose,
      ...(typeof difference?.mean === 'number' && { difference }),
      ...(lowestFirst && { lowestFirst }),
    };
  }

  /**
   * Higher is better, and each counts only between equals in those before it. Forfeits come before every figure that
   * leaves them out, or else it would pay to quit a bad match.
   */
  private meritOf({ matches, forfeits, cutOff, rating }: EntrantStanding, { outcomes, scores }: Scorecard): number[] {
    if (matches === 0) return [0, 0, 0, 0];
    if (rating) return [1, Number(rating.mean), 0, 0];
    const { count, value } = meanOf(scores);
    const score = count === 0 ? -Infinity : this.lowestFirst ? -value : value;
    if (this.pairing.kind === 'against') return [1, meanOf(outcomes).value, -forfeits, score];
    return [1, -forfeits, this.lowestFirst ? -cutOff : 0, score];
  }

  private standingOf(entrant: number, rating: Estimate | undefined): EntrantStanding {
    const { entrants, kind } = this.pairing;
    const { game, options } = this;
    const card = this.cards[entrant];
    const { log, matches, cutOff, outcomes, scores } = card;
    const { forfeits, reason, replay } = log;
    const { name } = entrants[entrant];
    const common = { name, place: 1, group: 1, matches, forfeits, cutOff, reason, replay };
    if (kind === 'score') {
      const ticks = card.ticks.estimate(rangeOf(ticksOf(game.report, this.maxTicks), options));
      return { ...common, score: meanOf(scores).estimate(this.scoreRange), ticks };
    }
    const [wins, losses, draws] = [WIN, LOSS, DRAW].map((outcome) => countOf(outcomes, outcome));
    const record = { ...common, wins, losses, draws };
    if (kind === 'against') {
      const most = game.report.widestMargin?.(options) ?? 0;
      const winRate = card.estimate(outcomes.map(Math.floor), SHARE);
      return { ...record, winRate, margin: card.estimate(scores, { least: -most, most }) };
    }
    const against = entrants.flatMap(({ name }, other) =>
      other === entrant ? [] : [[name, countOf(this.meetings(entrant, other), WIN)]],
    );
    return { ...record, rating, against: Object.fromEntries(against) };
  }

  /** How `a` fared against `b`, from both sides. */
  private meetings(a: number, b: number): Float32Array {
    return this.cards[a].outcomes.subarray(slotAgainst(b, 0) * this.games, slotAgainst(b + 1, 0) * this.games);
  }

  private ratings(): Promise<Estimate[]> {
    const { cards } = this;
    return rate(
      cards.map((_, a) => cards.map((__, b) => meanOf(this.meetings(a, b)).total)),
      cards.map((card) => card.bySeed(card.outcomes, 'total')),
    );
  }

  /** By how much `a` outdid `b` on each seed, in the matches that both played alike and in their own meetings. */
  private lead(a: number, b: number): Lead {
    const [ours, theirs] = [this.cards[a].outcomes, this.cards[b].outcomes];
    const met = this.pairing.kind === 'round-robin' ? this.meetings(a, b) : [];
    const lead = new Lead();
    for (let seed = 0; seed < this.games; seed++) {
      let [total, count] = [0, 0];
      const add = (difference: number): void => {
        if (Number.isNaN(difference)) return;
        total += difference;
        count++;
      };
      for (let at = seed; at < ours.length; at += this.games) add(ours[at] - theirs[at]);
      for (let at = seed; at < met.length; at += this.games) add(met[at] - (WIN - met[at]));
      if (count > 0) lead.add(total / count);
    }
    return lead;
  }

  private difference(a: number, b: number): Estimate {
    if (this.pairing.kind !== 'score') return this.lead(a, b).estimate;
    return differenceOf(this.cards[a].scores, this.cards[b].scores, this.scoreRange);
  }

  /** Whether one of them has a fault this bad, or a worse one, on clearly more seeds. */
  private differInFaults(a: number, b: number, fault: number): boolean {
    const [ours, theirs] = [this.cards[a].faults, this.cards[b].faults];
    let [more, fewer] = [0, 0];
    for (let at = 0; at < ours.length; at++) {
      if (ours[at] >= fault && theirs[at] < fault) more++;
      else if (ours[at] < fault && theirs[at] >= fault) fewer++;
    }
    return isUneven(more, fewer, FAULT_LEVEL);
  }

  private differ(a: number, b: number): boolean {
    if (this.pairing.kind !== 'score') return this.lead(a, b).isClear;
    if (this.differInFaults(a, b, FAULT.forfeit) || this.differInFaults(a, b, FAULT.cutOff)) return true;
    return leavesOutZero(this.difference(a, b));
  }
}

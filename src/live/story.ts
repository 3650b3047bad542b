import type { Match } from '../engine/match.ts';
import { type GameEvent, TICKS_PER_SECOND } from '../engine/rules.ts';
import type { Game } from '../games/game.ts';

/** How a match has gone, for its ending. */
export class Story {
  /** In a duel, the seat that won each point. */
  readonly points: number[] = [];
  /** Otherwise, what was earned in each second, and the seconds in which a life was lost. */
  readonly gains: number[] = [];
  readonly deaths: number[] = [];
  private earned: number;

  constructor(
    private readonly game: Game,
    private readonly match: Match,
  ) {
    [this.earned] = game.rules.returns(match.state);
  }

  /** Follows a tick. */
  note(events: readonly GameEvent[]): void {
    const { rules, ui } = this.game;
    const second = Math.floor(this.match.ticks / TICKS_PER_SECOND);
    if (events.length === 0 && second < this.gains.length) return;
    const gain = rules.returns(this.match.state)[0] - this.earned;
    this.earned += gain;
    if (rules.kind === 'duel' && gain !== 0) this.points.push(gain > 0 ? 0 : 1);
    while (this.gains.length <= second) this.gains.push(0);
    this.gains[second] += gain;
    if (events.some(({ type }) => ui.marks?.[type] === 'death')) this.deaths.push(second);
  }

  /** The match in equal parts, at most so many. `share` is what a part earned, over what the best did. */
  parts(most: number): { share: number; hasDeath: boolean }[] {
    const count = Math.min(most, this.gains.length);
    const partOf = (second: number): number => Math.floor((second * count) / this.gains.length);
    const sums = Array.from({ length: count }, () => ({ gain: 0, seconds: 0 }));
    for (const [second, gain] of this.gains.entries()) {
      sums[partOf(second)].gain += gain;
      sums[partOf(second)].seconds++;
    }
    const rates = sums.map(({ gain, seconds }) => gain / seconds);
    const [best, fatal] = [Math.max(...rates) || 1, new Set(this.deaths.map(partOf))];
    return rates.map((rate, part) => ({ share: Math.max(0, rate / best), hasDeath: fatal.has(part) }));
  }

  /** The points, this seat's first, at which it was furthest behind, if that was by two or more. */
  deficitOf(seat: number): readonly [own: number, other: number] | undefined {
    let [own, other] = [0, 0];
    let worst: [number, number] | undefined;
    for (const scorer of this.points) {
      if (scorer === seat) own++;
      else other++;
      if (other - own >= (worst ? worst[1] - worst[0] : 2)) worst = [own, other];
    }
    return worst;
  }
}

// A party is some rounds (rounds.ts) for the first five in a room's queue. Each round is a few heats (heat.ts), and gives
// points by place. Once it has begun, only the clock moves it on, so nobody can keep the others waiting.
//
//     gathering -> break <-> heat -> gathering, with a podium
import type { Runtime } from '../../live/live-match.ts';
import { Countdown } from '../countdown.ts';
import type { Member } from '../member.ts';
import { Heat, PartyPlayer } from './heat.ts';
import { heatsOf, type Round, type Table } from './rounds.ts';

export const PARTY_SIZE = { least: 2, most: 5 };
/** From the first Enter until it starts without the rest. */
const GATHER_SECONDS = 15;
const BREAK_SECONDS = { beforeRound: 8, beforeHeat: 4 };

export type PartyStage =
  | { name: 'gathering'; ready: Set<Member>; countdown?: Countdown }
  | { name: 'break'; countdown: Countdown }
  | { name: 'heat'; heat: Heat };

/** Those with the same figure share a place. */
export function placesBy(
  players: readonly PartyPlayer[],
  figure: 'points' | 'score',
): { player: PartyPlayer; place: number }[] {
  return players
    .map((player) => ({ player, place: 1 + players.filter((other) => other[figure] > player[figure]).length }))
    .sort((a, b) => a.place - b.place);
}

export class Party {
  stage: PartyStage = { name: 'gathering', ready: new Set() };
  /** Of the present party, or of the last for its podium. */
  players: PartyPlayer[] = [];
  /** The present round, or the one that is next. */
  roundAt = 0;
  /** The round's heats, and the one that is on or next. */
  heats: Table<PartyPlayer>[][] = [];
  heatAt = 0;
  /** What each made of the heat that has just ended, or of the round if that has too. */
  latest: { round: Round; scores: ReadonlyMap<PartyPlayer, number> } | undefined;

  /** `wanting` gives those who would play, in their order. */
  constructor(
    readonly rounds: readonly Round[],
    private seed: number,
    private readonly runtime: Runtime,
    private readonly room: { wanting(): readonly Member[]; changed(): void },
  ) {}

  get round(): Round {
    return this.rounds[this.roundAt];
  }

  /** Those who will play the next party. */
  get guests(): Member[] {
    return this.room
      .wanting()
      .filter(({ away }) => !away)
      .slice(0, PARTY_SIZE.most);
  }

  /** Those who have not left. */
  get remaining(): PartyPlayer[] {
    return this.players.filter(({ hasLeft }) => !hasLeft);
  }

  get countdown(): Countdown | undefined {
    return this.stage.name === 'heat' ? this.stage.heat.countdown : this.stage.countdown;
  }

  /** Their part in the party that is under way, if they have one. */
  playerOf(member: Member): PartyPlayer | undefined {
    return this.stage.name === 'gathering' ? undefined : this.remaining.find((player) => player.member === member);
  }

  /** When someone who wants to play, and does not, can expect to. */
  get nextChance(): 'round' | 'party' {
    return this.remaining.length < PARTY_SIZE.most && this.roundAt + 1 < this.rounds.length ? 'round' : 'party';
  }

  /** Enter. */
  confirm(member: Member): void {
    if (this.stage.name === 'gathering' && this.guests.includes(member)) this.stage.ready.add(member);
  }

  leave(member: Member): void {
    const player = this.playerOf(member);
    if (player) player.hasLeft = true;
    if (this.stage.name === 'gathering') this.stage.ready.delete(member);
    else if (this.remaining.length === 0) {
      this.close();
      this.gather();
    }
  }

  /** Follows each change in who is there. */
  review(): void {
    const { stage, guests } = this;
    if (stage.name === 'heat') stage.heat.review();
    if (stage.name === 'break' && this.heatAt === 0) this.seatRound();
    if (stage.name !== 'gathering') return;
    const ready = guests.filter((guest) => stage.ready.has(guest)).length;
    if (guests.length < PARTY_SIZE.least || ready === 0) {
      stage.countdown?.cancel();
      stage.countdown = undefined;
    } else if (ready === guests.length) this.start();
    else stage.countdown ??= this.after(GATHER_SECONDS, () => this.start());
  }

  close(): void {
    if (this.stage.name === 'heat') this.stage.heat.close();
    else this.stage.countdown?.cancel();
  }

  private after(seconds: number, step: () => void): Countdown {
    return new Countdown(seconds, () => {
      step();
      this.room.changed();
    });
  }

  private gather(): void {
    this.stage = { name: 'gathering', ready: new Set() };
  }

  private start(): void {
    this.close();
    this.players = this.guests.map((member) => new PartyPlayer(member));
    this.latest = undefined;
    this.beginRound(0);
  }

  private beginRound(roundAt: number): void {
    [this.roundAt, this.heatAt] = [roundAt, 0];
    this.seatRound();
    for (const player of this.players) player.score = 0;
    this.stage = { name: 'break', countdown: this.after(BREAK_SECONDS.beforeRound, () => this.beginHeat()) };
  }

  /** Until a round starts, late comers get the places that are free. */
  private seatRound(): void {
    const { remaining } = this;
    const late = this.room
      .wanting()
      .filter((member) => !member.away && !remaining.some((player) => player.member === member));
    this.players.push(...late.slice(0, PARTY_SIZE.most - remaining.length).map((member) => new PartyPlayer(member)));
    if (this.remaining.length > 0) this.heats = heatsOf(this.round, this.remaining);
  }

  /** Without the matches that only people who have left would play, and without their turns. */
  private get tables(): Table<PartyPlayer>[] {
    const isWanted = (table: Table<PartyPlayer>): boolean =>
      (this.round.kind === 'turns' ? table[0] : table.flat()).some(({ hasLeft }) => !hasLeft);
    return this.heats[this.heatAt].filter(isWanted);
  }

  private beginHeat(): void {
    while (this.tables.length === 0 && this.heatAt + 1 < this.heats.length) this.heatAt++;
    if (this.tables.length === 0) {
      this.endRound();
      return;
    }
    this.seed = (this.seed + 1) >>> 0;
    const heat: Heat = new Heat(this.round, this.tables, this.seed, this.runtime, {
      changed: () => this.room.changed(),
      ended: () => {
        this.endHeat(heat);
        this.room.changed();
      },
    });
    this.stage = { name: 'heat', heat };
  }

  private endHeat(heat: Heat): void {
    const scores = new Map(this.remaining.map((player) => [player, heat.scoreOf(player)]));
    for (const [player, score] of scores) player.score += score;
    this.latest = { round: this.round, scores };
    do this.heatAt++;
    while (this.heatAt < this.heats.length && this.tables.length === 0);
    if (this.heatAt === this.heats.length) this.endRound();
    else this.stage = { name: 'break', countdown: this.after(BREAK_SECONDS.beforeHeat, () => this.beginHeat()) };
  }

  /** The last place gets a point, and each above it one more. */
  private endRound(): void {
    const { remaining } = this;
    for (const { player, place } of placesBy(remaining, 'score')) player.points += remaining.length + 1 - place;
    this.latest = { round: this.round, scores: new Map(remaining.map((player) => [player, player.score])) };
    if (this.roundAt + 1 < this.rounds.length) this.beginRound(this.roundAt + 1);
    else this.gather();
  }
}

// A room outlives its matches. Its line (line.ts) says who plays next. Two people have a contest (contest.ts), whose
// winner stays on, and someone alone plays the AI. Each match is a new sitting (sitting.ts). A room knows neither SSH
// nor screens: those listen to it.

import type { Options } from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import { standIns } from '../games/players.ts';
import type { Runtime } from '../live/live-match.ts';
import type { MatchSetup } from '../live/setup.ts';
import { describeRules } from '../live/setup.ts';
import { Contest, type Outcome, type Pair, type Referee } from './contest.ts';
import { IDLE_SECONDS, IdleTimers, WARNING_SECONDS } from './idle-timers.ts';
import type { Member } from './member.ts';
import { Sitting } from './room-match.ts';
import { Line } from './seat-queue.ts';

export interface RoomListener {
  changed(): void;
  heard(text: string): void;
}

/** A second turn starts by itself after this, which leaves its player half of IDLE_SECONDS to move. */
export const HALF_TIME_SECONDS = 15;
export const EMOTES = ['Good game!', 'Nice one!', 'Oops!', 'One more?', 'Back in a minute', 'Bye!'] as const;
const EMOTE_GAP_MS = 2000;
const MAX_TALLY = 100;

export class Room {
  readonly line = new Line();
  /** Wins by name. */
  readonly tally = new Map<string, number>();
  /** Every game that it has been set to. */
  readonly games = new Set<Game>();
  sitting: Sitting;
  contest: Contest | undefined;
  /** The last contest's, until the next match starts. */
  result: (Outcome & { ratings?: string }) | undefined;
  private readonly listeners = new Map<Member, RoomListener>();
  private readonly ready = new Set<Member>();
  /** When each player last spoke. The watchers share the entry under the room. */
  private readonly spoke = new WeakMap<object, number>();
  private readonly idle = new IdleTimers({
    warn: (member) => this.warnIdle(member),
    expired: (member) => this.removeIdle(member),
  });
  private halfTimeTimer: NodeJS.Timeout | undefined;

  /** Any AI in `setup` is the one that plays its seat while no human does. */
  constructor(
    readonly name: string,
    public setup: MatchSetup,
    private readonly runtime: Runtime,
    private readonly referee?: Referee,
  ) {
    this.games.add(setup.game);
    this.sitting = this.seat([]);
  }

  /** In the order in which they came. */
  get members(): Member[] {
    return [...this.listeners.keys()];
  }

  /** All who are there and have no place, those in the queue too. */
  get watchers(): Member[] {
    return this.members.filter((member) => !member.away && !this.line.places.includes(member));
  }

  get betweenMatches(): boolean {
    const { name } = this.sitting.live.stage;
    return name === 'start' || name === 'over';
  }

  /** Those whose Enter the next match waits for. */
  get awaited(): Member[] {
    return this.line.players.filter((member) => !this.ready.has(member));
  }

  /** Whether the next match will be rated, or the present one is. */
  get rated(): boolean {
    const { pair } = this;
    return pair !== undefined && this.referee?.rates(pair) === true;
  }

  /** Those who keep somebody else from playing. They have IDLE_SECONDS to do something. */
  get holdingUp(): Member[] {
    const { line, awaited, seated } = this;
    if (this.betweenMatches && !this.contest)
      return line.hasChallenger || awaited.length < line.players.length ? awaited : [];
    const someoneWaits = [...line.players, ...line.queue].some((member) => !member.away && !seated.includes(member));
    return someoneWaits ? seated : [];
  }

  /** Those who have a seat in the present match or, at half time, in the next. */
  private get seated(): Member[] {
    return (this.contest?.cast ?? this.line.players).slice(0, this.setup.game.rules.seats.length);
  }

  private get pair(): Pair | undefined {
    const [first, second] = this.line.places;
    return first && second && [first, second];
  }

  /** They only watch, until `queueUp`. */
  join(member: Member, listener: RoomListener): void {
    this.listeners.set(member, listener);
    this.arrange();
  }

  leave(member: Member): void {
    this.listeners.delete(member);
    if (this.contest?.players.includes(member)) {
      this.conclude(this.contest.concede(member, this.sitting));
      this.nextSitting([]);
    }
    this.line.remove(member);
    if (this.listeners.size > 0) this.arrange();
    else this.close();
  }

  /** Joins the line or leaves it. Returns false, for someone who is in the middle of a match. */
  queueUp(member: Member, wanted: boolean): boolean {
    if (this.isBusy(member)) return false;
    if (!wanted) this.line.remove(member);
    else if (!this.line.has(member)) this.line.toBack(member);
    this.arrange();
    return true;
  }

  /** Enter. A match starts when all who have a place have pressed it. */
  confirm(member: Member): void {
    if (!this.line.places.includes(member)) return;
    if (this.betweenMatches) {
      if (!this.ready.has(member)) this.resetIdle(member);
      this.ready.add(member);
      if (this.awaited.length === 0) this.start();
      this.arrange();
    } else if (!this.contest) this.sitting.live.proceed();
  }

  /** A key or the mouse, in a match. It counts as playing only while the match moves. */
  noteInput(member: Member): void {
    const { flow, underWay } = this.sitting.live;
    if (underWay && flow.name !== 'paused' && flow.name !== 'held') this.resetIdle(member);
  }

  /** A player opens the rules. If somebody waits, that starts their time afresh, but only once. */
  consider(member: Member): boolean {
    if (!this.mayChange(member)) return false;
    this.idle.extend(member);
    this.tell(`${member.name} is looking at the rules`, member);
    return true;
  }

  mayChange(member: Member): boolean {
    return this.line.places.includes(member) && !this.isBusy(member);
  }

  change(member: Member, game: Game, options: Options): boolean {
    if (!this.mayChange(member)) return false;
    const players = game === this.setup.game ? this.setup.players : standIns(game);
    this.setup = { ...this.setup, game, options, players };
    this.games.add(game);
    this.result = undefined;
    this.nextSitting([]);
    this.arrange();
    this.tell(`${member.name} has changed the game to ${describeRules(this.setup)}`);
    return true;
  }

  emote(member: Member, text: (typeof EMOTES)[number]): void {
    const speaker = this.line.places.includes(member) ? member : this;
    if (performance.now() - (this.spoke.get(speaker) ?? -Infinity) < EMOTE_GAP_MS) return;
    this.spoke.set(speaker, performance.now());
    this.tell(`${member.name}: ${text}`);
  }

  /** Their link has dropped, or is back. */
  notePresence(member: Member): void {
    const holdsSeat = member.away && this.isBusy(member);
    this.arrange();
    if (holdsSeat) this.tell(`${member.name} has dropped, and can still come back`, member);
  }

  /** Brings the seats into line with who is there. */
  private arrange(): void {
    const { line, sitting } = this;
    if (!this.contest && !this.pastimeGoesOn) {
      const before = [...line.places];
      line.moveUp();
      if (line.places.some((member, place) => member !== before[place])) this.ready.clear();
      // An end card stays up, for those who played it.
      const same = line.places.every((member, place) => member === sitting.people[place]);
      if (!same && sitting.live.stage.name !== 'over') this.nextSitting([...line.places]);
    }
    this.sitting.review();
    this.setTimers();
    for (const listener of [...this.listeners.values()]) listener.changed();
    this.sitting.live.touch();
  }

  /** A contest that is cut short by this has no result. */
  close(): void {
    this.contest = undefined;
    this.sitting.live.close();
    this.idle.update([], []);
    clearTimeout(this.halfTimeTimer);
  }

  /** A match against the AI only passes the time. It is dropped for a newcomer who would have a seat in it. */
  private get pastimeGoesOn(): boolean {
    const [player] = this.line.players;
    if (!player || this.betweenMatches) return false;
    return !this.line.hasChallenger || (!player.away && this.setup.game.rules.seats.length === 1);
  }

  private isBusy(member: Member): boolean {
    return this.line.places.includes(member) && (this.contest !== undefined || !this.betweenMatches);
  }

  private tell(text: string, except?: Member): void {
    for (const [member, listener] of this.listeners) if (member !== except) listener.heard(text);
  }

  private seat(people: Sitting['people']): Sitting {
    const sitting = new Sitting(this.setup, people, people.length > 0 && this.rated, this.runtime);
    let { match } = sitting.live;
    sitting.live.listen({
      changed: () => {},
      rearranged: () => {
        // A restart makes a gap between matches, in which whoever waits gets a place.
        if (match === sitting.live.match) return;
        match = sitting.live.match;
        this.arrange();
      },
      ended: () => sitting.live.match.over && this.ended(sitting),
      failed: () => this.close(),
    });
    return sitting;
  }

  /** Both turns of a contest have the same seed. */
  private nextSitting(people: Sitting['people']): void {
    const { live } = this.sitting;
    if (!this.contest?.halfway)
      this.setup = { ...this.setup, seed: (live.match.seed + Math.sign(live.match.ticks)) >>> 0 };
    this.ready.clear();
    live.close();
    this.sitting = this.seat(people);
  }

  private start(): void {
    const { pair } = this;
    if (pair) this.contest ??= new Contest(this.setup.game, pair, this.rated);
    // A name may have been released, or claimed again, since the seats were taken.
    if (this.sitting.live.stage.name === 'over' || this.sitting.rated !== this.rated)
      this.nextSitting(this.contest?.cast ?? [...this.line.places]);
    this.ready.clear();
    this.result = undefined;
    // Nothing but an absence may keep it from starting.
    this.sitting.live.free();
    this.sitting.live.proceed();
  }

  private ended(sitting: Sitting): void {
    const outcome = this.contest?.finish(sitting);
    if (outcome) this.conclude(outcome);
    this.arrange();
  }

  private conclude(outcome: Outcome): void {
    const { line, tally } = this;
    const { players, winner } = outcome;
    this.result = { ...outcome, ratings: this.contest?.rated ? this.referee?.record(outcome) : undefined };
    this.contest = undefined;
    for (const { name } of players) tally.set(name, tally.get(name) ?? 0);
    if (winner) tally.set(winner.name, (tally.get(winner.name) ?? 0) + 1);
    for (const name of tally.keys()) if (tally.size > MAX_TALLY) tally.delete(name);
    if (line.hasChallenger) for (const player of players) if (player !== winner) line.toBack(player);
  }

  private setTimers(): void {
    if (this.sitting.live.flow.name === 'closed') return;
    this.idle.update(this.line.players, this.holdingUp);
    if (this.contest && this.betweenMatches) {
      this.halfTimeTimer ??= setTimeout(() => {
        this.start();
        this.arrange();
      }, 1000 * HALF_TIME_SECONDS);
    } else {
      clearTimeout(this.halfTimeTimer);
      this.halfTimeTimer = undefined;
    }
  }

  /** A match in which one of two plays is not held up, so those who share one share their time too. */
  private sharingTimeWith(member: Member): Member[] {
    return this.contest && this.seated.includes(member) ? this.seated : [member];
  }

  private resetIdle(member: Member): void {
    if (this.line.places.includes(member)) for (const one of this.sharingTimeWith(member)) this.idle.reset(one);
  }

  private warnIdle(member: Member): void {
    const names = this.sharingTimeWith(member).map(({ name }) => name);
    this.tell(`Others are waiting: ${names.join(' or ')} must play within ${WARNING_SECONDS}s`);
  }

  /** They leave the queue too, or two of them would take turns at holding it up. */
  private removeIdle(member: Member): void {
    const idlers = this.sharingTimeWith(member);
    const { contest } = this;
    if (contest) {
      // Of two who are equally to blame, neither wins.
      const losers = idlers.length > 1 ? idlers.filter(({ away }) => away) : idlers;
      if (losers.length === 1) this.conclude(contest.concede(losers[0], this.sitting));
      this.contest = undefined;
      this.nextSitting([]);
    }
    for (const idler of idlers) this.line.remove(idler);
    this.arrange();
    this.tell(`${idlers.map(({ name }) => name).join(' and ')} did nothing for ${IDLE_SECONDS}s, and can queue again`);
  }
}

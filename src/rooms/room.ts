// A room outlives its matches. Its phase (phase.ts) says what is going on, and its queue (seat-queue.ts) who plays next.
// Two people have a contest (contest.ts), whose winner stays on, and someone alone plays the AI. Each match gives its
// pieces to people, bots and AIs (room-match.ts), and each member has a part in it (room-play.ts). A room can hold a party instead (party/). It knows neither
// SSH nor screens: those listen to it.

import type { Options } from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import { standIns } from '../games/players.ts';
import type { Runtime } from '../live/live-match.ts';
import { describeRules, type MatchSetup } from '../live/setup.ts';
import { Contest, type ContestResult, type Pair, type Ratings, type Referee } from './contest.ts';
import { Countdown } from './countdown.ts';
import { IDLE_SECONDS, IdleTimers, WARNING_SECONDS } from './idle-timers.ts';
import type { Member } from './member.ts';
import { Party } from './party/party.ts';
import { describeParty, type Round } from './party/rounds.ts';
import { next, type RoomEvent, type RoomPhase, WAITING } from './phase.ts';
import { RoomMatch } from './room-match.ts';
import { SeatQueue } from './seat-queue.ts';

export interface RoomListener {
  changed(): void;
  heard(text: string): void;
}

/** A second turn starts by itself after this, which leaves its player half of IDLE_SECONDS to move. */
const HALF_TIME_SECONDS = 15;
export const EMOTES = ['Good game!', 'Nice one!', 'Oops!', 'One more?', 'Back in a minute', 'Bye!'] as const;
const EMOTE_GAP_MS = 2000;
const MAX_TALLY = 100;

export class Room {
  readonly queue = new SeatQueue();
  /** Wins by name. */
  readonly tally = new Map<string, number>();
  /** Every game that it has been set to. */
  readonly games = new Set<Game>();
  match: RoomMatch;
  phase: RoomPhase = WAITING;
  /** The last contest's, until the next match starts. */
  result: (ContestResult & { ratings?: Ratings }) | undefined;
  private readonly listeners = new Map<Member, RoomListener>();
  /** When each player last spoke. The watchers share the entry under the room. */
  private readonly spoke = new WeakMap<object, number>();
  private readonly idle = new IdleTimers({
    warn: (member) => this.warnIdle(member),
    expired: (member) => this.removeIdle(member),
  });
  private halfTime: Countdown | undefined;

  /** Any AI in `setup` is the one that plays its seat while no human does. */
  constructor(
    readonly name: string,
    public setup: MatchSetup,
    private readonly runtime: Runtime,
    private readonly referee?: Referee,
  ) {
    this.games.add(setup.game);
    this.match = this.seat([]);
  }

  /** In the order in which they came. */
  get members(): Member[] {
    return [...this.listeners.keys()];
  }

  /** All who are there and have no place, those in the queue too. */
  get watchers(): Member[] {
    const plays = (member: Member): boolean =>
      this.queue.places.includes(member) || this.party?.playerOf(member) !== undefined;
    return this.members.filter((member) => !member.away && !plays(member));
  }

  get betweenMatches(): boolean {
    return 'ready' in this.phase;
  }

  get contest(): Contest | undefined {
    return 'contest' in this.phase ? this.phase.contest : undefined;
  }

  get party(): Party | undefined {
    return 'party' in this.phase ? this.phase.party : undefined;
  }

  /** Until whatever is waited for happens anyway. */
  get secondsLeft(): number | undefined {
    return (this.party?.countdown ?? this.halfTime ?? this.idle).secondsLeft;
  }

  /** Those whose Enter the next match waits for. */
  get awaited(): Member[] {
    const { phase } = this;
    return this.queue.players.filter((member) => !('ready' in phase && phase.ready.includes(member)));
  }

  /** Whether the next match will be rated, or the present one is. */
  get rated(): boolean {
    const { pair } = this;
    return pair !== undefined && this.referee?.rates(pair) === true;
  }

  /** Those who keep somebody else from playing. They have IDLE_SECONDS to do something. */
  get holdingUp(): Member[] {
    const { queue, awaited, seated } = this;
    if (this.phase.name === 'waiting')
      return queue.hasChallenger || awaited.length < queue.players.length ? awaited : [];
    const someoneWaits = [...queue.players, ...queue.waiting].some(
      (member) => !member.away && !seated.includes(member),
    );
    return someoneWaits ? seated : [];
  }

  /** Those who have a seat in the present match or, at half time, in the next. */
  private get seated(): Member[] {
    return (this.contest?.order ?? this.queue.players).slice(0, this.setup.game.rules.seats.length);
  }

  private get pair(): Pair | undefined {
    const [first, second] = this.queue.places;
    return first && second && [first, second];
  }

  /** They only watch, until `queueUp`. */
  join(member: Member, listener: RoomListener): void {
    this.listeners.set(member, listener);
    this.arrange();
  }

  leave(member: Member): void {
    this.listeners.delete(member);
    if (this.party?.playerOf(member)) this.tell(`${member.name} has left the party`);
    this.party?.leave(member);
    if (this.contest?.players.includes(member)) {
      this.conclude(this.contest.concede(member, this.match));
      this.reset([]);
    }
    this.queue.remove(member);
    if (this.listeners.size > 0) this.arrange();
    else this.close();
  }

  /** Joins the queue or leaves it. Returns false, for someone who is in the middle of a match. */
  queueUp(member: Member, wanted: boolean): boolean {
    if (this.isBusy(member)) return false;
    if (!wanted) this.queue.remove(member);
    else if (!this.queue.has(member)) this.queue.toBack(member);
    this.arrange();
    return true;
  }

  /** Enter. A match starts when all who have a place have pressed it. */
  confirm(member: Member): void {
    if (this.party) {
      this.party.confirm(member);
      this.arrange();
    }
    if (!this.queue.places.includes(member)) return;
    if (this.betweenMatches) {
      if (this.awaited.includes(member)) this.resetIdle(member);
      this.send({ type: 'ready', member });
      if (this.awaited.length === 0) this.start();
      this.arrange();
    } else if (this.phase.name === 'solo') this.match.live.proceed();
  }

  /** A key or the mouse, in a match. It counts as playing only while the match moves. */
  noteInput(member: Member): void {
    const { flow, underWay } = this.match.live;
    if (underWay && flow.name !== 'paused' && flow.name !== 'held') this.resetIdle(member);
  }

  /** A player opens the rules. If somebody waits, that starts their time afresh, but only once. */
  openRules(member: Member): boolean {
    if (!this.mayChange(member)) return false;
    this.idle.extend(member);
    this.tell(`${member.name} is looking at the rules`, member);
    return true;
  }

  mayChange(member: Member): boolean {
    if (this.party) return this.party.stage.name === 'gathering' && this.party.guests.includes(member);
    return this.queue.places.includes(member) && !this.isBusy(member);
  }

  change(member: Member, game: Game, options: Options): boolean {
    if (!this.mayChange(member)) return false;
    const players = game === this.setup.game ? this.setup.players : standIns(game);
    this.setup = { ...this.setup, game, options, players };
    this.games.add(game);
    this.party?.close();
    this.result = undefined;
    this.reset([]);
    this.arrange();
    this.tell(`${member.name} has changed the game to ${describeRules(this.setup)}`);
    return true;
  }

  /** Whoever opens the room needs no leave to do this. */
  holdParty(rounds: readonly Round[], member?: Member): boolean {
    if (member && !this.mayChange(member)) return false;
    const { queue, setup, runtime } = this;
    this.party?.close();
    this.result = undefined;
    queue.standUp();
    this.reset([]);
    const party = new Party(rounds, setup.seed, runtime, {
      wanting: () => queue.waiting,
      changed: () => this.partyChanged(party),
    });
    this.send({ type: 'party', party });
    this.arrange();
    if (member) this.tell(`${member.name} has changed the game to ${describeParty(rounds)}`);
    return true;
  }

  /** After a party, those who had to watch it come first. */
  private partyChanged(party: Party): void {
    if (party.stage.name === 'gathering')
      for (const { member } of party.remaining) if (this.queue.has(member)) this.queue.toBack(member);
    this.arrange();
  }

  emote(member: Member, text: (typeof EMOTES)[number]): void {
    const speaker = this.queue.places.includes(member) || this.party?.playerOf(member) ? member : this;
    if (performance.now() - (this.spoke.get(speaker) ?? -Infinity) < EMOTE_GAP_MS) return;
    this.spoke.set(speaker, performance.now());
    this.tell(`${member.name}: ${text}`);
  }

  /** Their link has dropped, or is back. */
  notePresence(member: Member): void {
    const holdsSeat = member.away && this.isBusy(member);
    this.arrange();
    if (holdsSeat) this.tell(`${member.name} has dropped, and can still come back`, member);
    if (!member.away && this.idle.isRunning(member)) this.listeners.get(member)?.heard('Others are waiting: play now');
  }

  /** Gives the places to whoever is there. */
  private arrange(): void {
    const { queue, match } = this;
    this.party?.review();
    if (!this.party && !this.contest && !this.soloMatchContinues) {
      const before = [...queue.places];
      queue.moveUp();
      if (queue.places.some((member, place) => member !== before[place])) this.send({ type: 'reset' });
      // An end card stays up, for those who played it.
      const same = queue.places.every((member, place) => member === match.people[place]);
      if (!same && match.live.stage.name !== 'over') this.reset([...queue.places]);
    }
    this.match.review();
    this.setTimers();
    for (const listener of [...this.listeners.values()]) listener.changed();
    this.match.live.touch();
  }

  /** A contest that is cut short by this has no result. */
  close(): void {
    this.party?.close();
    this.send({ type: 'closed' });
    this.match.close();
    this.idle.update([], []);
    this.halfTime?.cancel();
  }

  /** A match against the AI is dropped for a newcomer who would have a seat in it. */
  private get soloMatchContinues(): boolean {
    const [player] = this.queue.players;
    if (!player || this.phase.name !== 'solo') return false;
    return !this.queue.hasChallenger || (!player.away && this.setup.game.rules.seats.length === 1);
  }

  private isBusy(member: Member): boolean {
    if (this.party) return this.party.playerOf(member) !== undefined;
    return this.queue.places.includes(member) && this.phase.name !== 'waiting';
  }

  private send(event: RoomEvent): void {
    this.phase = next(this.phase, event);
  }

  private tell(text: string, except?: Member): void {
    for (const [member, listener] of this.listeners) if (member !== except) listener.heard(text);
  }

  private seat(people: RoomMatch['people']): RoomMatch {
    const match = new RoomMatch(this.setup, people, this.runtime, { rated: people.length > 0 && this.rated });
    let current = match.live.match;
    match.live.listen({
      rearranged: () => {
        // A restart makes a gap between matches, in which whoever waits gets a place.
        if (current === match.live.match) return;
        current = match.live.match;
        this.send({ type: 'reset' });
        this.arrange();
      },
      changed: () => this.contest?.isDecidedBy(match) && match.live.stop(),
      ended: () => match.live.status === 'over' && this.ended(match),
      failed: () => this.close(),
    });
    return match;
  }

  /** Both turns of a contest have the same seed. */
  private nextMatch(people: RoomMatch['people']): void {
    const { live } = this.match;
    if (!this.contest?.isSecondTurnDue)
      this.setup = { ...this.setup, seed: (live.match.seed + Math.sign(live.match.ticks)) >>> 0 };
    this.match.close();
    this.match = this.seat(people);
  }

  /** Gives up whatever is being played, for a start card with these people. */
  private reset(people: RoomMatch['people']): void {
    this.send({ type: 'reset' });
    this.nextMatch(people);
  }

  private start(): void {
    const { pair } = this;
    this.send({ type: 'started', contest: this.contest ?? (pair && new Contest(this.setup.game, pair, this.rated)) });
    // A name may have been released, or claimed again, since the seats were taken.
    if (this.match.live.stage.name === 'over' || this.match.rated !== this.rated)
      this.nextMatch(this.contest?.order ?? [...this.queue.places]);
    this.result = undefined;
    // Nothing but an absence may keep it from starting.
    this.match.live.free();
    this.match.live.proceed();
  }

  private ended(match: RoomMatch): void {
    const result = this.contest?.finish(match);
    if (result) this.conclude(result);
    this.send({ type: this.contest && !result ? 'turn-ended' : 'reset' });
    this.arrange();
  }

  private conclude(result: ContestResult): void {
    const { queue, tally } = this;
    const { players, winner } = result;
    this.result = { ...result, ratings: this.contest?.rated ? this.referee?.record(result) : undefined };
    for (const { name } of players) tally.set(name, tally.get(name) ?? 0);
    if (winner) tally.set(winner.name, (tally.get(winner.name) ?? 0) + 1);
    for (const name of tally.keys()) if (tally.size > MAX_TALLY) tally.delete(name);
    if (queue.hasChallenger) for (const player of players) if (player !== winner) queue.toBack(player);
  }

  private setTimers(): void {
    if (this.phase.name === 'closed') return;
    this.idle.update(this.queue.players, this.holdingUp);
    if (this.phase.name === 'half-time') {
      this.halfTime ??= new Countdown(HALF_TIME_SECONDS, () => {
        this.start();
        this.arrange();
      });
    } else {
      this.halfTime?.cancel();
      this.halfTime = undefined;
    }
  }

  /** A match in which one of two plays is not held up, so those who share a match also share their idle time. */
  private sharingTimeWith(member: Member): Member[] {
    return this.contest && this.seated.includes(member) ? this.seated : [member];
  }

  private resetIdle(member: Member): void {
    if (this.queue.places.includes(member)) for (const one of this.sharingTimeWith(member)) this.idle.reset(one);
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
      if (losers.length === 1) this.conclude(contest.concede(losers[0], this.match, 'idled'));
      this.reset([]);
    }
    for (const idler of idlers) this.queue.remove(idler);
    this.arrange();
    this.tell(`${idlers.map(({ name }) => name).join(' and ')} did nothing for ${IDLE_SECONDS}s, and can queue again`);
  }
}

import { NONE } from '../engine/command.ts';
import { Match } from '../engine/match.ts';
import { MAX_SEED } from '../engine/random.ts';
import type { GameEvent, Interlude, Options } from '../engine/rules.ts';
import type { Steering } from '../engine/steering.ts';
import { type Game, type Player, standIn } from '../games/game.ts';
import { EFFECT_TICKS, type Effect } from '../gfx/view.ts';
import { FrameClock } from './frame-clock.ts';
import { type Hire, LiveSeat } from './seat.ts';

export interface RoomSetup {
  game: Game;
  options: Options;
  players: readonly Player[];
  seed: number;
  speed: number;
  /** Starts a new match after each one, unasked. */
  loops?: boolean;
  hire?: Hire;
}

export interface RoomListener {
  /** The picture may have changed. */
  changed(): void;
  happened?(event: GameEvent): void;
  /** The match is over, or is about to be dropped for a new one. */
  ended?(): void;
  noticed?(text: string): void;
  failed(error: unknown): void;
}

export type Stage = 'start' | 'interlude' | 'play' | 'over';

const FRAMES_PER_COUNT = 30;
const LOOP_TICKS = 120;

export function anySeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}

/** A live match: its seats, its clock and its pauses. It knows no terminal. */
export class Room {
  readonly game: Game;
  readonly seats: readonly LiveSeat[];
  match!: Match;
  stage: Stage = 'start';
  stageTicks = 0;
  effects: Effect[] = [];
  paused = false;
  /** Set when people at different terminals play: no serve then waits for one of them. */
  unstoppable = false;
  /** Who has played this match. It is unset before the first tick, and once a seat has changed hands. */
  lineUp: readonly Player[] | undefined;
  /** Reasons other than the pause key for which play stands still. */
  readonly holds = new Set<string>();
  private interlude: Interlude | undefined;
  private countdownFrames = 0;
  private owedTicks = 0;
  private closed = false;
  private readonly listeners = new Set<RoomListener>();
  private readonly clock: FrameClock;

  constructor(readonly setup: RoomSetup) {
    this.game = setup.game;
    this.seats = setup.game.seats.map((seat, index) => new LiveSeat(seat, index, setup.players[index], setup));
    this.clock = new FrameClock(this);
    this.begin(setup.seed);
  }

  get hasHuman(): boolean {
    return this.seats.some(({ steering }) => steering);
  }

  /** What a human is being waited for to do, if anything. */
  get waitsTo(): 'start' | Interlude['waits'] {
    if (!this.hasHuman) return undefined;
    if (this.stage === 'start') return 'start';
    return this.stage === 'interlude' && !this.unstoppable ? this.interlude?.waits : undefined;
  }

  /** Whether the match goes on by itself, or would if it were not paused or held. */
  get underWay(): boolean {
    return this.stage !== 'over' && !this.waitsTo;
  }

  get playing(): boolean {
    return this.stage === 'play' && this.moving && this.countdownFrames === 0;
  }

  private get restartAfter(): number | undefined {
    return this.game.restartAfter?.(this.match.state) ?? (this.setup.loops ? LOOP_TICKS : undefined);
  }

  /** 3, 2, 1 before play comes back, and otherwise 0. */
  get countdown(): number {
    return Math.ceil(this.countdownFrames / FRAMES_PER_COUNT);
  }

  get moving(): boolean {
    if (this.closed || this.paused || this.holds.size > 0) return false;
    if (this.underWay || this.countdownFrames > 0 || this.effects.length > 0) return true;
    if (this.stage === 'over') return this.restartAfter !== undefined;
    return this.game.warmUp !== undefined && this.seats.some((seat) => seat.steering?.busy);
  }

  /** Returns the way to stop listening. */
  listen(listener: RoomListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Enter: starts, serves, pauses, resumes or plays again, whichever is due. */
  proceed(): void {
    if (this.paused || this.underWay) this.togglePause();
    else if (this.stage === 'over') this.restart();
    else this.enter(this.interlude && (this.unstoppable || !this.interlude.waits) ? 'interlude' : 'play');
    this.touch();
  }

  togglePause(): void {
    if (this.stage === 'over') return;
    if (!this.paused && this.waitsTo && this.interlude?.waits === 'pause') this.enter('play');
    else this.paused = !this.paused;
    // Taps made during a pause would all be paid out now. A turn picked in one is kept.
    if (!this.paused) for (const { steering } of this.seats) if (steering?.kind === 'paddle') steering.stop();
    this.touch();
  }

  hold(reason: string, held: boolean): void {
    if (held === this.holds.has(reason)) return;
    if (held) this.holds.add(reason);
    else this.holds.delete(reason);
    for (const { steering } of this.seats) steering?.stop();
    this.countdownFrames = this.underWay && !this.paused ? 3 * FRAMES_PER_COUNT : 0;
    this.touch();
  }

  /** Ends every pause and hold. */
  release(): void {
    this.paused = false;
    this.holds.clear();
    this.touch();
  }

  restart(): void {
    if (this.stage !== 'over') this.announceEnd();
    this.begin(this.match.seed + 1);
  }

  sit(index: number, player: Player): void {
    this.seats[index].player = player;
    this.match.controllers[index] = this.seats[index].createController(this.match.seed);
    this.touch();
  }

  /** Passes input to a human's seat. */
  steer(index: number, act: (steering: Steering) => void): void {
    const { steering } = this.seats[index];
    if (!steering) return;
    const wasStill = !steering.busy;
    act(steering);
    if (wasStill && steering.busy) this.clock.hurry();
  }

  close(): void {
    this.closed = true;
    this.clock.stop();
    for (const seat of this.seats) seat.vacate();
  }

  /** One sixtieth of a second. */
  advance(): void {
    if (this.countdownFrames > 0) {
      this.countdownFrames--;
      return;
    }
    for (this.owedTicks += this.setup.speed; this.owedTicks >= 1; this.owedTicks--) this.tick();
    const { controllers, state, ticks, over } = this.match;
    if (!over) for (const controller of controllers) controller.foresee?.(state, ticks);
  }

  present(): void {
    for (const listener of this.listeners) listener.changed();
  }

  fail(error: unknown): void {
    this.close();
    for (const listener of [...this.listeners]) listener.failed(error);
  }

  private touch(): void {
    this.clock.wake();
    this.present();
  }

  private begin(seed: number): void {
    const controllers = this.seats.map((seat) => seat.createController(seed));
    this.match = new Match(this.game, seed, this.setup.options, controllers);
    this.interlude = this.game.interlude(this.match.state);
    this.effects = [];
    this.lineUp = undefined;
    this.paused = false;
    this.countdownFrames = 0;
    this.enter('start');
    this.touch();
  }

  private enter(stage: Stage): void {
    this.stage = stage;
    this.stageTicks = 0;
  }

  private tick(): void {
    for (const effect of this.effects) effect.age++;
    while (this.effects.length > 0 && this.effects[0].age >= EFFECT_TICKS) this.effects.shift();

    if (this.stage === 'play') this.play();
    else if (this.stage !== 'over') this.wait();
    else if (++this.stageTicks >= (this.restartAfter ?? Infinity)) this.restart();
  }

  private wait(): void {
    const { state } = this.match;
    // Only humans move here, so a match between AIs is the very one that runs headless.
    this.game.warmUp?.(
      state,
      this.seats.map(({ steering }) => steering?.decide(state) ?? NONE),
    );
    if (this.waitsTo) return;
    if (this.stage === 'start') this.enter('interlude');
    if (++this.stageTicks >= (this.interlude?.ticks ?? 0)) this.enter('play');
  }

  private play(): void {
    this.replaceFailed();
    const events: GameEvent[] = [];
    if (this.match.ticks === 0) this.lineUp = this.seats.map(({ player }) => player);
    else if (this.lineUp?.some((player, index) => player !== this.seats[index].player)) this.lineUp = undefined;
    this.match.step(events);
    for (const event of events) {
      this.effects.push({ ...event, age: 0 });
      for (const listener of this.listeners) listener.happened?.(event);
    }
    this.interlude = this.game.interlude(this.match.state);
    if (this.match.over) {
      this.enter('over');
      this.announceEnd();
    } else if (this.interlude) this.enter('interlude');
  }

  private replaceFailed(): void {
    for (const [index, { failure }] of this.match.controllers.entries()) {
      if (!failure) continue;
      const deputy = standIn(this.game.seats[index]);
      this.sit(index, deputy);
      for (const listener of this.listeners) listener.noticed?.(`${deputy.name} takes over. ${failure}`);
    }
  }

  private announceEnd(): void {
    for (const listener of this.listeners) listener.ended?.();
  }
}

// Live play puts a Match in real time. One clock (clock.ts) advances every LiveMatch of a process, and a state machine
// (flow.ts) says whether each stands at a serve, plays or is paused. Its seats (seat.ts) can change hands at any tick.
// Screens listen to it, and it knows no terminal.

import { Failure } from '../base/errors.ts';
import { type Command, NONE } from '../engine/command.ts';
import { stderrLine } from '../engine/controller.ts';
import { Match } from '../engine/match.ts';
import type { GameEvent, Status } from '../engine/rules.ts';
import type { Steering } from '../engine/steering.ts';
import type { Game } from '../games/game.ts';
import { HUMAN, type Player } from '../games/players.ts';
import { EFFECT_TICKS, type Effect, type MatchStats } from '../gfx/view.ts';
import type { Animation, Clock } from './clock.ts';
import {
  type AwaitedMove,
  awaited,
  canBeHurried,
  type Facts,
  type Flow,
  type FlowEvent,
  goesOnByItself,
  next,
  START,
  type Stage,
  stageOf,
} from './flow.ts';
import { type AiBudget, LiveSeat, type SeatView } from './seat.ts';
import type { MatchSetup } from './setup.ts';
import { Story } from './story.ts';

/** What all the live matches of a process share. */
export interface Runtime {
  clock: Pick<Clock, 'wake' | 'hurry' | 'remove'>;
  aiBudget?: AiBudget;
}

export interface MatchListener {
  /** The picture may have changed. */
  changed?(): void;
  /** More than a frame has passed: a key was obeyed, a seat changed hands, or a new match began. */
  rearranged?(): void;
  happened?(event: GameEvent): void;
  /** The match is over, or is about to be dropped for a new one. */
  ended?(): void;
  noticed?(notice: Failure): void;
  failed?(error: unknown): void;
}

const LOOP_TICKS = 120;
const HELD_TICKS = 3;
/** For this long, Enter is taken to have been meant for the serve. */
const LATE_SERVE_TICKS = 30;
const TIME: FlowEvent = { type: 'time' };
const STEPPED: FlowEvent = { type: 'stepped' };

/** A match in real time, and its rematches. It knows no terminal. `flow.ts` says when it moves. */
export class LiveMatch implements Animation, Facts {
  readonly game: Game;
  private current: Match;
  private state: Flow = START;
  private isShared = false;
  private isStopped = false;
  private recent: Effect[] = [];
  private counted: MatchStats = {};
  private told: Story;
  private playedBy: readonly Player[] | undefined;
  private owedTicks = 0;
  /** The tick from which Enter pauses again, after a serve that went by itself. */
  private pausesFrom = 0;
  private readonly input: { commands: Command[] };
  /** For how many ticks each seat has given its last command. */
  private readonly heldFor: number[];
  private readonly liveSeats: readonly LiveSeat[];
  private readonly listeners = new Set<MatchListener>();
  private readonly clock: Runtime['clock'];

  constructor(
    readonly setup: MatchSetup,
    { clock, aiBudget }: Runtime,
  ) {
    const { game, players, speed } = setup;
    this.game = game;
    this.clock = clock;
    this.liveSeats = game.controllers.map(
      (offer, index) => new LiveSeat(offer, index, players[index], { speed, aiBudget }),
    );
    this.input = { commands: this.liveSeats.map(() => NONE) };
    this.heldFor = this.liveSeats.map(() => 0);
    this.current = this.createMatch(setup.seed);
    this.told = new Story(game, this.current);
    this.touch();
  }

  get match(): Match {
    return this.current;
  }

  get flow(): Flow {
    return this.state;
  }

  get stage(): Stage {
    return stageOf(this.state);
  }

  get seats(): readonly SeatView[] {
    return this.liveSeats;
  }

  /** The last second's events, oldest first. */
  get effects(): readonly Effect[] {
    return this.recent;
  }

  /** What each seat is doing, if it has kept that up for a few ticks. A twitch says nothing of what comes next. */
  get heldCommands(): readonly Command[] {
    return this.input.commands.map((command, seat) => (this.heldFor[seat] >= HELD_TICKS ? command : NONE));
  }

  /** What the game's view has noted of this match's events. */
  get stats(): Readonly<MatchStats> {
    return this.counted;
  }

  get story(): Story {
    return this.told;
  }

  /** Who has played this match. It is unset before the first tick, and once a seat has changed hands. */
  get lineUp(): readonly Player[] | undefined {
    return this.playedBy;
  }

  get status(): Status {
    return this.isStopped || this.current.ticks >= (this.setup.maxTicks ?? Infinity) ? 'over' : this.current.status;
  }

  get shared(): boolean {
    return this.isShared;
  }

  get hasHuman(): boolean {
    return this.liveSeats.some(({ player }) => player === HUMAN);
  }

  get thinksHard(): boolean {
    return this.liveSeats.some(({ thinksHard }) => thinksHard);
  }

  get waitsTo(): AwaitedMove | undefined {
    return awaited(this.stage, this);
  }

  /** Whether the match goes on by itself, or would if it were not paused or held. */
  get underWay(): boolean {
    return goesOnByItself(this.stage, this);
  }

  get moving(): boolean {
    const { name } = this.state;
    if (name === 'play' || name === 'countdown') return true;
    if (name === 'closed' || name === 'paused' || name === 'held') return false;
    if (this.underWay || this.recent.length > 0) return true;
    return name === 'over' ? this.restartAfter !== undefined : this.movesWhileWaiting;
  }

  /** Ticks from the end to the next match. A human's end card stays until they press a key. */
  get restartAfter(): number | undefined {
    if (this.hasHuman || this.isShared) return undefined;
    return this.game.ui.restartAfter?.(this.current.state) ?? (this.setup.loops ? LOOP_TICKS : undefined);
  }

  private get steerings(): Steering[] {
    return this.liveSeats.flatMap(({ steerings }) => steerings.filter((steering) => steering !== undefined));
  }

  private get movesWhileWaiting(): boolean {
    return this.current.waits && this.steerings.some(({ busy }) => busy);
  }

  isHeldFor(reason: string): boolean {
    return this.state.name === 'held' && this.state.reasons.includes(reason);
  }

  /** Returns the way to stop listening. */
  listen(listener: MatchListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Enter: starts, serves, pauses, resumes or plays again, whichever is due. */
  proceed(): void {
    if (this.state.name === 'over') this.restart();
    else if (this.state.name === 'countdown' && this.stage.name !== 'start') return;
    else if (this.state.name !== 'play' || this.current.ticks >= this.pausesFrom) this.command({ type: 'confirm' });
  }

  togglePause(): void {
    this.command({ type: 'pause' });
  }

  /** Stops play for a reason other than the pause key, or takes that reason back. */
  hold(reason: string, held: boolean): void {
    if (held === this.isHeldFor(reason)) return;
    for (const steering of this.steerings) steering.stop();
    this.command({ type: held ? 'hold' : 'release', reason });
  }

  /** Gives a countdown to someone who has not seen the field yet. */
  countIn(): void {
    for (const held of [true, false]) this.hold('counting-in', held);
  }

  /** Ends every pause and hold. */
  free(): void {
    this.command({ type: 'free' });
  }

  /** Says whether people at different terminals play. None of them may then keep the others waiting. */
  share(shared: boolean): void {
    this.isShared = shared;
    if (shared) this.free();
  }

  /** Ends the match as it stands. */
  stop(): void {
    if (this.status === 'over') return;
    this.isStopped = true;
    this.command({ type: 'stop' });
    this.announceEnd();
  }

  restart(): void {
    if (this.stage.name !== 'over') this.announceEnd();
    this.current = this.createMatch((this.current.seed + 1) >>> 0);
    this.recent = [];
    this.counted = {};
    this.told = new Story(this.game, this.current);
    this.playedBy = undefined;
    this.pausesFrom = 0;
    this.isStopped = false;
    this.command({ type: 'new-match' });
  }

  /** One player for the whole seat, or one for each of its pieces. */
  sit(index: number, ...players: Player[]): void {
    this.liveSeats[index].pieces = players;
    this.current.controllers[index] = this.liveSeats[index].createController(this.current.seed);
    this.touch();
  }

  /** Passes input to a human's seat. */
  steer(index: number, act: (steering: Steering) => void, piece = 0): void {
    const steering = this.liveSeats[index].steerings[piece];
    if (!steering) return;
    const wasStill = !steering.busy;
    act(steering);
    if (wasStill && steering.busy) this.clock.hurry(this);
  }

  /** Tells the listeners that something about the match or its seats has changed. */
  touch(): void {
    this.prefetch();
    this.clock.wake(this);
    for (const listener of this.listeners) listener.rearranged?.();
    this.present();
  }

  close(): void {
    this.send({ type: 'close' });
    this.clock.remove(this);
    for (const seat of this.liveSeats) seat.vacate();
  }

  /** One sixtieth of a second. */
  advance(): void {
    if (this.state.name === 'countdown') {
      this.send(TIME);
      return;
    }
    for (this.owedTicks += this.setup.speed; this.owedTicks >= 1; this.owedTicks--) this.tick();
    this.prefetch();
  }

  present(): void {
    for (const listener of this.listeners) listener.changed?.();
  }

  fail(error: unknown): void {
    this.close();
    for (const listener of [...this.listeners]) listener.failed?.(error);
  }

  private send(event: FlowEvent): void {
    this.state = next(this.state, event, this);
  }

  private command(event: FlowEvent): void {
    const wasPaused = this.state.name === 'paused';
    this.send(event);
    // Taps made during a pause would all be paid out now. A turn picked in one is kept.
    if (wasPaused) for (const steering of this.steerings) if (steering.kind === 'paddle') steering.stop();
    this.touch();
  }

  private createMatch(seed: number): Match {
    const controllers = this.liveSeats.map((seat) => seat.createController(seed));
    return new Match(this.game.rules, seed, this.setup.options, controllers, this.setup.from);
  }

  private prefetch(): void {
    for (const controller of this.current.controllers) controller.prefetch?.(this.current);
  }

  private tick(): void {
    const { recent } = this;
    for (const effect of recent) effect.age++;
    while (recent.length > 0 && recent[0].age >= EFFECT_TICKS) recent.shift();
    if (this.state.name === 'play') this.play();
    else this.wait();
  }

  private wait(): void {
    const { current } = this;
    if (this.movesWhileWaiting) {
      // Only humans move here, so a match between AIs is the very one that runs headless.
      const commands = this.liveSeats.map(({ steerings: [steering] }) => steering?.decide(current.state) ?? NONE);
      current.apply({ commands, waiting: true });
    }
    if (canBeHurried(this.stage, this) && this.underWay) this.pausesFrom = current.ticks + LATE_SERVE_TICKS;
    this.send(TIME);
    if (this.state.name === 'over' && this.state.ticks >= (this.restartAfter ?? Infinity)) this.restart();
  }

  private play(): void {
    this.replaceFailed();
    const events: GameEvent[] = [];
    if (this.current.ticks === 0) this.playedBy = this.liveSeats.map(({ player }) => player);
    else if (this.playedBy?.some((player, index) => player !== this.liveSeats[index].player)) this.playedBy = undefined;
    this.decide();
    this.current.apply(this.input, events);
    this.told.note(events);
    if (this.status !== 'play') this.send(STEPPED);
    for (const event of events) {
      this.game.ui.view.stats?.count(this.counted, event);
      this.recent.push({ ...event, age: 0 });
      for (const listener of this.listeners) listener.happened?.(event);
    }
    if (this.status === 'over') this.announceEnd();
  }

  private decide(): void {
    const { controllers, state } = this.current;
    const { commands } = this.input;
    for (let seat = 0; seat < commands.length; seat++) {
      const command = controllers[seat].decide(state);
      this.heldFor[seat] = command === commands[seat] ? this.heldFor[seat] + 1 : 1;
      commands[seat] = command;
    }
  }

  private replaceFailed(): void {
    const { controllers } = this.current;
    for (let index = 0; index < controllers.length; index++) {
      const { failure } = controllers[index];
      if (!failure) continue;
      const { standIn } = this.game.controllers[index];
      this.sit(index, ...this.liveSeats[index].withoutFailed());
      const notice = new Failure(`${standIn.name} takes over. ${failure.cause}`);
      notice.detail = stderrLine(failure);
      for (const listener of this.listeners) listener.noticed?.(notice);
    }
  }

  private announceEnd(): void {
    for (const listener of this.listeners) listener.ended?.();
  }
}

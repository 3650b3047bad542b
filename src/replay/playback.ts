import type { Command } from '../engine/command.ts';
import { clamp } from '../engine/geometry.ts';
import type { Match } from '../engine/match.ts';
import type { GameEvent } from '../engine/rules.ts';
import { EFFECT_TICKS, type Effect, type Scene } from '../gfx/view.ts';
import type { Position, Replay } from './replay.ts';

/** A replay as it looked live: with its effects, and standing still through each interlude. */
export class Playback {
  private position: Position;
  private effects: Effect[] = [];
  private interludeTicks = 0;

  constructor(
    readonly replay: Replay,
    /** The tick at which it stops. */
    private readonly until = replay.ticks,
  ) {
    this.position = replay.seek(0);
  }

  get match(): Match {
    return this.position.match;
  }

  get commands(): readonly Command[] | undefined {
    return this.replay.commandsAt(this.position);
  }

  /** Whether even the last effect has gone. */
  get ended(): boolean {
    return this.match.ticks >= this.until && this.effects.length === 0;
  }

  get scene(): Pick<Scene, 'state' | 'effects' | 'interludeTicks'> {
    return { state: this.match.state, effects: this.effects, interludeTicks: this.interludeTicks };
  }

  seek(wanted: number): void {
    const tick = clamp(Math.round(wanted), 0, this.until);
    this.position = this.replay.seek(Math.max(0, tick - EFFECT_TICKS));
    this.effects = [];
    this.interludeTicks = 0;
    while (this.match.ticks < tick) {
      const { status } = this.match;
      this.age(1 + (typeof status === 'object' ? status.ticks : 0));
      this.step();
    }
  }

  /** The time of one tick. Returns what happened in it. */
  advance(): GameEvent[] {
    const { status } = this.match;
    this.age(1);
    return typeof status === 'object' && ++this.interludeTicks < status.ticks ? [] : this.step();
  }

  private age(ticks: number): void {
    for (const effect of this.effects) effect.age += ticks;
    while (this.effects[0]?.age >= EFFECT_TICKS) this.effects.shift();
  }

  private step(): GameEvent[] {
    const events: GameEvent[] = [];
    if (this.match.ticks >= this.until) return events;
    this.interludeTicks = 0;
    this.replay.step(this.position, events);
    this.effects.push(...events.map((event) => ({ ...event, age: 0 })));
    return events;
  }
}

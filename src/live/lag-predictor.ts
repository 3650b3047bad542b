import { clamp } from '../engine/geometry.ts';
import { FRAME_MS, type GameEvent } from '../engine/rules.ts';
import { PREDICTED } from '../games/game.ts';
import type { LimitedView } from '../games/party.ts';
import type { Scene } from '../gfx/view.ts';
import type { LiveMatch } from './live-match.ts';

export type Prediction = Pick<Scene, 'state' | 'effects'>;

/** Any further ahead, a guess is wrong too often to help. */
const MAX_AHEAD_MS = 250;
/** The lead stays until it is out by this many ticks, so a round trip between two does not shake the picture. */
const SLACK = 0.75;
/** The same in every frame, so that a bounce which chance decides is guessed the same way each time. */
const GUESS_SEED = 0x5eed;

/** Shows a distant player the match as it will be when a key that they press now arrives. It never changes the match. */
export class LagPredictor {
  /** In ticks. The lead follows the goal by a tick for each of the match's, so time never jumps or runs back. */
  private goal = 0;
  private lead = 0;
  private lastTick = 0;

  constructor(
    private readonly live: LiveMatch,
    private readonly viewer: {
      readonly ownSeats: readonly number[];
      readonly ownPiece: number;
      readonly limitedView?: LimitedView;
    },
  ) {}

  /** Nothing, if the match is to be drawn as it is. */
  look(roundTrip: number): Prediction | undefined {
    if (roundTrip < FRAME_MS && this.lead === 0) return undefined;
    const seats = this.viewer.ownSeats;
    if (seats.length === 0) return undefined;
    const { match, stage, setup } = this.live;
    const inPlay = stage.name === 'play' && match.status === 'play';
    this.aim(roundTrip, seats[0]);
    const passed = inPlay ? Math.abs(match.ticks - this.lastTick) : Infinity;
    this.lead = clamp(this.goal, this.lead - passed, this.lead + passed);
    this.lastTick = match.ticks;
    return inPlay ? this.after(Math.min(this.lead, (setup.maxTicks ?? Infinity) - match.ticks), seats) : undefined;
  }

  private aim(roundTrip: number, seat: number): void {
    const { seats, setup } = this.live;
    // A turn that comes early waits, and one that comes late is lost, so a walker's lead is never short.
    const margin = seats[seat].steerings[this.viewer.ownPiece]?.kind === 'walker' ? SLACK : 0;
    const ticks = (Math.min(roundTrip, MAX_AHEAD_MS) / FRAME_MS) * setup.speed + margin;
    if (roundTrip < FRAME_MS) this.goal = 0;
    else if (Math.abs(ticks - this.goal) > SLACK) this.goal = Math.round(ticks);
  }

  private after(ticks: number, seats: readonly number[]): Prediction | undefined {
    if (ticks <= 0) return undefined;
    const { game, match, effects, heldCommands } = this.live;
    // What is out of sight must not shape the picture, not even through what the others are guessed to do.
    const now = this.viewer.limitedView?.conceal(match.state) ?? match.state;
    const ahead = game.rules.clone(now, GUESS_SEED);
    const copies = this.live.seats.map(({ steerings }, seat) =>
      seats.includes(seat) ? steerings[this.viewer.ownPiece]?.copy?.() : undefined,
    );
    const input = { commands: [...heldCommands] };
    const events: GameEvent[] = [];
    for (let tick = 0; tick < ticks; tick++) {
      for (let seat = 0; seat < copies.length; seat++)
        input.commands[seat] =
          copies[seat]?.decide(ahead) ?? game.controllers[seat].guess?.(ahead) ?? heldCommands[seat];
      game.rules.step(ahead, input, events);
      if (game.ui.blendHides?.(ahead)) break;
      // A step cannot be taken back, so a new copy stops short of it.
      if (this.tellsTooMuch(ahead, events)) return this.after(tick, seats);
    }
    const last = events.at(-1);
    return {
      state: game.ui.blend?.(now, ahead, seats) ?? ahead,
      effects: last ? [...effects, { ...last, type: PREDICTED, age: 0 }] : effects,
    };
  }

  /** Whether the copy has come to a point, a death, a break or the end. */
  private tellsTooMuch(ahead: unknown, events: readonly GameEvent[]): boolean {
    const { rules, ui } = this.live.game;
    if (rules.status(ahead) !== 'play') return true;
    if (ui.blend) return false;
    const earned = rules.returns(this.live.match.state);
    return (
      events.some(({ type }) => ui.marks?.[type]) || rules.returns(ahead).some((value, at) => value !== earned[at])
    );
  }
}

import { cycle } from '../engine/cycle.ts';
import { seatRandom } from '../engine/match.ts';
import type { Controller, Seat, Strategy } from '../engine/rules.ts';
import type { Steering } from '../engine/steering.ts';
import { HUMAN, type Player, standIn } from '../games/game.ts';

/** Stands between a strategy and its seat, for a host that rations them. */
export type Hire = (strategy: Strategy, speed: number, create: () => Controller) => Controller;

/** One seat of a live room: who is in it now, and who else could be. */
export class LiveSeat {
  /** Set while a human plays. */
  steering: Steering | undefined;
  /** Who gets the seat when its human hands it over. */
  deputy: Strategy;
  private controller: Controller | undefined;
  private readonly choices: Player[];

  constructor(
    readonly seat: Seat,
    private readonly index: number,
    public player: Player,
    private readonly terms: { speed: number; hire?: Hire },
  ) {
    this.choices = [HUMAN, ...seat.strategies];
    if (!this.choices.includes(player)) this.choices.push(player);
    this.deputy = standIn(seat);
  }

  get nextPlayer(): Player {
    return cycle(this.choices, this.player, 1);
  }

  /** A fresh controller for the present player, on the same random stream that a headless run gives it. */
  createController(seed: number): Controller {
    const { player, index } = this;
    const random = seatRandom(seed, index);
    this.vacate();
    if (player === HUMAN) {
      this.steering = this.seat.createSteering(random);
      return this.steering;
    }
    const create = (): Controller => player.create(random, index);
    this.controller = this.terms.hire?.(player, this.terms.speed, create) ?? create();
    return this.controller;
  }

  vacate(): void {
    this.controller?.close?.();
    this.controller = this.steering = undefined;
  }
}

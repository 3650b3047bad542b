import { cycle } from '../base/cycle.ts';
import type { Controller, Strategy } from '../engine/controller.ts';
import { seatRandom } from '../engine/match.ts';
import type { Steering } from '../engine/steering.ts';
import type { SeatControllers } from '../games/game.ts';
import { HUMAN, type Player } from '../games/players.ts';

/** Stands between a strategy and its seat, for a host that rations them. */
export type AiBudget = (strategy: Strategy, speed: number, create: () => Controller) => Controller;

/** What others may know of a seat of a live match. Only the match changes it. */
export type SeatView = Readonly<Pick<LiveSeat, 'player' | 'deputy' | 'nextPlayer' | 'steering'>>;

/** One seat of a live match: who is in it now, and who else could be. */
export class LiveSeat {
  /** Set while a human plays. */
  steering: Steering | undefined;
  /** Who gets the seat when its human hands it over: the AI that last had it. */
  deputy: Strategy;
  private controller: Controller | undefined;
  private readonly choices: Player[];

  constructor(
    private readonly offer: SeatControllers,
    private readonly index: number,
    public player: Player,
    private readonly terms: { speed: number; aiBudget?: AiBudget },
  ) {
    this.choices = [HUMAN, ...offer.strategies];
    if (!this.choices.includes(player)) this.choices.push(player);
    this.deputy = offer.standIn;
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
      this.steering = this.offer.createSteering(random);
      return this.steering;
    }
    const create = (): Controller => player.create(random, index);
    this.deputy = player;
    this.controller = this.terms.aiBudget?.(player, this.terms.speed, create) ?? create();
    return this.controller;
  }

  vacate(): void {
    this.controller?.close?.();
    this.controller = this.steering = undefined;
  }
}

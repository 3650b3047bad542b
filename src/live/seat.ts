import { cycle } from '../base/cycle.ts';
import { type Command, directionOf, withDirection } from '../engine/command.ts';
import type { Controller, Strategy } from '../engine/controller.ts';
import { seatRandom } from '../engine/match.ts';
import type { Steering } from '../engine/steering.ts';
import type { SeatControllers } from '../games/game.ts';
import { HUMAN, type Player } from '../games/players.ts';

/** Stands between a strategy and its seat, for a host that rations them. */
export type AiBudget = (strategy: Strategy, speed: number, create: () => Controller) => Controller;

/** What others may know of a seat of a live match. Only the match changes it. */
export type SeatView = Readonly<Pick<LiveSeat, 'player' | 'pieces' | 'deputy' | 'nextPlayer' | 'steerings'>>;

/** Each piece does what its own controller says for it. The first controller also moves those that have none. */
function combined(controllers: readonly Controller[]): Controller {
  return {
    decide: (state) =>
      controllers
        .map((controller) => controller.decide(state))
        .reduce((command: Command, own, piece) => withDirection(command, piece, directionOf(own, piece))),
    explain: (state) =>
      controllers.flatMap((controller, at) => controller.explain?.(state).filter(({ piece }) => piece === at) ?? []),
    prefetch: (match) => {
      for (const controller of controllers) controller.prefetch?.(match);
    },
    get failure() {
      return controllers.find(({ failure }) => failure)?.failure;
    },
  };
}

/** One seat of a live match: who moves its pieces now, and who else could. */
export class LiveSeat {
  /** By piece. With just one, that player has the whole seat. */
  pieces: readonly Player[];
  /** By piece, where a human moves it. */
  steerings: (Steering | undefined)[] = [];
  /** Who gets the seat when its human hands it over: the AI that last had it. */
  deputy: Strategy;
  private controllers: Controller[] = [];
  private readonly choices: Player[];

  constructor(
    private readonly offer: SeatControllers,
    private readonly index: number,
    player: Player,
    private readonly terms: { speed: number; aiBudget?: AiBudget },
  ) {
    this.pieces = [player];
    this.choices = [...new Set<Player>([HUMAN, ...offer.strategies, player])];
    this.deputy = offer.standIn;
  }

  /** A human, if one moves any of its pieces. */
  get player(): Player {
    return this.pieces.includes(HUMAN) ? HUMAN : this.pieces[0];
  }

  get thinksHard(): boolean {
    return this.pieces.some((player) => player !== HUMAN && player.thinksHard);
  }

  get nextPlayer(): Player {
    return cycle(this.choices, this.player, 1);
  }

  /** A fresh controller for the present players, on the same random stream that a headless run gives the seat. */
  createController(seed: number): Controller {
    const { index, terms } = this;
    this.vacate();
    this.controllers = this.pieces.map((player, piece) => {
      const random = seatRandom(seed, index);
      if (player === HUMAN) {
        this.steerings[piece] = this.offer.createSteering(random, piece);
        return this.steerings[piece];
      }
      const create = (): Controller => player.create(random, index);
      this.deputy = player;
      return terms.aiBudget?.(player, terms.speed, create) ?? create();
    });
    return this.controllers.length === 1 ? this.controllers[0] : combined(this.controllers);
  }

  /** The same players, with the stand-in for each that can no longer play. */
  withoutFailed(): Player[] {
    return this.pieces.map((player, piece) => (this.controllers[piece].failure ? this.offer.standIn : player));
  }

  vacate(): void {
    for (const controller of this.controllers) controller.close?.();
    [this.controllers, this.steerings] = [[], []];
  }
}

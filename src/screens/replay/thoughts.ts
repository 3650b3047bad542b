// Who a replay's seats are now, and what V shows of them.

import { type Command, DIRECTION_NAMES, directionOf } from '../../engine/command.ts';
import { type Controller, type Intent, intentsOf, type Strategy } from '../../engine/controller.ts';
import { createControllers, type Match } from '../../engine/match.ts';
import { HUMAN, strategyNamed } from '../../games/players.ts';
import type { Replay } from '../../replay/replay.ts';

/** The built-in AI that was in each seat at a tick, or else the stand-in. */
export function strategiesAt(replay: Replay, tick: number): Strategy[] {
  const { game } = replay;
  return game.controllers.map(({ standIn }, seat) => strategyNamed(game, seat, replay.nameAt(tick, seat)) ?? standIn);
}

/**
 * What a bot drew, or else the move that it made. For anyone else it is what a built-in AI would do from here, which is
 * worked out afresh, and is not in the file.
 */
export class Thoughts {
  private controllers: Controller[] = [];
  private known: { tick: number; intents: Intent[][] } | undefined;

  constructor(private readonly replay: Replay) {}

  at({ state, ticks, seed, over }: Match, commands: readonly Command[] = []): Intent[][] {
    const { replay, known } = this;
    if (known?.tick === ticks) return known.intents;
    // An AI keeps its plan only while it sees every tick.
    const strategies = strategiesAt(replay, ticks);
    if (known?.tick !== ticks - 1) this.controllers = createControllers(strategies, seed);
    const intents = this.controllers.map((controller, seat) => {
      const drawn = intentsOf(replay.noteAt(ticks, seat), replay.game.observer.toField?.(seat));
      if (drawn.length > 0 || over) return drawn;
      // An AI's plan would pass for the bot's own.
      if (![HUMAN, strategies[seat].name].includes(replay.nameAt(ticks, seat)))
        return Array.from({ length: replay.game.rules.seats[seat].pieces }, (_, piece) => ({
          piece,
          label: `move: ${DIRECTION_NAMES[directionOf(commands[seat], piece)]}`,
        }));
      controller.decide(state);
      return controller.explain?.(state) ?? [];
    });
    this.known = { tick: ticks, intents };
    return intents;
  }
}

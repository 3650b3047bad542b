// Par is what the easy, normal and hard AIs make of a person's match: the same seed, rules and opponent. Their matches
// are played elsewhere (par-thread.ts), so that no frame or key waits for them.

import type { Strategy } from '../engine/controller.ts';
import { createControllers, Match } from '../engine/match.ts';
import type { Options } from '../engine/options.ts';
import { TICKS_PER_SECOND } from '../engine/rules.ts';
import type { Game } from '../games/game.ts';
import { playerName, strategyNamed } from '../games/players.ts';
import { MEDAL_NAMES, type Medal } from '../gfx/medals.ts';
import type { MatchSetup } from '../live/setup.ts';

export const PAR_PLAYERS = ['ai-easy', 'ai-normal', 'ai-hard'];
/** A good AI can play on for hours. */
const PAR_MINUTES = 10;

/** One AI's match, as plain data. */
export interface ParRequest {
  game: string;
  options: Options;
  seed: number;
  players: string[];
  seat: number;
  maxTicks?: number;
}

export interface ParScore {
  /** Its seat's return. */
  score: number;
  /** It was stopped after PAR_MINUTES. */
  isCut: boolean;
}

/** A request that is no longer wanted when its turn comes gets nothing, and so does one that fails. */
export type ParSource = (request: ParRequest, isWanted: () => boolean) => Promise<ParScore | undefined>;

export function playPar(game: Game, { options, seed, players, seat, maxTicks }: ParRequest): ParScore {
  const strategies = players.map((name, at) => strategyNamed(game, at, name) as Strategy);
  const match = new Match(game.rules, seed, options, createControllers(strategies, seed));
  match.run(maxTicks ?? PAR_MINUTES * 60 * TICKS_PER_SECOND);
  return { score: game.rules.returns(match.state)[seat], isCut: !match.over && maxTicks === undefined };
}

export class Par {
  /** Each is without a result until that is known. There are none against a person, a bot or a model. */
  entries: { name: string; result?: ParScore }[];
  private isWanted = true;

  constructor(
    source: ParSource,
    { game, options, seed, players, maxTicks }: MatchSetup,
    seat: number,
    changed: () => void,
  ) {
    const names = players.map(playerName);
    const isKnown = players.every((player, at) => at === seat || strategyNamed(game, at, names[at]) === player);
    this.entries = PAR_PLAYERS.filter((name) => isKnown && strategyNamed(game, seat, name)).map((name) => ({ name }));
    for (const entry of this.entries) {
      const request = { game: game.rules.id, options, seed, players: names.with(seat, entry.name), seat, maxTicks };
      source(request, () => this.isWanted).then((result) => {
        if (result) entry.result = result;
        else this.entries = this.entries.filter((other) => other !== entry);
        if (this.isWanted) changed();
      });
    }
  }

  /**
   * Once all three are known: bronze for the least of them, silver for the middle one, and gold for half way from that
   * to the best. Luck can put the easy AI above the normal one. To lose as badly as the least wins nothing.
   */
  get medals(): Medal[] | undefined {
    const scores = this.entries.flatMap(({ result }) => result?.score ?? []).sort((a, b) => a - b);
    if (scores.length < PAR_PLAYERS.length) return undefined;
    const [least, middle, best] = scores;
    const bronze = least > 0 ? least : least + 1;
    const targets = [bronze, middle, Math.ceil((middle + best) / 2)];
    return MEDAL_NAMES.map((name, at) => ({ name, score: Math.max(bronze, targets[at]) }));
  }

  close(): void {
    this.isWanted = false;
  }
}

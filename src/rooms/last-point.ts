import type { Command } from '../engine/command.ts';
import type { Strategy } from '../engine/controller.ts';
import type { Match } from '../engine/match.ts';
import { type Input, TICKS_PER_SECOND } from '../engine/rules.ts';
import type { MatchSetup } from '../live/setup.ts';

/** A clip is between one and two of these long, or reaches back to the serve. */
const STRETCH_TICKS = 4 * TICKS_PER_SECOND;

interface Stretch {
  from: Pick<Match, 'state' | 'ticks'>;
  /** For each tick in turn, those of all the seats. */
  commands: Command[];
}

/** Keeps the last few seconds of a match, to show again what led to a point. */
export class LastPoint {
  /** A match that plays itself as that one went. */
  clip: MatchSetup | undefined;
  private stretches: Stretch[] = [];

  constructor(
    private readonly match: Match,
    private readonly setup: MatchSetup,
  ) {}

  /** Comes before the input is taken. */
  add({ commands, waiting }: Input): void {
    const { rules, state, ticks, waits } = this.match;
    if (waiting) return;
    if (waits) this.stretches = [];
    const last = this.stretches.at(-1);
    if (last && ticks - last.from.ticks < STRETCH_TICKS) last.commands.push(...commands);
    else
      this.stretches = [
        ...this.stretches.slice(-1),
        { from: { state: rules.clone(state), ticks }, commands: [...commands] },
      ];
  }

  /** Ends a clip here. */
  cut(): void {
    const { match, setup, stretches } = this;
    const commands = stretches.flatMap((stretch) => stretch.commands);
    const seats = match.rules.seats.length;
    const again: Strategy = {
      name: 'replay',
      summary: 'Does what was done',
      create: (_, seat) => {
        let tick = 0;
        return { decide: () => commands[seats * tick++ + seat] };
      },
    };
    this.clip = {
      ...setup,
      speed: Math.min(1, setup.speed),
      players: setup.players.map(() => again),
      from: stretches[0].from,
      maxTicks: match.ticks,
    };
  }
}

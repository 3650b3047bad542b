// A server's bots, which strangers can ask for. One runs only while its match moves, and only so many run at once.
import { messageOf } from '../../base/errors.ts';
import { type Command, NONE } from '../../engine/command.ts';
import type { Controller, ControllerFailure, Intent, MatchView, Strategy } from '../../engine/controller.ts';
import { type BotSetup, LiveBot } from './bot.ts';
import type { BotProgram } from './program.ts';

export const HOSTED_LIMITS = {
  startMs: 5000,
  turnMs: 250,
  /** The mean time of its moves, once there have been enough to tell. */
  meanMs: 50,
  /** A bot whose match has stood still for this long gives up its place, and starts afresh if that goes on. */
  idleMs: 20_000,
  /** Starting a process holds up every match for a moment. */
  startsPerSecond: 2,
};
const ENOUGH_MOVES = 20;

/** The places for all of a server's bots. */
export class BotPlaces {
  private running = 0;
  private starts: number[] = [];

  constructor(private readonly most: number) {}

  /** Returns `later` if there is a place, but too many have only just started. */
  take(): 'taken' | 'full' | 'later' {
    if (this.running >= this.most) return 'full';
    this.starts = this.starts.filter((at) => performance.now() - at < 1000);
    if (this.starts.length >= HOSTED_LIMITS.startsPerSecond) return 'later';
    this.starts.push(performance.now());
    this.running++;
    return 'taken';
  }

  release(): void {
    this.running--;
  }
}

class HostedBot implements Controller {
  failure: ControllerFailure | undefined;
  private running: { bot: LiveBot; idleTimer: NodeJS.Timeout } | undefined;

  constructor(
    private readonly name: string,
    private readonly launch: () => LiveBot,
    private readonly places: BotPlaces,
    private readonly log: (line: string) => void,
  ) {}

  decide(): Command {
    if (!this.running && !this.failure) this.start();
    if (!this.running) return NONE;
    const { bot, idleTimer } = this.running;
    idleTimer.refresh();
    if (bot.failure) this.fail(bot.failure.isLate ? 'is too slow' : 'has failed', bot.failure.cause);
    else if (bot.moves.length >= ENOUGH_MOVES && bot.meanMoveMs > HOSTED_LIMITS.meanMs)
      this.fail('is too slow', `its moves take ${Math.round(bot.meanMoveMs)} ms`);
    return bot.decide();
  }

  prefetch(match: MatchView): void {
    this.running?.bot.prefetch(match);
    if (match.over) this.close();
  }

  explain(): Intent[] {
    return this.running?.bot.explain() ?? [];
  }

  close(): void {
    const { running } = this;
    this.running = undefined;
    clearTimeout(running?.idleTimer);
    running?.bot.close().then(() => this.places.release());
  }

  private start(): void {
    const answer = this.places.take();
    if (answer === 'full') this.failure = { cause: `The server has no room for ${this.name} now` };
    if (answer !== 'taken') return;
    try {
      this.running = { bot: this.launch(), idleTimer: setTimeout(() => this.close(), HOSTED_LIMITS.idleMs) };
    } catch (error) {
      this.places.release();
      this.fail('has failed', messageOf(error));
    }
  }

  /** The real cause may hold the bot's output or the host's paths, so it goes to the log alone. */
  private fail(what: string, cause: string): void {
    this.log(`bot ${this.name} ${what}: ${cause}`);
    this.failure = { cause: `${this.name} ${what}` };
    this.close();
  }
}

export function hostedStrategy(
  name: string,
  program: BotProgram,
  seat: number,
  setup: BotSetup,
  places: BotPlaces,
  log: (line: string) => void,
): Strategy {
  const launch = (): LiveBot => new LiveBot(name, program, seat, setup);
  return { name, summary: "One of the host's bots", create: () => new HostedBot(name, launch, places, log) };
}

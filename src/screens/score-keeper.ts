import type { Match } from '../engine/match.ts';
import { changedOptions } from '../engine/options.ts';
import { TICKS_PER_SECOND, winnerOf } from '../engine/rules.ts';
import { HUMAN, type Player, playerName } from '../games/players.ts';
import type { LiveMatch } from '../live/live-match.ts';
import { type Achievement, enter } from '../store/scores.ts';
import type { Session } from './session.ts';

/** A match is well under way after this much play, or in a duel with this large a lead. */
const UNDER_WAY = { ticks: 15 * TICKS_PER_SECOND, lead: 3 };

/** Says what a live match earns the people at one terminal, and enters it in the scores. */
export class ScoreKeeper {
  /** By mode. Saving takes a moment, so what was entered from here is remembered here too. */
  private readonly bests = new Map<string, number>();
  private settled: Match | undefined;
  private record: Match | undefined;

  constructor(
    private readonly session: Session,
    private readonly live: LiveMatch,
    private readonly replayName: () => string | undefined,
  ) {}

  /** Why this match will not count, if it will not. */
  get objection(): string | undefined {
    const { game, match, setup, lineUp } = this.live;
    const { players } = this;
    if (setup.speed < 1) return 'it is slowed down';
    if (match.ticks > 0 && !lineUp?.every((player, seat) => player === players[seat])) return 'a seat changed hands';
    const builtIn = players.every(
      (player, seat) => player === HUMAN || game.controllers[seat].strategies.includes(player),
    );
    return builtIn ? undefined : 'a bot or a model plays';
  }

  get wellUnderWay(): boolean {
    const { rules, state, ticks, over } = this.live.match;
    const decided = rules.kind === 'duel' && Math.abs(rules.returns(state)[0]) >= UNDER_WAY.lead;
    return !over && (ticks >= UNDER_WAY.ticks || decided);
  }

  get brokeRecord(): boolean {
    return this.record === this.live.match;
  }

  /** The top of the table that this match would go into. */
  get best(): number {
    const { rules } = this.live.game;
    const mode = this.modeOf(this.players, 0);
    if (rules.kind === 'score' && !this.bests.has(mode)) this.bests.set(mode, this.storedBest(mode));
    return this.bests.get(mode) ?? 0;
  }

  private get players(): Player[] {
    return this.live.seats.map(({ player }) => player);
  }

  /** What the match so far earns the human in `seat`. To give up a duel that is not being won is to lose it. */
  achievement(seat: number, givenUp: boolean): Achievement | undefined {
    const { match, lineUp } = this.live;
    const { rules, state } = match;
    if (lineUp?.[seat] !== HUMAN || this.objection) return undefined;
    const earned = rules.returns(state)[seat];
    const who = { game: rules.id, mode: this.modeOf(lineUp, seat), name: this.session.name };
    if (rules.kind === 'score')
      return seat === 0 && earned > 0 ? { ...who, score: earned, replay: this.replayName() } : undefined;
    if (lineUp.filter((player) => player === HUMAN).length > 1) return undefined;
    const winner = winnerOf(rules, state);
    if (winner !== undefined) return { ...who, won: winner === seat };
    return givenUp && this.wellUnderWay && earned <= 0 ? { ...who, won: false } : undefined;
  }

  /** Enters the match, once. `told` gets the news when it is saved, if there is any. */
  settle(seats: readonly number[], givenUp: boolean, told: (news: string, achievement: Achievement) => void): void {
    if (this.settled === this.live.match) return;
    this.settled = this.live.match;
    const { host } = this.session;
    for (const achievement of seats.flatMap((seat) => this.achievement(seat, givenUp) ?? [])) {
      if ('score' in achievement && achievement.score > this.best) {
        this.bests.set(achievement.mode, achievement.score);
        this.record = this.live.match;
      }
      host.scores
        .update((scores) => enter(scores, achievement))
        .then(
          (news) => news && told(news, achievement),
          (error) => host.warn(error),
        );
    }
  }

  /** Scores compare only against the same opponents and rules. */
  private modeOf(players: readonly Player[], seat: number): string {
    const { game, options } = this.live.setup;
    const opponents = players.filter((_, index) => index !== seat).map(playerName);
    const rules = changedOptions(game.rules.options, options);
    return [...opponents, ...rules].join(', ') || 'standard';
  }

  private storedBest(mode: string): number {
    try {
      const { tables } = this.session.host.scores.read();
      return tables.find((table) => table.game === this.live.game.rules.id && table.mode === mode)?.best[0]?.score ?? 0;
    } catch {
      // The host has said already what is wrong with the file.
      return 0;
    }
  }
}

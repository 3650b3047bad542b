import { winnerOf } from '../engine/rules.ts';
import type { Game } from '../games/game.ts';
import { thousands } from '../gfx/text.ts';
import type { Member } from './member.ts';
import type { RoomMatch } from './room-match.ts';

export type Pair = readonly [Member, Member];

export interface ContestResult {
  game: Game;
  players: Pair;
  /** Unset in a draw. */
  winner: Member | undefined;
  /** Whether it was played out, or else what the loser did. */
  how: 'played' | 'quit' | 'idled' | 'dropped';
  score: string;
  /** The text of a replay for each match, if it is rated. */
  replays: readonly string[];
}

/** Each player's after a contest, or why they are unchanged. */
export type Ratings = readonly { rating: number; change: number }[] | 'name-released' | 'not-saved';

/** Keeps the standings between people. */
export interface Referee {
  rates(players: Pair): boolean;
  record(result: ContestResult): Ratings;
}

/** Two people against each other. A duel is one match. For a score each has a turn, and the higher score wins. */
export class Contest {
  private readonly played: RoomMatch[] = [];

  constructor(
    readonly game: Game,
    readonly players: Pair,
    readonly rated: boolean,
  ) {}

  get isSecondTurnDue(): boolean {
    return this.played.length === 1 && this.game.rules.kind === 'score';
  }

  /** Who sits where in the match that is due. */
  get order(): Pair {
    return this.isSecondTurnDue ? [this.players[1], this.players[0]] : this.players;
  }

  get score(): string {
    const { game, players, played } = this;
    const names = players.map(({ name }) => name);
    if (game.rules.kind === 'duel') return game.ui.view.summary(played[0].live.match.state, names);
    return this.totals.map((total, turn) => `${names[turn]} ${thousands(total)}`).join(', ');
  }

  private get totals(): number[] {
    return this.played.map(({ live }) => this.game.rules.returns(live.match.state)[0]);
  }

  /** Whether a second turn has passed the first, since a score never goes down. */
  isDecidedBy({ live }: RoomMatch): boolean {
    return (
      this.isSecondTurnDue &&
      this.played[0].live !== live &&
      this.game.rules.returns(live.match.state)[0] > this.totals[0]
    );
  }

  /** Takes in a match that has ended. Returns the result, unless a turn is still to come. */
  finish(match: RoomMatch): ContestResult | undefined {
    const { game, players } = this;
    this.played.push(match);
    if (this.isSecondTurnDue) return undefined;
    const present = players.filter(({ away }) => !away);
    if (present.length === 1) return this.resultFor(present[0], 'dropped');
    const [first, second] = this.totals;
    const higher = first === second ? undefined : Number(second > first);
    const winner = game.rules.kind === 'duel' ? winnerOf(game.rules, match.live.match.state) : higher;
    return this.resultFor(winner === undefined ? undefined : players[winner], 'played');
  }

  /** To leave is to lose, however it stands. */
  concede(leaver: Member, match: RoomMatch, how: 'quit' | 'idled' = 'quit'): ContestResult {
    if (!this.played.includes(match)) this.played.push(match);
    return this.resultFor(this.players[1 - this.players.indexOf(leaver)], leaver.away ? 'dropped' : how);
  }

  private resultFor(winner: Member | undefined, how: ContestResult['how']): ContestResult {
    const { game, players, score } = this;
    return {
      game,
      players,
      winner,
      how,
      score,
      replays: this.played.flatMap((match) => (this.rated && match.replay()) || []),
    };
  }
}

import { winnerOf } from '../engine/rules.ts';
import { HUMAN } from '../games/players.ts';
import { countWin, namePair, tallyOf } from './pair.ts';
import { ScoredPlay } from './scored-play.ts';

/** A duel between two people at one keyboard, whose wins go into their tally. */
export class PairPlay extends ScoredPlay {
  get tally(): readonly number[] {
    return tallyOf(this.profile, this.live.game.rules.id);
  }

  /** Between matches. The next one is a new play, so that its replay has the names. */
  rename(names: [string, string]): void {
    const { setup, match, stage } = this.live;
    namePair(this.profile, names);
    this.replaceWith(
      new PairPlay(this.profile, { ...setup, seed: (match.seed + Number(stage.name === 'over')) >>> 0 }),
    );
  }

  protected override settle(givenUp: boolean): void {
    const { match, lineUp } = this.live;
    const winner = winnerOf(match.rules, match.state);
    if (winner !== undefined && this.result?.match !== match && lineUp?.every((player) => player === HUMAN))
      countWin(this.profile, match.rules.id, winner);
    super.settle(givenUp);
  }
}

import { defaultOptions } from '../../engine/options.ts';
import { winnerOf } from '../../engine/rules.ts';
import type { Gauntlet } from '../../games/challenges.ts';
import type { Game } from '../../games/game.ts';
import { HUMAN } from '../../games/players.ts';
import type { Banner, Scene } from '../../gfx/view.ts';
import { RunningScore } from '../../play/running-score.ts';
import { isWellUnderWay } from '../../play/score-keeper.ts';
import type { Screen, Session } from '../session.ts';
import { ChallengeScreen } from './challenge.ts';

const CONTINUES = 3;

export interface Run {
  game: Game;
  seed: number;
  /** How many opponents are beaten. */
  beaten?: number;
  continues?: number;
  score?: RunningScore;
}

/** One match of a run through a game's gauntlet. How far the run got goes into the scores after each win. */
export class GauntletScreen extends ChallengeScreen {
  private readonly gauntlet: Gauntlet;
  private readonly run: Required<Run>;
  /** Set once the run is in the scores, or in the hands of the next screen. */
  private handedOn = false;

  constructor(
    session: Session,
    { game, seed, beaten = 0, continues = CONTINUES, score = new RunningScore(session.profile) }: Run,
  ) {
    const gauntlet = game.gauntlet as Gauntlet;
    const options = defaultOptions(game.rules.options, gauntlet.options);
    super(session, {
      game,
      options,
      players: [HUMAN, gauntlet.opponents[beaten].strategy],
      seed,
      speed: 1,
      occasion: 'Gauntlet',
    });
    this.gauntlet = gauntlet;
    this.run = { game, seed, beaten, continues, score };
  }

  private get won(): boolean {
    return winnerOf(this.live.match.rules, this.live.match.state) === 0;
  }

  private get beaten(): number {
    return this.run.beaten + Number(this.won);
  }

  private get runIsOver(): boolean {
    return this.won ? this.beaten === this.gauntlet.opponents.length : this.run.continues === 0;
  }

  override close(): void {
    super.close();
    this.keepRun();
  }

  protected override settle(givenUp: boolean): void {
    if (givenUp || this.runIsOver) this.keepRun();
    else if (this.won) this.save();
  }

  protected readonly rules =
    'Beat each opponent to meet the next. A loss uses a continue, and hints at their weakness.';

  protected override get stake(): string | undefined {
    const goesOn = this.beaten > 0 && !(this.live.status === 'over' && this.runIsOver);
    return goesOn || isWellUnderWay(this.live) ? 'This run ends here.' : undefined;
  }

  protected next(): Screen {
    const { game, seed, continues, score } = this.run;
    const progress = this.runIsOver ? {} : { beaten: this.beaten, continues: continues - Number(!this.won), score };
    this.handedOn = true;
    return new GauntletScreen(this.session, { game, seed: seed + 1, ...progress });
  }

  protected card(over: boolean, { state, names }: Scene): Banner {
    const { opponents } = this.gauntlet;
    const { beaten, continues, game } = this.run;
    const { strategy, hint } = opponents[beaten];
    const left = `${continues} continue${continues === 1 ? '' : 's'} left`;
    if (!over) {
      const title = `GAUNTLET ${beaten + 1} OF ${opponents.length}`;
      return { title, lines: [`${strategy.name}!`, strategy.summary, '', `${left} · Enter or Space to start`] };
    }
    const lines = [game.ui.view.summary(state, names), ...(this.won ? this.storyLines() : [`Hint: ${hint}`]), ''];
    const again = 'Enter or Space for a new run';
    if (this.runIsOver && this.won)
      return { title: 'CHAMPION', lines: [...lines, `You beat all ${opponents.length}!`, again] };
    if (this.runIsOver)
      return { title: 'GAME OVER', lines: [...lines, `You beat ${beaten} of ${opponents.length}`, again] };
    if (this.won)
      return { title: 'YOU WIN', lines: [...lines, `Enter or Space to meet ${opponents[beaten + 1].strategy.name}`] };
    return { title: 'YOU LOSE', lines: [...lines, `${left} · Enter or Space to use one`] };
  }

  private keepRun(): void {
    if (this.handedOn) return;
    this.handedOn = true;
    const { session, beaten } = this;
    const { ui } = this.run.game;
    const result = `${ui.title} gauntlet: ${session.name} beat ${beaten} of ${this.gauntlet.opponents.length}`;
    if (beaten > 0 || this.live.match.ticks > 0) session.exitMessage = result;
    if (beaten === 0) return;
    this.save().then((news) => {
      if (!news) return;
      session.exitMessage = `${result}. ${news}`;
      session.notify(news);
    });
  }

  private save(): Promise<string | undefined> {
    const { game, score } = this.run;
    return score.save({ game: game.rules.id, mode: 'gauntlet', name: this.session.name, score: this.beaten });
  }
}

import type { Game } from '../../games/game.ts';
import type { Banner, Scene } from '../../gfx/view.ts';
import { GauntletPlay } from '../../play/gauntlet.ts';
import { describeEntered } from '../results.ts';
import type { Session } from '../session.ts';
import { statsLines } from './banners.ts';
import { challengeWords, type Presentation } from './presentation.ts';
import { MatchScreen } from './screen.ts';

const RULES = 'Beat each opponent to meet the next. A loss uses a continue, and hints at their weakness.';

function card(play: GauntletPlay, stage: 'start' | 'over', { state, names }: Scene): Banner {
  const { live, opponents, won, runIsOver } = play;
  const { beaten, continues } = play.run;
  const { strategy, hint } = opponents[beaten];
  const left = `${continues} continue${continues === 1 ? '' : 's'} left`;
  if (stage === 'start') {
    const lines = [{ emphasised: `${strategy.name}!` }, strategy.summary, '', `${left} · Enter or Space to start`];
    return { title: `GAUNTLET ${beaten + 1} OF ${opponents.length}`, lines };
  }
  const lines = [live.game.ui.view.summary(state, names), ...(won ? statsLines(live) : [`Hint: ${hint}`]), ''];
  const again = 'Enter or Space for a new run';
  if (runIsOver && won)
    return { title: 'CHAMPION', lines: [...lines, { emphasised: `You beat all ${opponents.length}!` }, again] };
  if (runIsOver) return { title: 'GAME OVER', lines: [...lines, `You beat ${beaten} of ${opponents.length}`, again] };
  if (won)
    return { title: 'YOU WIN', lines: [...lines, `Enter or Space to meet ${opponents[beaten + 1].strategy.name}`] };
  return { title: 'YOU LOSE', lines: [...lines, `${left} · Enter or Space to use one`] };
}

function gauntletWords(session: Session, play: GauntletPlay): Presentation {
  return {
    ...challengeWords(session, RULES),
    card: (stage, scene) => card(play, stage, scene),
    stake: () => 'This run ends here.',
    reported: () => {
      const { beaten, entered } = play.result ?? {};
      const result = `${play.live.game.ui.title} gauntlet: ${session.name} beat ${beaten} of ${play.opponents.length}`;
      session.exitMessage = entered ? `${result}. ${describeEntered(entered)}` : result;
      if (entered) session.notify(describeEntered(entered));
    },
  };
}

export function gauntletScreen(session: Session, game: Game, seed: number): MatchScreen<GauntletPlay> {
  return new MatchScreen(session, new GauntletPlay(session.profile, game, seed), gauntletWords);
}

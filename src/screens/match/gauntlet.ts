import type { Game } from '../../games/game.ts';
import { PALETTE } from '../../gfx/color.ts';
import { CUP } from '../../gfx/icons.ts';
import type { Scene } from '../../gfx/view.ts';
import { CONTINUES, GauntletPlay } from '../../play/gauntlet.ts';
import { actionOf } from '../keys.ts';
import { describeEntered } from '../results.ts';
import type { Session } from '../session.ts';
import { drawGallery, type Gallery, type GalleryCard } from '../widgets/gallery.ts';
import { confirm } from './confirm.ts';
import { comparison, plainEnding } from './end-cards.ts';
import type { EndCard } from './ending.ts';
import { challengeWords, type PageFrame, type Presentation } from './presentation.ts';
import { MatchScreen } from './screen.ts';

const RULES =
  'Beat each opponent to meet the next. A loss uses a continue, and hints at their weakness. Your place is kept.';

const continuesOf = (count: number): string => `${count} continue${count === 1 ? '' : 's'}`;

function roster({ opponents, place, live }: GauntletPlay, frame: PageFrame): Gallery {
  const { beaten, continues, best } = place;
  const cards = opponents.map(({ face, strategy }, at): GalleryCard => {
    const state = at < beaten ? 'won' : at <= Math.max(beaten, best) ? 'open' : 'locked';
    return {
      icon: face,
      name: strategy.name,
      note: at < beaten ? 'beaten' : at === beaten ? 'next' : `${at + 1}`,
      state,
    };
  });
  const { name, summary } = opponents[beaten].strategy;
  const rules = live.game.ui.view.banner('start', live.match.state, [])?.lines ?? [];
  return {
    title: 'Gauntlet',
    aside: `${beaten + 1} of ${opponents.length} · ${continuesOf(continues)} left`,
    cards,
    selected: beaten,
    isPath: true,
    lines: [
      { emphasised: `${name}: ${summary}` },
      ...frame.lines,
      rules.join('. '),
      'A loss uses a continue. Your place is kept when you leave',
    ],
    hints: frame.hints,
  };
}

function ending(play: GauntletPlay, scene: Scene): EndCard {
  const { live, opponents, won, runIsOver, place, par } = play;
  const { strategy, hint, face } = opponents[place.beaten];
  const [lead] = live.game.rules.returns(scene.state);
  const plain = plainEnding(play, scene);
  const card = {
    ...plain,
    title: `GAUNTLET ${place.beaten + 1} OF ${opponents.length}`,
    icon: face,
    result: [...plain.result, ...(won ? [] : [{ emphasised: `Hint: ${hint}` }])],
    honour: won && place.beaten >= place.best ? `Your first win against ${strategy.name}!` : undefined,
    bars: comparison(live.game, lead, par),
  };
  const again = 'Enter or Space for a new run';
  if (runIsOver && won)
    return {
      ...card,
      headlines: ['Champion'],
      ink: PALETTE.accent,
      icon: CUP(),
      honour: `You beat all ${opponents.length}!`,
      next: [again],
    };
  if (runIsOver)
    return {
      ...card,
      next: [`You beat ${place.beaten} of ${opponents.length}, and your best is ${place.best}`, again],
    };
  if (won) return { ...card, next: [`Enter or Space to meet ${opponents[place.beaten + 1].strategy.name}`] };
  return { ...card, next: [`That leaves ${continuesOf(place.continues - 1)} · Enter or Space to try again`] };
}

function gauntletWords(session: Session, play: GauntletPlay): Presentation {
  const { live, place, opponents } = play;
  const mayStartAgain = (): boolean => live.stage.name === 'start' && (place.beaten > 0 || place.continues < CONTINUES);
  const question = { title: 'A new run?', text: `You go back to ${opponents[0].strategy.name}.`, does: 'starts again' };
  return {
    ...challengeWords(session, RULES),
    page: (cells, frame) => drawGallery(cells, roster(play, frame)),
    ending: (scene) => ending(play, scene),
    ownKeys: {
      hints: () => (mayStartAgain() ? [{ keys: session.label('restart'), does: 'new run' }] : []),
      key: (key) => {
        const isTaken = key.action === 'press' && mayStartAgain() && actionOf(key, session.settings.keys) === 'restart';
        if (isTaken) confirm(session, key, question, () => play.startAgain());
        return isTaken;
      },
    },
    stake: () => 'This match ends here. Your place is kept.',
    reported: () => {
      const { beaten, entered } = play.result ?? {};
      const result = `${live.game.ui.title} gauntlet: ${session.name} beat ${beaten} of ${opponents.length}`;
      session.exitMessage = entered ? `${result}. ${describeEntered(entered, live.game)}` : result;
    },
  };
}

export function gauntletScreen(session: Session, game: Game, seed: number): MatchScreen<GauntletPlay> {
  return new MatchScreen(session, new GauntletPlay(session.profile, game, seed), gauntletWords);
}

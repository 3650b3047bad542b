// What a match says while it stands still, in any kind of play.
import type { Hint } from '../../gfx/hints.ts';
import type { Banner, BannerLine, Moment, Scene } from '../../gfx/view.ts';
import { FRAMES_PER_COUNT } from '../../live/flow.ts';
import type { Play } from '../../play/play.ts';
import type { Session } from '../session.ts';

function withLines(banner: Banner | undefined, ...lines: BannerLine[]): Banner {
  return { title: banner?.title ?? 'PAUSED', lines: [...(banner?.lines ?? []), ...lines] };
}

/** What the game itself says at this moment, to whoever sits here. */
export function gameBanner({ live, ownSeats }: Play, moment: Moment, { state, names }: Scene): Banner | undefined {
  const { view, seatGoals } = live.game.ui;
  const banner = view.banner(moment, state, names);
  const goal = moment === 'start' && seatGoals?.[ownSeats[0]];
  return banner && goal ? { ...banner, lines: [goal] } : banner;
}

export function usualBanner(session: Session, play: Play, scene: Scene, moves: readonly Hint[]): Banner | undefined {
  const { live } = play;
  const { flow } = live;
  if (flow.name === 'paused' || (flow.name === 'held' && flow.paused) || live.waitsTo === 'pause') {
    const restart = play.allows('restart') ? [`${session.label('restart')} restart`] : [];
    const keys = [...moves.map((hint) => `${hint.keys} move`), `${session.label('pause')} resume`, ...restart];
    return withLines(gameBanner(play, 'paused', scene), keys.join(' · '));
  }
  if (live.underWay && live.isHeldFor('unfocused')) return withLines(undefined, 'The window lost focus');
  if (flow.name === 'countdown') return { title: 'GET READY', lines: [`${Math.ceil(flow.frames / FRAMES_PER_COUNT)}`] };
  if (live.waitsTo) return withLines(gameBanner(play, live.waitsTo, scene), `Enter or Space to ${live.waitsTo}`);
  return live.stage.name === 'over' && live.restartAfter
    ? withLines(gameBanner(play, 'over', scene), 'A new game is coming')
    : undefined;
}

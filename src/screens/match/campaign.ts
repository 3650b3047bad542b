import { DX, DY, NONE } from '../../engine/command.ts';
import { thousands } from '../../gfx/text.ts';
import type { Scene } from '../../gfx/view.ts';
import type { MatchSetup } from '../../live/setup.ts';
import { CampaignPlay } from '../../play/campaign.ts';
import { menuDirection } from '../keys.ts';
import { capitalised } from '../names.ts';
import type { Session } from '../session.ts';
import { drawGallery, type Gallery, type GalleryCard } from '../widgets/gallery.ts';
import { scoredEnding } from './end-cards.ts';
import type { EndCard } from './ending.ts';
import { scoredWords } from './free-play.ts';
import type { PageFrame, Presentation } from './presentation.ts';
import { MatchScreen } from './screen.ts';

function mapOf(session: Session, play: CampaignPlay, frame: PageFrame): Gallery {
  const { map, cleared, first, live, best } = play;
  const cards = map.stages.map(({ name, icon }, at): GalleryCard => {
    const state = cleared.has(at + 1) ? 'won' : play.isOpen(at + 1) ? 'open' : 'locked';
    return { icon: icon(), name, note: `${at + 1} ${state === 'won' ? 'done' : state}`, state };
  });
  const chosen = `${capitalised(map.noun)} ${first} of ${cards.length}: ${cards[first - 1].name}`;
  const goal = cleared.has(first) || first === cards.length ? '' : `. Clear it to open the next`;
  return {
    title: 'Campaign',
    aside: `${session.name} · ${cleared.size} of ${cards.length} cleared`,
    cards,
    selected: first - 1,
    isPath: true,
    lines: [
      { emphasised: best.score > 0 ? `${chosen} · best from here ${thousands(best.score)}` : chosen + goal },
      ...frame.lines,
      ...live.game.ui.howToPlay(live.setup.options).slice(-2),
    ],
    hints: frame.hints,
  };
}

function ending(play: CampaignPlay, scene: Scene): EndCard {
  const { map, newlyCleared, reached } = play;
  const card = scoredEnding(play, scene);
  const { length } = newlyCleared;
  const earned = length > 0 ? [`${length} new ${map.noun}${length > 1 ? 's' : ''} cleared!`] : [];
  return {
    ...card,
    honour: [...(card.honour ? [card.honour] : []), ...earned].join(' ') || undefined,
    next: [`Enter or Space to go on from ${map.noun} ${reached}, ${map.stages[reached - 1].name}`],
  };
}

function campaignWords(session: Session, play: CampaignPlay): Presentation {
  const isBefore = (): boolean => play.live.stage.name === 'start';
  return {
    ...scoredWords(session, play),
    page: (cells, frame) => drawGallery(cells, mapOf(session, play, frame)),
    ending: (scene) => ending(play, scene),
    ownKeys: {
      hints: () => (isBefore() ? [{ keys: '←/→', does: `choose a ${play.map.noun}` }] : []),
      key: (key) => {
        const direction = isBefore() ? menuDirection(key, session.settings.keys) : NONE;
        if (direction !== NONE) play.move(DX[direction] + DY[direction] * Math.ceil(play.map.stages.length / 2));
        return direction !== NONE;
      },
    },
  };
}

export function campaignScreen(session: Session, setup: MatchSetup): MatchScreen<CampaignPlay> {
  return new MatchScreen(session, new CampaignPlay(session.profile, setup), campaignWords);
}

import type { BannerLine } from '../../gfx/view.ts';
import type { MatchSetup } from '../../live/setup.ts';
import { PairPlay } from '../../play/pair-play.ts';
import { askName } from '../dialog.ts';
import { isFree, isSpareKey } from '../keys.ts';
import type { Session } from '../session.ts';
import { gameBanner } from './banners.ts';
import { plainEnding } from './end-cards.ts';
import { scoredWords } from './free-play.ts';
import type { Presentation } from './presentation.ts';
import { MatchScreen } from './screen.ts';

function askNames(session: Session, play: PairPlay): void {
  const titles = play.live.game.ui.seatTitles;
  const askFor = (seat: number, named: (name: string) => void): void =>
    askName(
      session,
      { title: titles[seat], text: `Who plays on the ${titles[seat].toLowerCase()}?`, old: play.names[seat] },
      (name) => named(name || play.names[seat]),
    );
  askFor(0, (first) => askFor(1, (second) => play.rename([first, second])));
}

function tallyLine({ names, tally }: PairPlay): BannerLine {
  return { emphasised: `Matches won: ${names[0]} ${tally[0]}, ${names[1]} ${tally[1]}` };
}

function pairWords(session: Session, play: PairPlay): Presentation {
  const isNameKeyFree = (): boolean => isFree('n', session.settings.keys);
  return {
    ...scoredWords(session, play),
    card: (scene) => {
      const { title = 'TWO PLAYERS', lines = [] } = gameBanner(play, 'start', scene) ?? {};
      const keys = ['Enter or Space to start', ...(isNameKeyFree() ? ['N to give your names'] : [])];
      return { title, lines: [...lines, tallyLine(play), ...keys] };
    },
    ending: (scene) => {
      const card = plainEnding(play, scene);
      return { ...card, next: [tallyLine(play), ...card.next] };
    },
    ownKeys: {
      hints: () => (isNameKeyFree() ? [{ keys: 'N', does: 'names' }] : []),
      key: (key) => {
        const isTaken = isSpareKey(key, 'n', session.settings.keys);
        if (isTaken) askNames(session, play);
        return isTaken;
      },
    },
  };
}

export function pairScreen(session: Session, setup: MatchSetup): MatchScreen<PairPlay> {
  return new MatchScreen(session, new PairPlay(session.profile, setup), pairWords);
}

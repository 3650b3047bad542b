// What a person has won, and what is still to win.

import { DX, DY, NONE } from '../engine/command.ts';
import { clamp } from '../engine/geometry.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import type { Icon } from '../gfx/art.ts';
import { CUP, FLAME, medalIcon } from '../gfx/icons.ts';
import { MEDAL_NAMES, medalAmong } from '../gfx/medals.ts';
import { thousands } from '../gfx/text.ts';
import { bestInMode } from '../play/bests.ts';
import { clearedStages } from '../play/campaign.ts';
import { dayMarks } from '../play/day-medals.ts';
import { historyOf } from '../play/days.ts';
import { gauntletPlace } from '../play/gauntlet.ts';
import type { Profile } from '../play/profile.ts';
import { isConfirm, menuDirection } from './keys.ts';
import { capitalised } from './names.ts';
import { type Screen, type Session, SMALLEST } from './session.ts';
import { drawGallery, type GalleryCard } from './widgets/gallery.ts';

type Trophy = GalleryCard & { about: string };

function trophy(icon: Icon, name: string, isWon: boolean, note: string, about: string): Trophy {
  return { icon, name, note, about, state: isWon ? 'won' : 'locked' };
}

function dailyTrophies(profile: Profile): Trophy[] {
  const marks = [...dayMarks(profile).values()];
  const { streak, longestStreak } = historyOf(profile);
  const medals = MEDAL_NAMES.toReversed().map((name) => {
    const { length } = marks.filter((mark) => mark === name);
    return trophy(
      medalIcon(name),
      `Daily ${name}`,
      length > 0,
      length ? `${length} won` : 'none yet',
      "Each day's first try can win a medal against the AIs' par",
    );
  });
  const about = `Days in a row with a daily try. You have played ${marks.length} in all`;
  return [...medals, trophy(FLAME(), `Streak ${streak}`, streak > 0, `longest ${longestStreak}`, about)];
}

function gameTrophies(profile: Profile, game: Game): Trophy[] {
  const { gauntlet, campaign, medals = {}, ui } = game;
  const cup = (name: string, done: number, all: number, about: string): Trophy =>
    trophy(CUP(), name, done >= all, `${done} of ${all}`, about);
  return [
    ...(gauntlet
      ? [
          cup(
            'Gauntlet',
            gauntletPlace(profile, game).best,
            gauntlet.opponents.length,
            `Beat every opponent of ${ui.title}'s gauntlet in one run`,
          ),
        ]
      : []),
    ...(campaign
      ? [
          cup(
            'Campaign',
            clearedStages(profile, game).size,
            campaign.stages.length,
            `Clear every ${campaign.noun} of ${ui.title}'s campaign`,
          ),
        ]
      : []),
    ...Object.entries(medals).map(([mode, targets]) => {
      const best = bestInMode(profile, game, mode);
      const won = medalAmong(targets, best)?.name;
      const about = `${ui.title} ${mode}: ${targets.map(({ name, score }) => `${name} ${thousands(score)}`).join(', ')}. Your best is ${thousands(best)}`;
      return trophy(medalIcon(won ?? 'bronze'), capitalised(mode), won !== undefined, won ?? 'none yet', about);
    }),
  ];
}

export function shelfScreen(session: Session): Screen {
  const { profile } = session;
  const cards = [...dailyTrophies(profile), ...GAMES.flatMap((game) => gameTrophies(profile, game))];
  const hints = [
    { keys: '←/→', does: 'move' },
    { keys: 'Esc', does: 'back' },
  ];
  let selected = 0;
  return {
    minSize: SMALLEST,
    draw: (cells) =>
      drawGallery(cells, {
        title: 'Medals',
        aside: session.name,
        cards,
        selected,
        lines: [cards[selected].about],
        hints,
      }),
    key: (key) => {
      const direction = key.action === 'release' ? NONE : menuDirection(key, session.settings.keys);
      selected = clamp(selected + DX[direction] + DY[direction] * Math.ceil(cards.length / 2), 0, cards.length - 1);
      if (key.action === 'press' && isConfirm(key)) session.back();
      return false;
    },
  };
}

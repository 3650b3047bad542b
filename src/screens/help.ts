import type { Options } from '../engine/options.ts';
import { defaultOptions } from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import { wrap } from '../gfx/text.ts';
import { handLabel, isFree } from './keys.ts';
import { type PageLine, PageScreen } from './page.ts';
import type { Session } from './session.ts';

/** What is particular to where a match is played: words before the game's own, and the keys that work there. */
export interface Setting {
  intro: readonly string[];
  keys: readonly PageLine[];
}

export function startKeys(session: Session): PageLine[] {
  return [
    ['Enter, Space', 'Start, serve, pause, go on'],
    [session.label('pause'), 'Pause'],
  ];
}

function keyTable(session: Session, setting: Setting | undefined): PageLine[] {
  const [one, two] = [0, 1].map((hand) => handLabel(session.settings.keys, hand, true, session.terminal.look.ascii));
  const usual: PageLine[] = [
    ...startKeys(session),
    [session.label('handOver'), 'Hand your seat to the AI, and take it back'],
    ['1, 2', 'Next controller for seat 1, seat 2'],
    [session.label('restart'), 'Restart'],
  ];
  return [
    [`${one}, ${two}`, setting ? 'Move' : `Move. Two players: ${one} is seat 1, ${two} seat 2`],
    ['HJKL', `Move, like ${two}, unless you have bound them`],
    ['Mouse', setting ? 'Steer a paddle' : 'Steer a paddle, when you play alone'],
    ...(setting?.keys ?? usual),
    [session.label('think'), 'See what the AIs intend'],
    ...(isFree('g', session.settings.keys) ? [['G', 'Next look: blocks, pixels or ASCII'] as const] : []),
    [session.label('mute'), 'Sound on and off'],
    [`Esc, ${session.label('quit')}`, 'Back, quit'],
    ['', ''],
    ['hold', 'A paddle moves while the key is down'],
    ['tap', 'A press moves it a step; hold the key for more'],
    ['glide', 'A press moves it until the opposite key stops it'],
  ];
}

export function helpScreen(session: Session, game?: Game, options?: Options, setting?: Setting): PageScreen {
  return new PageScreen(session, `${game?.ui.title ?? 'Arcade'} help`, (width) => {
    const keys = keyTable(session, setting);
    const indent = Math.max(...keys.map(([label]) => label.length)) + 2;
    const intro = game
      ? [
          ...[...(setting?.intro ?? []), ...game.ui.howToPlay(defaultOptions(game.rules.options, options))].flatMap(
            (line) => wrap(line, width),
          ),
          '',
        ]
      : [];
    return [
      ...intro.map((line): PageLine => ['', line]),
      ...keys.flatMap(([label, does]) =>
        (does ? wrap(does, width - indent) : ['']).map(
          (line, row): PageLine => [(row ? '' : label).padEnd(indent), line],
        ),
      ),
    ];
  });
}

import type { Options } from '../engine/options.ts';
import { defaultOptions } from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import { wrap } from '../gfx/text.ts';
import { handLabel, isFree } from './keys.ts';
import { type PageLine, PageScreen } from './page.ts';
import type { Session } from './session.ts';

function keyTable(session: Session, fixedSeats: boolean): PageLine[] {
  const [one, two] = [0, 1].map((hand) => handLabel(session.settings.keys, hand, true, session.terminal.look.ascii));
  const changes: PageLine[] = [
    [session.label('handOver'), 'Hand your seat to the AI, and take it back'],
    ['1, 2', 'Next controller for seat 1, seat 2'],
    [session.label('restart'), 'Restart'],
  ];
  return [
    [`${one}, ${two}`, `Move. Two players: ${one} is seat 1, ${two} seat 2`],
    ['HJKL', `Move, like ${two}, unless you have bound them`],
    ['Mouse', 'Steer a paddle, when you play alone'],
    ['Enter, Space', 'Start, serve, pause, go on'],
    [session.label('pause'), 'Pause'],
    ...(fixedSeats ? [] : changes),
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

/** `challenge` has the rules of one, in which no seat changes hands. */
export function helpScreen(session: Session, game?: Game, options?: Options, challenge?: string): PageScreen {
  return new PageScreen(session, `${game?.ui.title ?? 'Arcade'} help`, (width) => {
    const keys = keyTable(session, challenge !== undefined);
    const indent = Math.max(...keys.map(([label]) => label.length)) + 2;
    const intro = game
      ? [
          ...[challenge ?? '', ...game.ui.howToPlay(defaultOptions(game.rules.options, options))].flatMap((line) =>
            wrap(line, width),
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

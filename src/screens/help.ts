import { defaultOptions, type Options } from '../engine/options.ts';
import { createRandom } from '../engine/random.ts';
import type { Game } from '../games/game.ts';
import { wrap } from '../gfx/text.ts';
import { graphicsOn } from './graphics.ts';
import { handLabel, isFree } from './keys.ts';
import { type PageLine, PageScreen } from './page.ts';
import type { Session } from './session.ts';

/** What is particular to where a match is played: words before the game's own, and the keys that work there. */
export interface HelpContext {
  intro: readonly string[];
  keys: readonly PageLine[];
}

export function startKeys(session: Session): PageLine[] {
  return [
    ['Enter, Space', 'Start, serve, pause, go on'],
    [session.label('pause'), 'Pause'],
  ];
}

const STEERING: readonly PageLine[] = [
  ['', ''],
  ['Steering', 'How keys move a paddle. The settings can change it.'],
  ['  hold', 'It moves while the key is down'],
  ['  tap', 'A press moves it a step; hold the key for more'],
  ['  glide', 'A press moves it until the opposite key stops it'],
];

/** Without a game, it has the keys of all. */
function keyTable(session: Session, game: Game | undefined, context: HelpContext | undefined): PageLine[] {
  const { keys } = session.settings;
  const [one, two] = [0, 1].map((hand) => handLabel(keys, hand, true, session.terminal.look.ascii));
  const hasPaddles = !game || game.controllers[0].createSteering(createRandom(0)).kind === 'paddle';
  const forTwo = !context && game?.rules.seats.length !== 1;
  const looks = graphicsOn(session.terminal, session.ownLook);
  const only = (applies: boolean, ...lines: readonly PageLine[]): readonly PageLine[] => (applies ? lines : []);
  const usual: PageLine[] = [
    ...startKeys(session),
    [session.label('handOver'), 'Let the AI play for you, and take over again'],
    forTwo ? ['1, 2', 'Change who is player 1, player 2'] : ['1', 'Change who plays'],
    [session.label('restart'), 'Restart'],
    ...only(session.host.replayStore !== undefined && isFree('e', keys), [
      'E',
      'Watch the match again, once it is over',
    ]),
  ];
  return [
    [`${one}, ${two}`, forTwo ? `Move. Two players: ${one} is player 1, ${two} player 2` : 'Move'],
    ['HJKL', `Move, like ${two}, unless you have bound them`],
    ...only(hasPaddles, ['Mouse', forTwo ? 'Steer a paddle, when you play alone' : 'Steer a paddle']),
    ...(context?.keys ?? usual),
    [session.label('think'), 'See what the AIs intend'],
    ...only(isFree('g', keys) && looks.length > 1, ['G', `Next look: ${looks.join(', ')}`]),
    [session.label('mute'), 'Sound on and off'],
    ['Ctrl-L', 'Draw the screen again'],
    [`Esc, ${session.label('quit')}`, 'Back, quit'],
    ...only(hasPaddles, ...STEERING),
  ];
}

export function helpScreen(session: Session, game?: Game, options?: Options, context?: HelpContext): PageScreen {
  return new PageScreen(session, `${game?.ui.title ?? 'Arcade'} help`, (width) => {
    const keys = keyTable(session, game, context);
    const indent = Math.max(...keys.map(([label]) => label.length)) + 2;
    const sentences = [
      ...(context?.intro ?? []),
      ...(game?.ui.howToPlay(defaultOptions(game.rules.options, options)) ?? []),
    ];
    const intro = sentences.length > 0 ? [...sentences.flatMap((line) => wrap(line, width)), ''] : [];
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

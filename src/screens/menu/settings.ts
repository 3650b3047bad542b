import { cycle } from '../../base/cycle.ts';
import type { Options } from '../../engine/options.ts';
import { GAMES } from '../../games/index.ts';
import { ACTIONS, type Action, DEFAULT_KEYS, isBindable, STEER_CHOICES } from '../../store/settings.ts';
import { ask, askName } from '../dialog.ts';
import { graphicsOf, obstacleTo } from '../graphics.ts';
import type { Host } from '../host.ts';
import type { Session } from '../session.ts';
import { MenuScreen } from './menu.ts';
import type { Row } from './rows.ts';

const ACTION_TITLES: Readonly<Record<Action, string>> = {
  up1: 'Player 1 up',
  down1: 'Player 1 down',
  left1: 'Player 1 left',
  right1: 'Player 1 right',
  up2: 'Player 2 up',
  down2: 'Player 2 down',
  left2: 'Player 2 left',
  right2: 'Player 2 right',
  pause: 'Pause',
  handOver: 'AI plays',
  restart: 'Restart',
  mute: 'Sound',
  think: 'See AI think',
  help: 'Help',
  quit: 'Quit',
};

const STEER_ABOUT = {
  auto: 'True key release where the terminal has it. Elsewhere tap for one player, glide for two.',
  tap: 'A press moves the paddle a step. Hold the key for more.',
  glide: 'A press moves the paddle until the opposite key stops it.',
};

function graphicsAbout({ terminal, ownLook }: Session): string {
  if (ownLook.ascii) return `There is only ASCII here: ${obstacleTo('blocks', terminal, ownLook)}.`;
  const obstacle = obstacleTo('pixels', terminal, ownLook);
  if (obstacle) return `There are no pixels here: ${obstacle}.`;
  return 'Blocks work nearly everywhere, and ASCII suits any font. Pixels are smooth pictures.';
}

/** With a way back, and a game beside each row that shows the look as it is set. */
function shown(session: Session, rows: readonly Row[]): Row[] {
  const back = { label: 'Back', about: 'Changes apply at once', choose: () => session.back() };
  const [game] = GAMES.filter(({ campaign }) => campaign).concat(GAMES);
  const options: Options = game.campaign ? { mode: game.campaign.mode, [game.campaign.option]: 3 } : {};
  return [...rows, back].map((row) => ({ ...row, shows: { game, options } }));
}

/** A key that was in use swaps places with the old one, so every action always has a key. */
function rebind(session: Session, action: Action, name: string): void {
  const keys = { ...session.settings.keys };
  const rival = ACTIONS.find((other) => keys[other] === name);
  if (rival) keys[rival] = keys[action];
  session.change({ keys: { ...keys, [action]: name } });
  if (rival && rival !== action)
    session.notify(`${session.label(action)} was ${ACTION_TITLES[rival]}, which is now ${session.label(rival)}`);
  else if (name === 'g') session.notify('G no longer changes the look. Graphics in the settings does');
}

function askKey(session: Session, action: Action): void {
  ask(session, {
    title: ACTION_TITLES[action],
    text: 'Press the new key. Enter, Space, 1 and 2 are taken.',
    keys: `Esc keeps ${session.label(action)}`,
    take: ({ name }) => {
      if (isBindable(name)) return () => rebind(session, action, name);
      return name === 'escape' ? () => {} : undefined;
    },
  });
}

function keysMenu(session: Session): MenuScreen {
  return new MenuScreen(session, 'Keys', () =>
    shown(session, [
      ...ACTIONS.map((action) => ({
        label: ACTION_TITLES[action],
        value: session.label(action),
        about: 'Press Enter, and then the new key',
        choose: () => askKey(session, action),
      })),
      { label: 'Reset all', about: 'Back to the default keys', choose: () => session.change({ keys: DEFAULT_KEYS }) },
    ]),
  );
}

function visibilityRow(host: Host): Row {
  return {
    label: 'Your games',
    value: host.isHidden ? 'hidden' : 'shown',
    about: 'While they are hidden, nobody can watch or challenge you from the lobby. A room can always be watched.',
    adjust: () => {
      host.isHidden = !host.isHidden;
    },
  };
}

export function settingsMenu(session: Session): MenuScreen {
  const toggle = (setting: 'sound' | 'bell' | 'calm' | 'replays', label: string, about: string): Row => ({
    label,
    about,
    value: session.settings[setting] ? 'on' : 'off',
    adjust: () => session.change({ [setting]: !session.settings[setting] }),
  });
  return new MenuScreen(session, 'Settings', () =>
    shown(session, [
      {
        heading: 'You',
        label: 'Name',
        value: session.name,
        about: session.host.nameIsFixed ? 'On this server it is the name that you log in with' : 'For the scores',
        choose: session.host.nameIsFixed
          ? undefined
          : () => askName(session, { title: 'Name' }, (name) => name !== undefined && session.change({ name })),
      },
      ...(session.host.isHidden === undefined ? [] : [visibilityRow(session.host)]),
      { ...toggle('sound', 'Sound', 'Effects and music'), heading: 'Hearing' },
      toggle('bell', 'Bell', 'Over SSH there is no sound. This rings the terminal bell on the big moments.'),
      {
        heading: 'Playing',
        label: 'Steering',
        value: session.settings.steer,
        about: STEER_ABOUT[session.settings.steer],
        adjust: (by) => session.change({ steer: cycle(STEER_CHOICES, session.settings.steer, by) }),
      },
      {
        label: 'Graphics',
        value: graphicsOf(session.terminal.look),
        about: graphicsAbout(session),
        adjust: (by) => session.nextGraphics(by),
      },
      toggle('calm', 'Calm', 'No flashing, no particles and no confetti'),
      ...(session.host.replayStore
        ? [toggle('replays', 'Replays', 'Keep your last 50 matches, and those behind high scores')]
        : []),
      { label: 'Keys', about: 'Choose your own', choose: () => session.push(keysMenu(session)) },
    ]),
  );
}

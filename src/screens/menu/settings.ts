import { cycle } from '../../engine/cycle.ts';
import { ACTIONS, type Action, DEFAULT_KEYS, isBindable, MAX_NAME, STEER_CHOICES } from '../../store/settings.ts';
import type { Session } from '../session.ts';
import { MenuScreen, type Row } from './menu.ts';

const ACTION_TITLES: Readonly<Record<Action, string>> = {
  up1: 'Seat 1 up',
  down1: 'Seat 1 down',
  left1: 'Seat 1 left',
  right1: 'Seat 1 right',
  up2: 'Seat 2 up',
  down2: 'Seat 2 down',
  left2: 'Seat 2 left',
  right2: 'Seat 2 right',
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

function backRow(session: Session): Row {
  return { label: 'Back', about: 'Changes apply at once', choose: () => session.back() };
}

/** A key that was in use swaps places with the old one, so every action always has a key. */
function rebind(session: Session, action: Action, name: string): void {
  const keys = { ...session.settings.keys };
  const rival = ACTIONS.find((other) => keys[other] === name);
  if (rival) keys[rival] = keys[action];
  session.change({ keys: { ...keys, [action]: name } });
}

function keysMenu(session: Session): MenuScreen {
  return new MenuScreen(session, 'Keys', (menu) => [
    ...ACTIONS.map((action) => ({
      label: ACTION_TITLES[action],
      value: session.label(action),
      about: 'Press Enter, and then the new key',
      choose: () => {
        menu.capture = {
          prompt: `Press the new key for ${ACTION_TITLES[action]}, or Esc. Enter, Space, 1 and 2 are taken.`,
          take: ({ name }) => {
            if (isBindable(name)) rebind(session, action, name);
            return !isBindable(name);
          },
        };
      },
    })),
    { label: 'Reset all', about: 'Back to the default keys', choose: () => session.change({ keys: DEFAULT_KEYS }) },
    backRow(session),
  ]);
}

function askName(session: Session, menu: MenuScreen): void {
  const typed: string[] = [];
  menu.capture = {
    get prompt(): string {
      return `Type your name, then Enter: ${typed.join('')}_`;
    },
    take: ({ name, text }) => {
      if (name === 'enter') session.change({ name: typed.join('').trim() });
      else if (name === 'backspace') typed.pop();
      else if (text && typed.length < MAX_NAME) typed.push(text);
      return name !== 'enter';
    },
  };
}

export function settingsMenu(session: Session): MenuScreen {
  const toggle = (setting: 'sound' | 'bell' | 'ascii', label: string, about: string): Row => ({
    label,
    about,
    value: session.settings[setting] ? 'on' : 'off',
    adjust: () => session.change({ [setting]: !session.settings[setting] }),
  });
  return new MenuScreen(session, 'Settings', (menu) => [
    { label: 'Name', value: session.name, about: 'For the scores', choose: () => askName(session, menu) },
    toggle('sound', 'Sound', 'Effects and music'),
    toggle('bell', 'Bell', 'Over SSH there is no sound. This rings the terminal bell on the big moments.'),
    {
      label: 'Steering',
      value: session.settings.steer,
      about: STEER_ABOUT[session.settings.steer],
      adjust: (by) => session.change({ steer: cycle(STEER_CHOICES, session.settings.steer, by) }),
    },
    toggle('ascii', 'ASCII', 'Plain characters only, for fonts without blocks and lines'),
    { label: 'Keys', about: 'Choose your own', choose: () => session.push(keysMenu(session)) },
    backRow(session),
  ]);
}

import * as v from 'valibot';
import { hasAtMost, unitsFor } from '../base/characters.ts';
import { JsonFile, type Place } from './json-file.ts';

/** The keys that can be rebound. */
export const DEFAULT_KEYS = {
  up1: 'w',
  down1: 's',
  left1: 'a',
  right1: 'd',
  up2: 'up',
  down2: 'down',
  left2: 'left',
  right2: 'right',
  pause: 'p',
  handOver: 'tab',
  restart: 'r',
  mute: 'm',
  think: 'v',
  help: '?',
  quit: 'q',
} as const;

export type Action = keyof typeof DEFAULT_KEYS;
export type Bindings = Readonly<Record<Action, string>>;
export const ACTIONS = Object.keys(DEFAULT_KEYS) as Action[];

export const MAX_NAME = 16;
export const STEER_CHOICES = ['auto', 'tap', 'glide'] as const;

export const GRAPHICS = ['blocks', 'pixels', 'ascii'] as const;
export type Graphics = (typeof GRAPHICS)[number];

export interface Settings {
  /** For the scores. Empty means the login name. */
  name: string;
  sound: boolean;
  bell: boolean;
  steer: (typeof STEER_CHOICES)[number];
  /** Blocks, until a look has been chosen. */
  graphics?: Graphics;
  /** No flashing and no particles. */
  calm: boolean;
  /** Whether each match is kept as a replay. */
  replays: boolean;
  keys: Bindings;
}

/** The file holds only what was changed. In it, `"ascii": true` overrides `graphics`. */
type StoredSettings = Partial<Settings> & { ascii?: boolean };

export const DEFAULT_SETTINGS: Settings = {
  name: '',
  sound: true,
  bell: false,
  steer: 'auto',
  calm: false,
  replays: true,
  keys: DEFAULT_KEYS,
};

/** Enter, Space, Esc, 1, 2 and the Ctrl keys keep their meaning. */
export function isBindable(name: string): boolean {
  if (/^(up|down|left|right|tab|backspace)$/.test(name)) return true;
  return /^[^\p{C}\s12]+$/u.test(name) && hasAtMost(name, 1);
}

/** An editor may save a letter and its accent apart, while a key sends them as one. */
function composed(name: string): string {
  return [...name].length > 1 ? name.normalize('NFC') : name;
}

function sharedKey(keys: Bindings): string | undefined {
  const first = ACTIONS.find((action) => ACTIONS.some((other) => other !== action && keys[other] === keys[action]));
  return first && `gives "${keys[first]}" to ${ACTIONS.filter((action) => keys[action] === keys[first]).join(' and ')}`;
}

function settingsSchema(): v.GenericSchema<unknown, StoredSettings> {
  const word = v.pipe(v.string(), v.trim(), v.toLowerCase());
  const wanted = 'should be one character but 1 or 2, or "up", "down", "left", "right", "tab" or "backspace"';
  const key = v.pipe(word, v.transform(composed), v.check(isBindable, wanted));
  const keys = v.pipe(
    v.strictObject(Object.fromEntries(ACTIONS.map((action) => [action, v.optional(key, DEFAULT_KEYS[action])]))),
    v.transform((given) => given as Bindings),
    v.check(
      (given) => !sharedKey(given),
      ({ input }) => sharedKey(input) ?? '',
    ),
  );
  const name = v.pipe(
    v.string(),
    v.trim(),
    v.check((text) => text.length <= unitsFor(MAX_NAME), `is too long for a name of ${MAX_NAME} characters`),
    v.check((text) => hasAtMost(text, MAX_NAME), `should be at most ${MAX_NAME} characters`),
  );
  const steer = v.pipe(word, v.picklist(STEER_CHOICES));
  const graphics = v.pipe(word, v.picklist(GRAPHICS));
  const yesOrNo = v.boolean();
  return v.partial(
    v.strictObject({
      name,
      sound: yesOrNo,
      bell: yesOrNo,
      steer,
      graphics,
      ascii: yesOrNo,
      calm: yesOrNo,
      replays: yesOrNo,
      keys,
    }),
  );
}

export function settingsFile(place: Place): JsonFile<StoredSettings> {
  return new JsonFile(place, { version: 1, schema: settingsSchema(), maxBytes: 64_000, editsInPlace: true });
}

export function readSettings(file: JsonFile<StoredSettings>): Partial<Settings> {
  const { ascii, ...settings } = file.read();
  return ascii ? { ...settings, graphics: 'ascii' } : settings;
}

export function saveSettings(file: JsonFile<StoredSettings>, changes: Partial<Settings>): Promise<unknown> {
  return file.update((stored) => Object.assign(stored, changes, changes.graphics && stored.ascii && { ascii: false }));
}

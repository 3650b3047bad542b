import type { Look } from '../gfx/color.ts';
import { TRUE_COLOR } from '../gfx/color.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

const ALL_COLORS = /direct|truecolor|kitty|ghostty|alacritty|wezterm|foot|contour|rio/;

/** What a terminal can show, going by its environment. TERM is only ever compared, never opened. */
export function detectLook(env: Environment, unicodeWithoutLocale: boolean): Look {
  const term = env.TERM ?? '';
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  const ascii = locale ? !/utf-?8/i.test(locale) : !unicodeWithoutLocale;
  if (env.NO_COLOR || /^vt\d|-mono$|-m$/.test(term)) return { ascii, colors: 0 };
  if (ALL_COLORS.test(term) || /^(truecolor|24bit)$/.test(env.COLORTERM ?? '') || env.WT_SESSION)
    return { ascii, colors: TRUE_COLOR };
  const many = term.includes('256') || env.COLORTERM || env.XTERM_VERSION;
  return { ascii, colors: many ? 256 : 8 };
}

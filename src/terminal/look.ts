import type { Look } from '../gfx/color.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

const MANY_COLORS = /256|direct|truecolor|kitty|ghostty|alacritty|wezterm|foot|contour|rio/;

/** What a terminal can show, going by its environment. TERM is only ever compared, never opened. */
export function detectLook(env: Environment, unicodeWithoutLocale: boolean): Look {
  const term = env.TERM ?? '';
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  const ascii = locale ? !/utf-?8/i.test(locale) : !unicodeWithoutLocale;
  if (env.NO_COLOR || /^vt\d|-mono$|-m$/.test(term)) return { ascii, colors: 0 };
  const many = MANY_COLORS.test(term) || env.COLORTERM || env.WT_SESSION || env.XTERM_VERSION;
  return { ascii, colors: many ? 256 : 8 };
}

import { type Look, TRUE_COLOR } from '../gfx/color.ts';
import { plainText } from '../gfx/text.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

const ALL_COLORS = /direct|truecolor|kitty|ghostty|alacritty|wezterm|foot|contour|rio/;
/**
 * Kernel consoles, whose fonts have a few hundred glyphs, and terminals older than Unicode. GNU screen puts its own
 * name before that of the terminal that it runs in.
 */
const FEW_GLYPHS =
  /^(screen\.)?(linux|cons(ole|\d)|con\d|teken|wsvt|pcvt|pccon|sun|hurd|mach|minix|cygwin|(pc|sco)?ansi|(vt|wy|wyse|tvi|adm|hp|ibm)-?\d|dumb|unknown)/;

function colorsOf(env: Environment, term: string): Look['colors'] {
  if (env.NO_COLOR || /^vt\d|-mono$|-m$/.test(term)) return 0;
  if (ALL_COLORS.test(term) || /^(truecolor|24bit)$/.test(env.COLORTERM ?? '') || env.WT_SESSION) return TRUE_COLOR;
  return term.includes('256') || env.COLORTERM || env.XTERM_VERSION ? 256 : 8;
}

/** What a terminal can show, going by its environment. TERM is only ever compared, never opened. */
export function detectLook(env: Environment, unicodeWithoutLocale: boolean): Look {
  const term = env.TERM ?? '';
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  const colors = colorsOf(env, term);
  if (FEW_GLYPHS.test(term)) return { ascii: true, colors, limitedBy: `TERM=${plainText(term, 30)}` };
  return { ascii: locale ? !/utf-?8/i.test(locale) : !unicodeWithoutLocale, colors };
}

/** Why a look from `detectLook` is ASCII. */
export function asciiReason({ limitedBy }: Look): string {
  return limitedBy ? `${limitedBy} lacks some of the characters` : 'the locale is not UTF-8';
}

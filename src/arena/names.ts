import { charactersOf } from '../base/characters.ts';
import { plainText, shortened, textWidth } from '../gfx/text.ts';

function sharedLength(texts: readonly string[][]): number {
  const at = texts[0].findIndex((letter, place) => texts.some((text) => text[place] !== letter));
  return at < 0 ? texts[0].length : at;
}

/** Printable names of at most `width` cells, no two alike. Where a cut would hide the difference, that part is kept. */
export function shortNames(names: readonly string[], width: number): string[] {
  const whole = names.map((name) => plainText(name, 2000));
  const cut = whole.map((name) => shortened(name, width));
  const short = whole.map((name, at) => {
    const alike = whole.filter((other, place) => cut[place] === cut[at] && other !== name);
    if (alike.length === 0 || textWidth(name) <= width) return cut[at];
    const shared = sharedLength([name, ...alike].map((text) => [...charactersOf(text)]));
    const rest = [...charactersOf(name)].slice(Math.max(0, shared - (width >> 3))).join('');
    const start = shortened(name, Math.max(width >> 2, width - textWidth(rest)));
    return start + shortened(rest, width - textWidth(start));
  });
  return short.map((name, at) => {
    const clashes = short.some((other, place) => other === name && names[place] !== names[at]);
    return clashes ? `${shortened(name, width - 5)} #${at + 1}` : name;
  });
}

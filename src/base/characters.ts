// A character is what a reader takes for one, a grapheme cluster: a letter with its accents, a syllable or an emoji.
import { lazy } from './lazy.ts';

/** Making it takes as long as many frames, so text that can be counted without it is. */
const segmenter = lazy(() => new Intl.Segmenter());
/** No code point below the accents joins its neighbour. */
const MAY_JOIN = /[\u0300-\uffff]/;
/** In UTF-16 units. Node's segmenter copies its whole input for each character, so it is given only this much. */
const LOOKAHEAD = 200;

/** One character can hold any number of accents, so text is bounded in UTF-16 units too: 192 for 16 characters. */
export const unitsFor = (limit: number): number => 2 * limit + 160;

export function* charactersOf(text: string): Generator<string> {
  for (let at = 0; at < text.length; ) {
    const part = text.slice(at, at + LOOKAHEAD);
    const found = MAY_JOIN.test(part) ? Array.from(segmenter().segment(part), ({ segment }) => segment) : [...part];
    // The last two may be one, which the end of the part has cut inside a code point.
    const sure = at + LOOKAHEAD < text.length ? found.slice(0, Math.max(1, found.length - 2)) : found;
    yield* sure;
    at += sure.join('').length;
  }
}

/** Its first `limit` characters, or fewer if they pass `unitsFor` that limit. */
export function firstCharacters(text: string, limit: number): string {
  const most = unitsFor(limit);
  if (text.length <= limit) return text;
  if (text.length <= most && [...text.replace(/(?!^)\p{M}/gu, '')].length <= limit) return text;
  let [count, end] = [0, 0];
  for (const character of charactersOf(text)) {
    if (++count > limit || end + character.length > most) break;
    end += character.length;
  }
  return text.slice(0, end);
}

export const hasAtMost = (text: string, limit: number): boolean => firstCharacters(text, limit) === text;

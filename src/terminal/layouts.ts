const LATIN = 'qwertyuiopasdfghjklzxcvbnm';

/** What each layout types on the keys of LATIN; `_` where there is nothing to add. */
const LAYOUTS: Readonly<Record<string, string>> = {
  russian: 'йцукенгшщзфывапролдячсмить',
  ukrainian: '___________і______________',
  greek: ';ςερτυθιοπασδφγηξκλζχψωβνμ',
  hebrew: "/'קראטוןםפשדגכעיחלךזסבהנמצ",
  arabic: 'ضصثقفغعهخحشسيبلاتنمئءؤر_ىة',
  korean: 'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ',
  thai: 'ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท',
};

const isLatin = (character: string): boolean => /^[a-z]$/.test(character);
const isLetter = (character: string): boolean => /\p{L}/u.test(character);

/** Names keys by their place on the keyboard, so that W A S D work without switching layouts. */
export class LayoutMap {
  /** Greek and Hebrew have punctuation on Q and W. It counts as those keys only after a letter of that layout. */
  private layout = '';
  /** Whether Latin letters are away from their US places. Programmer Dvorak has `;` on Q, as Greek has. */
  private rearranged = false;

  /** For a terminal that tells a key's own character, the one at its place on a US keyboard, and what it typed. */
  nameAt(own: string, base: string, typed: string): string {
    if (isLatin(own)) {
      this.rearranged ||= base !== '' && base !== own;
      return this.nameOf(own);
    }
    if (isLetter(own) && !/\p{Script=Latin}/u.test(own)) this.rearranged = false;
    if (isLatin(base) && this.standsFor(own, base)) return base;
    if (!isLetter(own)) return typed && this.nameOf(typed);
    const name = this.nameOf(base || own);
    // Shift makes a sign of some letters: German has ? above ß.
    return isLatin(name) || !typed || isLetter(typed) ? name : this.nameOf(typed);
  }

  nameOf(character: string): string {
    const lower = character.toLowerCase();
    if (lower > '~') this.layout = Object.values(LAYOUTS).find((keys) => keys.includes(lower)) ?? '';
    else if (LATIN.includes(lower)) this.layout = '';
    if (character === '؟') return '?';
    const place = lower === '_' ? -1 : this.layout.indexOf(lower);
    return place < 0 ? lower : LATIN[place];
  }

  /** AZERTY and Dvorak also have punctuation at letters' places, but they have those letters elsewhere. */
  private standsFor(own: string, letter: string): boolean {
    if (own > '~') return /[\p{L}\p{M}]/u.test(own);
    if (own === '_' || (own === ';' && this.rearranged)) return false;
    return Object.values(LAYOUTS).some((keys) => keys[LATIN.indexOf(letter)] === own);
  }
}

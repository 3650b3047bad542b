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

/** Names keys by their place on the keyboard, so that W A S D work without switching layouts. */
export class LayoutMap {
  /** Greek and Hebrew have punctuation on Q and W. It counts as those keys only after a letter of that layout. */
  private layout = '';

  nameOf(character: string): string {
    const lower = character.toLowerCase();
    if (lower > '~') this.layout = Object.values(LAYOUTS).find((keys) => keys.includes(lower)) ?? '';
    else if (LATIN.includes(lower)) this.layout = '';
    if (character === '؟') return '?';
    const place = lower === '_' ? -1 : this.layout.indexOf(lower);
    return place < 0 ? lower : LATIN[place];
  }
}

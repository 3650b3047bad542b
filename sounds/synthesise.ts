// Makes every WAV file in this folder: `npm run sounds`. The sounds and tunes are this project's own.
import { writeFileSync } from 'node:fs';
import { mix, rumble, type Sound, slide, tone, tune, wav } from './synth.ts';

const EFFECT_DECIBELS = -20;
/** Music, and the sound that repeats all the time, lie under the effects. */
const BACKGROUND_DECIBELS = -26;

function duet(beat: number, melody: string, bass: string): Sound {
  return mix([tune(melody, beat, 'chip'), 0.7], [tune(bass, beat, 'round', 1.2), 0.8]);
}

const effects: Record<string, Sound> = {
  paddle: tone(0.08, slide(540, 500), 'chip', 2.5),
  wall: tone(0.07, slide(300, 270), 'soft', 2.5),
  point: tune('E5 B5 -', 0.08, 'chip'),
  win: duet(0.11, 'G4 C5 E5 G5 - E5 A5 - C6 - - -', 'C3 - - E3 - - F3 - C3 - - -'),
  explosion: mix([rumble(0.22), 1], [tone(0.16, slide(190, 70), 'round', 3), 0.7]),
  'life-lost': tone(0.45, slide(440, 130), 'reed', 1.5),
  victory: duet(0.085, 'D5 F#5 A5 D6 - B5 D6 - - -', 'D3 - - G3 - - D3 - - -'),
  'game-over': duet(0.19, 'E5 C5 D5 B4 C5 G#4 A4 - - -', 'A3 - G3 - F3 E3 A2 - - -'),
  intro: duet(0.115, 'D5 A4 D5 F5 G5 - F5 D5 E5 C5 A4 C5 E5 A5 D5 -', 'D3 - A2 - G2 - A#2 - C3 - A2 - A2 - D3 -'),
  energizer: tone(0.5, (progress) => 260 + 200 * progress + 70 * Math.sin(50 * progress), 'soft', 1),
  ghost: tone(0.3, slide(220, 1100), 'reed', 1),
  fruit: tune('A5 E5 C#6 -', 0.06, 'round'),
  'power-up': tune('C5 G5 E5 C6 -', 0.055, 'chip'),
  clank: mix([tone(0.12, slide(930, 900), 'round', 4), 1], [tone(0.09, slide(620, 610), 'soft', 4), 0.6]),
  crack: mix([rumble(0.08), 0.8], [tone(0.08, slide(330, 240), 'round', 3), 1]),
  blast: mix([rumble(0.5), 1], [tone(0.4, slide(130, 40), 'round', 2), 0.9]),
  laser: tone(0.11, slide(1000, 420), 'soft', 2),
  curve: tone(0.2, (progress) => 480 + 320 * Math.sin(3 * progress), 'soft', 1.5),
  refill: tune('D5 F#5 A5 D5 F#5 A5 D6 -', 0.05, 'round'),
  tick: tone(0.06, slide(880, 870), 'round', 2),
  medal: duet(0.09, 'E5 G5 B5 E6 - -', 'E3 - B2 E3 - -'),
  death: mix([tune('B4 G4 A#4 F#4 A4 F4 G#4 E4', 0.11, 'reed'), 1], [tone(0.4, slide(300, 70), 'round'), 1.3, 0.95]),
};

const background: Record<string, Sound> = {
  dot: tone(0.06, slide(420, 260), 'soft', 1.5),
  'bricks-music': duet(
    0.19,
    `A4 . C5 E5 . D5 C5 .   A4 . C5 F5 . E5 C5 .   G4 . C5 E5 . G5 E5 .   D5 - . B4 . G4 B4 .
     A4 . C5 E5 . A5 G5 .   F5 . E5 C5 . A4 C5 .   D5 . F5 E5 . C5 D5 .   B4 - . G#4 . E4 - .`,
    `A2 . A3 . A2 . E3 .    F2 . F3 . F2 . C3 .    C3 . C4 . C3 . G3 .    G2 . G3 . G2 . D3 .
     A2 . A3 . A2 . E3 .    F2 . F3 . F2 . C3 .    D3 . D4 . D3 . A3 .    E3 . B2 . E3 . G#2 .`,
  ),
};

for (const [sounds, decibels] of [
  [effects, EFFECT_DECIBELS],
  [background, BACKGROUND_DECIBELS],
] as const) {
  for (const [name, sound] of Object.entries(sounds))
    writeFileSync(new URL(`${name}.wav`, import.meta.url), wav(sound, decibels));
}

// A small synthesiser. A sound is an array of samples from -1 to 1.
const RATE = 22_050;
export type Sound = Float64Array;

/** The strengths of a voice's harmonics. Few and falling, so nothing is harsh or aliases. */
const VOICES = {
  round: [1, 0.15],
  soft: [1, 0, 0.11, 0, 0.04],
  chip: [1, 0, 0.33, 0, 0.17, 0, 0.08],
  reed: [1, 0.5, 0.3, 0.15, 0.08],
} as const;
type Voice = keyof typeof VOICES;

const FADE_SECONDS = 0.005;

/** `A4` is 440 Hz. */
function pitch(note: string): number {
  const semitone = 'C D EF G A B'.indexOf(note[0]) + (note[1] === '#' ? 1 : 0);
  return 440 * 2 ** (Number(note.at(-1)) - 4 + (semitone - 9) / 12);
}

/** Fades in and out, so that it never clicks, and dies away by `decay` over its length. */
function shaped(seconds: number, decay: number, sample: (progress: number) => number): Sound {
  const length = Math.round(seconds * RATE);
  return Float64Array.from({ length }, (_, i) => {
    const edge = Math.min(1, Math.min(i, length - 1 - i) / (FADE_SECONDS * RATE));
    return sample(i / length) * Math.exp((-decay * i) / length) * (0.5 - 0.5 * Math.cos(Math.PI * edge));
  });
}

/** `hertz` gives the pitch as the tone goes from 0 to 1. */
export function tone(seconds: number, hertz: (progress: number) => number, voice: Voice, decay = 2): Sound {
  let phase = 0;
  return shaped(seconds, decay, (progress) => {
    phase += (2 * Math.PI * hertz(progress)) / RATE;
    return VOICES[voice].reduce((total: number, strength, i) => total + strength * Math.sin((i + 1) * phase), 0);
  });
}

export function slide(from: number, to: number): (progress: number) => number {
  return (progress) => from * (to / from) ** progress;
}

/** Noise that grows duller as it dies. The same every time. */
export function rumble(seconds: number): Sound {
  let [bits, first, second] = [1, 0, 0];
  return shaped(seconds, 3, (progress) => {
    bits = (Math.imul(bits, 1_664_525) + 1_013_904_223) | 0;
    const brightness = 0.35 * (1 - progress) ** 2 + 0.04;
    first += brightness * (bits / 2 ** 31 - first);
    second += brightness * (first - second);
    return 4 * second;
  });
}

export function mix(...parts: [sound: Sound, gain: number, startSeconds?: number][]): Sound {
  const placed = parts.map(([sound, gain, start = 0]) => ({ sound, gain, offset: Math.round(start * RATE) }));
  const out = new Float64Array(Math.max(...placed.map(({ sound, offset }) => offset + sound.length)));
  for (const { sound, gain, offset } of placed)
    for (let i = 0; i < sound.length; i++) out[offset + i] += gain * sound[i];
  return out;
}

/** One word a beat: a note, `-` to hold the last one, or `.` to rest. */
export function tune(score: string, beat: number, voice: Voice, decay = 2): Sound {
  const words = score.trim().split(/\s+/);
  const notes = words.flatMap((word, at): [Sound, number, number][] => {
    if (word === '-' || word === '.') return [];
    let beats = 1;
    while (words[at + beats] === '-') beats++;
    return [[tone(beats * beat, () => pitch(word), voice, decay), 1, at * beat]];
  });
  return mix([new Float64Array(Math.round(words.length * beat * RATE)), 0], ...notes);
}

/** 16-bit mono WAV, scaled to a loudness given as RMS decibels below full scale. */
export function wav(sound: Sound, decibels: number): Buffer {
  const gain =
    10 ** (decibels / 20) / Math.sqrt(sound.reduce((total, value) => total + value * value, 0) / sound.length);
  const file = Buffer.alloc(44 + 2 * sound.length);
  file.write('RIFF....WAVEfmt ');
  file.writeUInt32LE(file.length - 8, 4);
  for (const [i, word] of [16, 0x0001_0001, RATE, 2 * RATE, 0x0010_0002].entries())
    file.writeUInt32LE(word, 16 + 4 * i);
  file.write('data', 36);
  file.writeUInt32LE(2 * sound.length, 40);
  for (const [i, value] of sound.entries()) file.writeInt16LE(Math.round(32_767 * gain * value), 44 + 2 * i);
  return file;
}

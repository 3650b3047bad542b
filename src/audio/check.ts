import type { SoundResult } from './messages.ts';
import { LIBRARY_PLAYER, OTHER_PLAYERS } from './programs.ts';
import { isRemoteLogin, Speaker } from './speaker.ts';

const ADVICE: Readonly<Record<string, string>> = {
  aplay: 'see aplay -l',
  'pw-play': 'see wpctl status',
  paplay: 'see pactl info',
};
const FOR_SERVERS = 'pipewire-bin for PipeWire, or pulseaudio-utils for PulseAudio and WSL';

function verdict(result: SoundResult): string {
  if (!result.failure) return `${result.player} played a test sound`;
  if (result.failure === 'no-output') {
    const { tried } = result;
    const advice = tried.flatMap((player) => ADVICE[player] ?? []);
    if (OTHER_PLAYERS.length > 0 && !tried.includes('paplay')) advice.push(`or install ${FOR_SERVERS}`);
    return [`silent: ${tried.join(' and ')} found no sound card that works`, ...advice].join('; ');
  }
  if (result.failure === 'no-helper') return 'silent: the sound process did not run; try installing arcade again';
  const missing = `silent: ${LIBRARY_PLAYER} is not on the PATH`;
  if (OTHER_PLAYERS.length === 0) return missing;
  return `${missing}, nor is ${OTHER_PLAYERS.join(' or ')}; install alsa-utils for ALSA, ${FOR_SERVERS}`;
}

/** Plays a test sound the way a game does, and says how that went. */
export async function checkSound(): Promise<string> {
  if (isRemoteLogin()) return 'silent: this is an SSH login, and the speakers are at the far end; try the bell setting';
  const speaker = new Speaker();
  const result = await new Promise<SoundResult>((resolve) => {
    speaker.onResult = resolve;
    speaker.effect('point');
  });
  speaker.close();
  return verdict(result);
}

import type { Outcome } from './messages.ts';
import { isRemoteLogin, Speaker } from './speaker.ts';

const GIVE_UP_MS = 4000;

function verdict({ failure }: Outcome): string {
  const player = { darwin: 'afplay', win32: 'powershell' }[process.platform as string] ?? 'aplay';
  if (!failure) return `${player} played a test sound`;
  if (failure === 'no-player') {
    return `silent: ${player} is not on the PATH${player === 'aplay' ? '; install the package alsa-utils' : ''}`;
  }
  const advice = player === 'aplay' ? '; see aplay -l, and with PipeWire install pipewire-alsa' : '';
  return `silent: ${player} found no sound card that works${advice}`;
}

/** Plays a test sound the way a game does, and says how that went. */
export async function checkSound(): Promise<string> {
  if (isRemoteLogin()) return 'silent: this is an SSH login, and the speakers are at the far end; try the bell setting';
  const speaker = new Speaker();
  const outcome = await new Promise<Outcome>((resolve) => {
    speaker.onOutcome = resolve;
    speaker.effect('point');
    setTimeout(resolve, GIVE_UP_MS, { failure: 'no-output' }).unref();
  });
  speaker.close();
  return verdict(outcome);
}

const BUILT_IN: string | undefined = { darwin: 'afplay', win32: 'powershell' }[process.platform as string];

/** The program that node-wav-player starts. */
export const LIBRARY_PLAYER = BUILT_IN ?? 'aplay';
/** For PipeWire and PulseAudio without ALSA, as on WSL. */
export const OTHER_PLAYERS: readonly string[] = BUILT_IN ? [] : ['pw-play', 'paplay'];

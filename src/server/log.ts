import sonic from 'sonic-boom';

/** While the log cannot be written, as after Ctrl-S, this much waits and the rest is dropped. */
const MAX_WAITING_BYTES = 1_000_000;

/** Writes to standard output off the main thread, so that a log that is held up or lost stops no game. */
export function openLog(onFailure: (error: Error) => void): (text: string) => void {
  const out = new sonic.SonicBoom({ fd: 1, maxLength: MAX_WAITING_BYTES });
  let [dropped, failed] = [0, false];
  out.on('drop', () => dropped++);
  out.on('drain', () => {
    if (dropped > 0) out.write(`${dropped} lines were dropped while the log was held up\n`);
    dropped = 0;
  });
  out.on('error', (error) => {
    if (!failed) onFailure(error);
    failed = true;
  });
  return (text) => failed || out.write(text);
}

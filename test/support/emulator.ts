import xterm from '@xterm/headless';

/** Polls until `check` is truthy. The deadline only ends a test that has already failed. */
export async function until(check, explain = () => '', timeout = 20_000) {
  const deadline = Date.now() + timeout;
  for (;;) {
    const value = await check();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${check}\n${explain()}`);
    await sleep(10);
  }
}

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function createEmulator(cols, rows) {
  return new xterm.Terminal({ cols, rows, allowProposedApi: true, logLevel: 'off' });
}

export function rowsOf(emulator) {
  const { active } = emulator.buffer;
  return Array.from({ length: emulator.rows }, (_, y) => active.getLine(active.baseY + y).translateToString());
}

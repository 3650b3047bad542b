// Start-up and key latency of the built command, in a real pty.
import { rowsOf, sleep } from '../support/emulator.ts';
import { arcade, BIN, Program } from '../support/pty.ts';
import { atMost, figure, median, quantile, size } from './figures.ts';

export async function timeUntil(args, done) {
  const start = performance.now();
  const program = new Program(process.execPath, args);
  await done(program);
  const took = performance.now() - start;
  program.type('q');
  await program.exited;
  return took;
}

export const firstFrame = (program) =>
  new Promise((resolve) => program.child.onData(() => program.output.includes('\x1b[?2026l') && resolve()));

export async function startUp() {
  const [bare, game, home] = [[], [], []];
  for (let run = 0; run < size(25, 5); run++) {
    bare.push(await timeUntil(['-e', '0'], (program) => new Promise((resolve) => program.child.onExit(resolve))));
    game.push(await timeUntil([BIN, 'pong', '--p1', 'ai-easy'], firstFrame));
    home.push(await timeUntil([BIN], firstFrame));
  }
  figure('node -e 0, median', median(bare), 'ms');
  figure('first frame of Pong, median', median(game), 'ms');
  figure('first frame of the home screen, median', median(home), 'ms');
  figure('first frame over node -e 0', median(game) / median(bare), 'times', atMost(2.3));
}

/** From a key to the moved left paddle, in a rally at 80x24. */
export async function paddleDelay(player) {
  const { emulator } = player;
  const cellsIn = (x) => Array.from({ length: 24 }, (_, y) => emulator.buffer.active.getLine(y).getCell(x));
  const column = () => cellsIn(3).map((cell) => `${cell.getChars()}${cell.getBgColor()}`);
  const waiting = () => rowsOf(emulator).join().includes('Enter or Space');
  // Only with the ball elsewhere is a change in that column the paddle's.
  do {
    if (waiting()) player.type('\r');
    await sleep(130 + Math.random() * 17);
  } while (waiting() || rowsOf(emulator).some((row) => /[▁-▇■]/.test(row.slice(4, 12))));
  const before = column();
  const start = performance.now();
  player.type(before.findIndex((cell) => /51|231|[▁-▇]/.test(cell)) > 11 ? 'w' : 's');
  await new Promise((resolve) => {
    const watch = emulator.onWriteParsed(() => `${column()}` !== `${before}` && resolve(watch.dispose()));
  });
  return performance.now() - start;
}

export async function keyLatency() {
  const game = arcade('pong --p1 human --p2 ai-easy --points 99 --seed 1');
  const delays = [];
  await game.shows('to start');
  while (delays.length < size(80, 10)) delays.push(await paddleDelay(game));
  game.type('q');
  await game.exited;
  figure('key to moved paddle in a rally, median', median(delays), 'ms', atMost(17));
  figure('key to moved paddle in a rally, 95th percentile', quantile(delays, 0.95), 'ms');
}

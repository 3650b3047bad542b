// Start-up and key latency of the built command, in a real pty.
import { rowsOf, sleep } from '../support/emulator.ts';
import { arcade, BIN, Program } from '../support/pty.ts';
import { figure, lower, median, note } from './figures.ts';

async function timeUntil(args, done) {
  const start = performance.now();
  const program = new Program(process.execPath, args);
  await done(program);
  const took = performance.now() - start;
  program.type('q');
  await program.exited;
  return took;
}

const firstFrame = (program) =>
  new Promise((resolve) => program.child.onData(() => program.output.includes('\x1b[?2026l') && resolve()));

async function startUp() {
  const [bare, game, home] = [[], [], []];
  for (let run = 0; run < 25; run++) {
    bare.push(await timeUntil(['-e', '0'], (program) => new Promise((resolve) => program.child.onExit(resolve))));
    game.push(await timeUntil([BIN, 'pong', '--p1', 'ai-easy'], firstFrame));
    home.push(await timeUntil([BIN], firstFrame));
  }
  note('node -e 0', median(bare), 'ms');
  figure("Pong's first frame, over node -e 0", median(game) / median(bare), 'times', lower('ratio'));
  figure("The home screen's first frame, over the same", median(home) / median(bare), 'times', lower('ratio'));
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

async function keyLatency() {
  const game = arcade('pong --p1 human --p2 ai-easy --points 99 --seed 1');
  const delays = [];
  await game.shows('to start');
  while (delays.length < 80) delays.push(await paddleDelay(game));
  game.type('q');
  await game.exited;
  figure('From a key to the moved paddle', median(delays), 'ms', lower('time'));
}

export async function run() {
  await startUp();
  await keyLatency();
}

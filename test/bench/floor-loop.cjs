// The floor of local play: a loop that only writes 130 bytes 60 times a second.
const frame = `\x1b[H${'x'.repeat(127)}`;
let due = performance.now();

function tick() {
  process.stdout.write(frame);
  due += 1000 / 60;
  setTimeout(tick, Math.max(0, due - performance.now()));
}

tick();

// Plays Pac-Man by looking ahead: at each new tile it tries every way out, and takes the one that ends best.
import { matchFromMessages, runBot } from 'tty-arcade';

const COMMIT_TICKS = 12;
const HORIZON_TICKS = 240;
const DEATH = 5000;

/** Goes that way for a moment, and then lets a built-in AI play on. */
function worth(now, way) {
  const first = now.fork(now.ticks);
  first.step({ p1: way }, COMMIT_TICKS);
  const rest = first.fork(now.ticks, { seats: { p1: 'ai-normal' } });
  let total = 0;
  // Looking twice makes points count more the sooner they come, and a death too.
  for (const ticks of [HORIZON_TICKS / 4, (3 * HORIZON_TICKS) / 4]) {
    rest.step({}, ticks);
    const { score, lives } = rest.result();
    total += score + DEATH * lives;
  }
  return total;
}

let tile;
let move = 'none';

runBot((state, hello) => {
  const { x, y, exits, direction } = state.pacman;
  if (tile === `${x} ${y}` && state.tick % 16 !== 0) return move;
  tile = `${x} ${y}`;
  const now = matchFromMessages(hello, state, { seats: { ghosts: 'classic' } });
  // Of equals it keeps its way, and so does not dither.
  const values = exits.map((way) => worth(now, way) + (way === direction ? 15 : 0));
  move = exits[values.indexOf(Math.max(...values))];
  return move;
});

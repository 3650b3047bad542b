// Plays Pac-Man by looking ahead: it tries the greediest moves first, and backs out of any that end in death.
import { matchFromMessages, runBot } from 'tty-arcade';

const STEP_TICKS = 8;
const DEPTH = 24;
/** Only the start of a plan is followed, so that he is never near its end, where a trap may wait. */
const FOLLOWED = 2;
const BACK = { up: 'down', down: 'up', left: 'right', right: 'left' };
let budget;

/** A blue ghost or the fruit, or else the nearest dot. */
function goalOf(state, hello, maze) {
  const blue = state.ghosts.filter((ghost) => ghost.frightened && ghost.mode === 'roaming');
  const prizes = [...blue, ...(state.fruitLeft > 0 ? hello.fruitTiles : [])];
  const dots = state.food.flatMap((row, y) => [...row].flatMap((food, x) => (food === ' ' ? [] : [[x, y]])));
  const far = (place) => maze.distance(state.pacman, place);
  return (prizes.length > 0 ? prizes : dots).sort((a, b) => far(a) - far(b))[0] ?? state.pacman;
}

/** The longest list of moves that he survives, up to `depth`. */
function search(match, state, goal, depth) {
  if (depth === 0 || state.phase === 'cleared') return Array(depth).fill('none');
  // He may turn back only at first, which keeps the search small.
  const moves = state.pacman.exits.filter((move) => depth === DEPTH || move !== BACK[state.pacman.direction]);
  const options = moves.map((move) => {
    const next = match.fork();
    next.step({ p1: move }, STEP_TICKS);
    const seen = next.observe();
    return { move, next, seen, worth: seen.score - 12 * match.maze.distance(seen.pacman, goal) };
  });
  let best = [];
  for (const { move, next, seen } of options.sort((a, b) => b.worth - a.worth)) {
    if (seen.lives < state.lives || best.length === depth || budget-- <= 0) continue;
    const plan = [move, ...search(next, seen, goal, depth - 1)];
    if (plan.length > best.length) best = plan;
  }
  return best;
}

let plan = [];
let plannedAt = -Infinity;

runBot((state, hello) => {
  if (state.tick - plannedAt >= FOLLOWED * STEP_TICKS || state.phase !== 'play') {
    const match = matchFromMessages(hello, state, { seats: { ghosts: 'classic' } });
    [budget, plannedAt] = [150, state.tick];
    plan = search(match, state, goalOf(state, hello, match.maze), DEPTH);
  }
  return plan[Math.floor((state.tick - plannedAt) / STEP_TICKS)] ?? 'none';
});

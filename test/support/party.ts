// Parties and hunts with scripted people, in simulated time.
import { LEFT, RIGHT } from '../../src/engine/command.ts';
import { seatRandom } from '../../src/engine/match.ts';
import { below, pick } from '../../src/engine/random.ts';
import { bricks } from '../../src/games/bricks/index.ts';
import { hunt } from '../../src/games/pacman/hunt.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { brickTapper } from './brick-tapper.ts';
import { liveMatch, STOPPED_CLOCK } from './games.ts';
import { ghostEyes } from './ghost-tapper.ts';
import { mazeTapper } from './maze-tapper.ts';

/** Puts scripted people at the keys of a live match. Returns what to call before each of its frames. */
export function script(live, notice = undefined) {
  const { game, match } = live;
  const random = seatRandom(match.seed, 0);
  if (game === bricks) match.controllers[0] = brickTapper(random);
  if (game !== pacman) return () => {};
  // People open in different ways, and the script alone would always take the same.
  const [tapper, opening, until] = [
    mazeTapper.create(random, 0, notice),
    pick(random, [LEFT, RIGHT]),
    5 + below(random, 60),
  ];
  match.controllers[0] = { decide: (state) => (state.ticks < until ? opening : tapper.decide(state)) };
  const ghosts = live.seats[1].steerings.map((_, piece) => ghostEyes(seatRandom(match.seed, 2 + piece), piece));
  return () => {
    const picture = hunt.limitedView.conceal(match.state);
    for (const [piece, eyes] of ghosts.entries()) {
      const press = eyes?.(picture);
      if (press) live.steer(1, (steering) => steering.press(press), piece);
    }
  };
}

/** One turn against four scripted ghosts. `notice` is from how many tiles Pac-Man sees a ghost coming. */
export function huntTurn(seed, notice = undefined) {
  const setup = { seed, options: hunt.options(seed), maxTicks: 60 * hunt.seconds };
  const live = liveMatch(pacman, ['human', 'human'], setup, STOPPED_CLOCK);
  live.sit(1, ...Array(4).fill('human'));
  const beforeFrame = script(live, notice);
  live.proceed();
  while (live.status !== 'over') {
    beforeFrame();
    live.advance();
  }
  return { score: live.match.state.score, seconds: live.match.ticks / 60 };
}

// Scripted players at the far end of a link, in simulated time. They see only what is drawn, and their keys come late.
import { DIRECTIONS, OPPOSITE } from '../../src/engine/command.ts';
import { seatRandom } from '../../src/engine/match.ts';
import { below, pick } from '../../src/engine/random.ts';
import { hunt } from '../../src/games/pacman/hunt.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { NOWHERE } from '../../src/games/pacman/rules/maze.ts';
import { legalExits, pixelsToNext } from '../../src/games/pacman/rules/movement.ts';
import { pong } from '../../src/games/pong/index.ts';
import { FIELD } from '../../src/games/pong/rules.ts';
import { LagPredictor } from '../../src/live/lag-predictor.ts';
import { liveMatch, STOPPED_CLOCK } from './games.ts';

import { tapperEyes } from './tapper.ts';

/** A half block at 80x24, in the field's units. */
const PIXEL = FIELD.height / 44;

/** Gives back what it was given this many calls ago. */
function delayLine(ticks) {
  const line = Array.from({ length: ticks });
  return (item) => {
    line.push(item);
    return line.shift();
  };
}

/** Plays a seat for a whole match. `lag` is the round trip in ticks, and `see` may return a press. */
function playFromAfar(live, { lag, foresees }, see, onFrame, viewer = { ownSeats: [0], ownPiece: 0 }) {
  const lagPredictor = new LagPredictor(live, viewer);
  const [down, up] = [delayLine(lag >> 1), delayLine(lag - (lag >> 1))];
  live.share(true);
  live.proceed();
  while (live.status !== 'over') {
    const drawn = lagPredictor.look(foresees ? (lag * 1000) / 60 : 0)?.state ?? live.match.state;
    const picture = live.game.rules.clone(drawn);
    onFrame(picture);
    const seen = down(picture);
    const press = up(seen && see(seen));
    if (press) live.steer(viewer.ownSeats[0], (steering) => steering.press(press), viewer.ownPiece);
    live.advance();
  }
}

/** The tapper's balls and misses, and the frames whose ball is within a pixel of where a key pressed on them finds it. */
export function farPong(link, matches, { opponent = 'ai-normal', mode = 'classic' } = {}) {
  const sum = { balls: 0, misses: 0, frames: 0, right: 0 };
  for (let seed = 0; seed < matches; seed++) {
    const live = liveMatch(pong, ['human', opponent], { seed, options: { mode } }, STOPPED_CLOCK);
    const { state } = live.match;
    const presses = [];
    const eyes = tapperEyes(seatRandom(seed, 0), (press) => presses.push(press), {}, link.lag);
    const see = (picture) => {
      eyes(picture);
      return presses.pop();
    };
    const earlier = delayLine(link.lag);
    playFromAfar(live, link, see, (picture) => {
      const ball = earlier(picture.ball);
      if (!ball || (ball.vx === 0 && state.ball.vx === 0)) return;
      sum.frames++;
      if (Math.hypot(ball.x - state.ball.x, ball.y - state.ball.y) <= PIXEL) sum.right++;
    });
    sum.misses += state.points[1];
    sum.balls += state.points[1] + state.returns[0];
  }
  return sum;
}

/**
 * Turns pressed at any moment while the screen shows Pac-Man in the tile of a side opening, and those that he makes in
 * that tile. One does not count if he is caught before it arrives.
 */
export function farTurns(link, matches) {
  const sum = { pressed: 0, made: 0 };
  for (let seed = 0; seed < matches; seed++) {
    const live = liveMatch(pacman, ['human', 'classic'], { seed }, STOPPED_CLOCK);
    const { state } = live.match;
    const random = seatRandom(seed, 0);
    let [frame, restUntil, turn, lastTile] = [0, 0, undefined, undefined];
    const see = ({ maze, phase, pacman: { tile, heading } }) => {
      if (turn || frame < restUntil || phase !== 'play' || tile === lastTile || below(random, 8) > 0) return undefined;
      const sides = DIRECTIONS.filter((way) => way !== heading && way !== OPPOSITE[heading]);
      const open = sides.filter((way) => maze.neighbour(tile, way) !== NOWHERE);
      if (open.length === 0) return undefined;
      turn = { tile, direction: pick(random, open), from: state.ticks };
      return { direction: turn.direction, style: 'tap', time: (frame * 1000) / 60, speed: 1 };
    };
    let before = state.pacman.tile;
    playFromAfar(live, link, see, () => {
      frame++;
      const made = turn && state.pacman.heading === turn.direction && before === turn.tile;
      before = state.pacman.tile;
      if (live.flow.name !== 'play' && state.phase !== 'ghost-eaten') [turn, restUntil] = [undefined, frame + link.lag];
      if (!turn || (!made && state.ticks - turn.from < link.lag + 20)) return;
      sum.pressed++;
      if (made) sum.made++;
      // A missed turn would wait for the next opening, and be taken for the next press.
      else live.steer(0, (steering) => steering.stop());
      [turn, lastTile, restUntil] = [undefined, turn.tile, frame + link.lag];
    });
  }
  return sum;
}

/** A ghost of the hunt, which presses a side turn in the last three pixels before the junction that it is shown. */
export function farGhostTurns(link, matches) {
  const sum = { pressed: 0, made: 0 };
  for (let seed = 0; seed < matches; seed++) {
    const piece = seed % 4;
    const live = liveMatch(
      pacman,
      ['ai-normal', 'human'],
      { seed, options: hunt.options(seed), maxTicks: 2700 },
      STOPPED_CLOCK,
    );
    live.sit(1, ...[0, 1, 2, 3].map((at) => (at === piece ? 'human' : pacman.controllers[1].standIn)));
    const { state } = live.match;
    const random = seatRandom(seed, 0);
    let [frame, restUntil, turn] = [0, 0, undefined];
    const see = ({ maze, phase, ghosts }) => {
      const ghost = ghosts[piece];
      if (
        turn ||
        frame < restUntil ||
        phase !== 'play' ||
        ghost.mode !== 'roaming' ||
        ghost.reversing ||
        pixelsToNext(ghost) > 3
      )
        return undefined;
      const exits = legalExits(maze, ghost);
      const sides = exits.filter((way) => way !== ghost.heading);
      if (!exits.includes(ghost.heading) || sides.length === 0) return undefined;
      turn = {
        tile: ghost.next,
        direction: pick(random, sides),
        from: state.ticks,
        wave: state.wave,
        frightened: ghost.frightened,
      };
      return { direction: turn.direction, style: 'tap', time: (frame * 1000) / 60, speed: 1 };
    };
    const onFrame = () => {
      frame++;
      const ghost = state.ghosts[piece];
      // The rules turn a ghost back, or stop it, whatever is pressed.
      const isOverruled =
        ghost.reversing ||
        (turn && (turn.frightened !== ghost.frightened || turn.wave !== state.wave)) ||
        ghost.mode !== 'roaming' ||
        live.flow.name !== 'play';
      if (isOverruled) restUntil = frame + 3 * link.lag + 20;
      const made = turn && ghost.tile === turn.tile && ghost.heading === turn.direction;
      if (!turn || (!isOverruled && !made && state.ticks - turn.from < link.lag + 20)) return;
      if (!isOverruled) sum.pressed++;
      if (made && !isOverruled) sum.made++;
      else live.steer(1, (steering) => steering.stop(), piece);
      [turn, restUntil] = [undefined, Math.max(restUntil, frame + link.lag + 2)];
    };
    playFromAfar(live, link, see, onFrame, { ownSeats: [1], ownPiece: piece, limitedView: hunt.limitedView });
  }
  return sum;
}

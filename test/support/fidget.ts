import { DIRECTIONS } from '../../src/engine/command.ts';
import { below, createRandom, pick } from '../../src/engine/random.ts';
import { HUMAN } from '../../src/games/players.ts';
import { Recorder } from '../../src/replay/recorder.ts';
import { liveMatch, STOPPED_CLOCK } from './games.ts';
/** A restless person: steers at all times, pauses, looks away, and passes seats around. */
export function fidget(live, hands, frame, did) {
  const seat = below(hands, live.seats.length);
  const direction = pick(hands, DIRECTIONS);
  const style = pick(hands, ['tap', 'glide', 'hold']);
  const roll = below(hands, 1000);
  if (roll < 100) live.steer(seat, (steering) => steering.press({ direction, style, time: 17 * frame, speed: 1 }));
  else if (roll < 150) live.steer(seat, (steering) => steering.release?.(direction));
  else if (roll < 160) live.steer(seat, (steering) => steering.point?.(below(hands, 243)));
  else if (roll < 190 && !live.match.over && (live.waitsTo || live.flow.name === 'paused')) live.proceed();
  else if (roll === 200 || roll === 201) live.togglePause();
  else if (roll === 210 || (roll < 260 && live.flow.name === 'held')) live.hold('away', roll === 210);
  else if (roll >= 997) {
    const { player, deputy } = live.seats[seat];
    live.sit(seat, player === HUMAN ? deputy : HUMAN);
    did.add('handed over');
  }
  did.add(live.flow.name);
}

/** A live match in which a restless person and the named AIs play, as the text of its replay. */
export function tapedMatch(game, names, seed, frames) {
  const live = liveMatch(game, names, { seed, speed: 4 }, STOPPED_CLOCK);
  const { match } = live;
  const [hands, states] = [createRandom(seed, 99), []];
  let text = '';
  const recorder = new Recorder(match, names, (line) => {
    text += line;
  });
  match.listen((input) => {
    if (!input.waiting && match.ticks % 97 === 0) states.push([match.ticks, game.rules.clone(match.state)]);
  });
  for (let frame = 0; frame < frames && !match.over; frame++) {
    if (names.includes(HUMAN)) fidget(live, hands, frame, new Set());
    if (live.moving) live.advance();
    if (frame % 240 === 239) recorder.flush();
  }
  recorder.end({ ended: match.over ? 'finished' : 'left' });
  live.close();
  return { text, match, states };
}

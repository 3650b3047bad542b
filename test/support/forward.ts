import { createMatch } from '../../src/library/index.ts';
import { restore } from '../../src/library/messages.ts';
import { matchOf } from './games.ts';

const sent = (message) => JSON.parse(JSON.stringify(message));

/**
 * Plays a match between AIs, and makes a model from its messages every `every` ticks. Each model is given the real
 * moves, for up to `span` ticks or until the real match draws on its chance. Returns how many ticks were compared.
 */
export function followExactly(game, names, seed, options, { seat = 0, every = 1, span = 40, maxTicks = 4000 } = {}) {
  const real = matchOf(game, names, seed, options);
  const { rules, observer } = game;
  const hello = sent(createMatch(rules.id, { seed, options: real.options }).hello(rules.seats[seat].id));
  let models = [];
  let compared = 0;
  real.listen((input) => {
    for (const { state } of models) rules.step(state, input);
  });
  let seen = observer.observe(real.state, seat);
  while (!real.over && real.ticks < maxTicks) {
    const message = { type: 'state', tick: real.ticks, ...seen };
    if (real.ticks % every === 0)
      models.push({ state: restore(hello, sent(message), seed + 1).state, until: real.ticks + span });
    const { bits } = real.state.random;
    real.step();
    seen = observer.observe(real.state, seat);
    models = models.filter(({ until }) => bits === real.state.random.bits && real.ticks <= until);
    const truth = JSON.stringify(seen);
    for (const { state } of models) {
      const guess = JSON.stringify(observer.observe(state, seat));
      if (guess !== truth) throw new Error(`Seed ${seed} differs at tick ${real.ticks}:\n${truth}\n${guess}`);
      compared++;
    }
  }
  return compared;
}

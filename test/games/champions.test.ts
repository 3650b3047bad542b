import { expect, it } from 'vitest';
import { CHAMPIONS } from '../support/champions.ts';
import { matchOf } from '../support/games.ts';

const TICKS = 900;

/** What the champion does, if it is shown each state through `lens`. */
function commandsOf({ game, names, seat, options }, lens) {
  const match = matchOf(game, names, 3, options);
  const champion = match.controllers[seat];
  const commands = [];
  match.controllers[seat] = { decide: (state) => commands[commands.push(champion.decide(lens(state, champion))) - 1] };
  match.run(TICKS);
  return commands;
}

it.each(CHAMPIONS)("$title reads neither the match's chance nor a queued turn, and V changes nothing", (champion) => {
  let [tick, shown] = [0, 0];
  const scrambled = (state, controller) => {
    const copy = champion.game.rules.clone(state, 1000 + tick++);
    if (copy.pacman && champion.seat === 1) copy.pacman.wanted = tick % 5;
    shown += controller.explain(copy).filter(({ path, target }) => target || path?.length).length;
    return copy;
  };
  const plain = commandsOf(champion, (state) => state);
  expect(commandsOf(champion, scrambled)).toEqual(plain);
  expect([new Set(plain).size > 2, shown > TICKS / 4]).toEqual([true, true]);
});

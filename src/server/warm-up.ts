import { createControllers, Match } from '../engine/match.ts';
import { defaultOptions } from '../engine/options.ts';
import { GAMES } from '../games/index.ts';
import { standIns } from '../games/players.ts';
import { Cells } from '../gfx/cells.ts';
import { TextBox } from '../screens/widgets/text-box.ts';
import { Encoder } from '../terminal/encoder.ts';

const FRAMES = 12;

/** Code's first run takes several frames, which the first visitor to a game or a menu would cost everybody else. */
export function warmUp(): void {
  const cells = new Cells(80, 24, { ascii: false, colors: 256 });
  const encoder = new Encoder(cells);
  new TextBox().draw(cells, { x: 0, y: 0, width: 80, height: 24 }, { lines: [[['► ★', 0]]] });
  for (const game of GAMES) {
    const { rules, ui } = game;
    const match = new Match(rules, 1, defaultOptions(rules.options), createControllers(standIns(game), 1));
    for (let frame = 0; frame < FRAMES; frame++) {
      match.run(match.ticks + 5);
      ui.view.draw(cells, { state: match.state, effects: [], interludeTicks: 0, names: ['', ''], hints: [] });
      encoder.encode();
    }
  }
}

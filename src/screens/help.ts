import { DY } from '../engine/command.ts';
import { clamp } from '../engine/geometry.ts';
import type { Game } from '../games/game.ts';
import type { Cells } from '../gfx/cells.ts';
import { PALETTE } from '../gfx/color.ts';
import { drawHintLine } from '../gfx/hints.ts';
import { drawFrame } from '../gfx/panel.ts';
import { wrap } from '../gfx/text.ts';
import type { Key, Mouse } from '../terminal/input.ts';
import { actionOf, handLabel, isConfirm, movementOf } from './keys.ts';
import { type Screen, type Session, SMALLEST } from './session.ts';

const MAX_WIDTH = 76;

export class HelpScreen implements Screen {
  readonly minSize = SMALLEST;
  private scroll = 0;

  constructor(
    private readonly session: Session,
    private readonly game?: Game,
  ) {}

  draw(cells: Cells): void {
    const width = Math.min(cells.width, MAX_WIDTH);
    const lines = this.lines(width - 4);
    const height = Math.min(cells.height - 1, lines.length + 2);
    const [left, top] = [(cells.width - width) >> 1, (cells.height - 1 - height) >> 1];
    const hidden = lines.length + 2 - height;
    this.scroll = clamp(this.scroll, 0, hidden);
    drawFrame(cells, left, top, width, height);
    cells.centred(top, ` ${this.game?.title ?? 'Arcade'} help `, PALETTE.accent);
    for (const [row, [keys, does]] of lines.slice(this.scroll, this.scroll + height - 2).entries()) {
      cells.text(cells.text(left + 2, top + 1 + row, keys, PALETTE.cyan), top + 1 + row, does, PALETTE.text);
    }
    drawHintLine(cells, [...(hidden > 0 ? [{ keys: '↑/↓', does: 'scroll' }] : []), { keys: 'Esc', does: 'back' }]);
  }

  key(key: Key): boolean {
    const { keys } = this.session.preferences;
    if (key.action !== 'release') this.scroll += DY[movementOf(key, keys)?.direction ?? 0];
    if (key.action === 'press' && (isConfirm(key) || actionOf(key, keys) === 'help')) this.session.back();
    return false;
  }

  mouse({ action }: Mouse): void {
    if (action === 'click') this.session.back();
    else if (action !== 'move') this.scroll += action === 'wheel-up' ? -1 : 1;
  }

  private lines(width: number): [keys: string, does: string][] {
    const { session } = this;
    const hand = (index: number): string =>
      handLabel(session.preferences.keys, index, true, session.terminal.look.ascii);
    const keys = [
      [`${hand(0)}, ${hand(1)}`, `Move. Two players: ${hand(0)} is seat 1, ${hand(1)} seat 2`],
      ['Mouse', 'Steer a paddle, when you play alone'],
      ['Enter, Space', 'Start, serve, pause, go on'],
      [session.label('pause'), 'Pause'],
      [session.label('handOver'), 'Hand your seat to the AI, and take it back'],
      ['1, 2', 'Next controller for seat 1, seat 2'],
      [session.label('restart'), 'Restart'],
      [`Esc, ${session.label('quit')}`, 'Back, quit'],
      [],
      ['hold', 'A paddle moves while the key is down'],
      ['tap', 'A press moves it a step; hold the key for more'],
      ['glide', 'A press moves it until the opposite key stops it'],
    ];
    const indent = Math.max(...keys.map(([label = '']) => label.length)) + 2;
    const intro = this.game ? [...this.game.howToPlay.flatMap((line) => wrap(line, width)), ''] : [];
    return [
      ...intro.map((line): [string, string] => ['', line]),
      ...keys.flatMap(([label = '', does]) =>
        (does ? wrap(does, width - indent) : ['']).map((line, row): [string, string] => [
          (row ? '' : label).padEnd(indent),
          line,
        ]),
      ),
    ];
  }
}

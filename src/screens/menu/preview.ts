import { type Game, standIn, usualOptions } from '../../games/game.ts';
import { Cells } from '../../gfx/cells.ts';
import { anySeed, Room } from '../../room/room.ts';
import { sceneOf } from '../scene.ts';
import type { Session } from '../session.ts';

/** A game that plays itself, silently, in a part of the screen. */
export class Preview {
  readonly room: Room;
  private cells: Cells | undefined;

  constructor(session: Session, game: Game) {
    const players = game.seats.map(standIn);
    this.room = new Room({ game, players, options: usualOptions(game), seed: anySeed(), speed: 1, loops: true });
    this.room.listen({ changed: () => session.terminal.redraw(), failed: (error) => session.failed(error) });
  }

  draw(target: Cells, x: number, y: number, width: number, height: number): void {
    if (this.cells?.width !== width || this.cells.height !== height || this.cells.look !== target.look) {
      this.cells = new Cells(width, height, target.look);
    }
    this.cells.clear();
    this.room.game.view.draw(this.cells, sceneOf(this.room));
    target.paste(this.cells, x, y);
  }
}

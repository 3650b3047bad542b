import { type Intent, intentsOf } from '../engine/controller.ts';
import type { Cells } from '../gfx/cells.ts';
import { Playback } from '../replay/playback.ts';
import type { Replay } from '../replay/replay.ts';
import { plainName } from '../screens/names.ts';
import { namesAt } from '../screens/replay/words.ts';

/** A replay's frames, with what its bots said and drew. */
export class Film {
  readonly playback: Playback;
  showsNotes = true;
  private names: readonly string[] = [];
  private readonly hints = [];

  constructor(
    readonly replay: Replay,
    until?: number,
    private readonly calm = false,
  ) {
    this.playback = new Playback(replay, until);
  }

  /** By seat, at the present tick. */
  get intents(): Intent[][] {
    const { replay, playback } = this;
    return replay.header.seats.map((_, seat) =>
      intentsOf(replay.noteAt(playback.match.ticks, seat), replay.game.observer.toField?.(seat)),
    );
  }

  draw(cells: Cells): void {
    const { replay, playback, hints, calm } = this;
    const names = namesAt(replay, playback.match.ticks).map(plainName);
    // New names paint the backdrop again.
    if (`${names}` !== `${this.names}`) this.names = names;
    const intents = this.showsNotes ? this.intents : [];
    replay.game.ui.view.draw(cells, {
      ...playback.scene,
      names: this.names,
      hints,
      calm,
      intents: intents.flat().length > 0 ? intents : undefined,
    });
  }
}

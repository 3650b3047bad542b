// The replay viewer shows a Playback over a time line (time-line.ts), and can hand the match at any tick to a practice
// screen. menus.ts lists the stored replays.

import { DX, DY } from '../../engine/command.ts';
import { clamp } from '../../engine/geometry.ts';
import { HUMAN, type Player } from '../../games/players.ts';
import { Cells } from '../../gfx/cells.ts';
import type { Hint } from '../../gfx/hints.ts';
import { drawBanner } from '../../gfx/panel.ts';
import type { Size } from '../../gfx/view.ts';
import { openReplay } from '../../replay/open.ts';
import { Playback } from '../../replay/playback.ts';
import type { Replay } from '../../replay/replay.ts';
import { JUMP_TICKS, LEAD_TICKS, SPEEDS } from '../../replay/seeking.ts';
import type { Key, Mouse } from '../../terminal/input.ts';
import { ScreenAnimation } from '../animation.ts';
import { actionOf, isConfirm, menuDirection } from '../keys.ts';
import { practiceScreen } from '../match/practice.ts';
import { plainName } from '../names.ts';
import { PageScreen } from '../page.ts';
import type { Absence, Screen, Session } from '../session.ts';
import { strategiesAt, Thoughts } from './thoughts.ts';
import { drawTimeLine, tickAt } from './time-line.ts';
import { namesAt, resultLine, whyItEnds } from './words.ts';

const HINTS: readonly Hint[] = [
  { keys: 'Space', does: 'pause' },
  { keys: 'arrows', does: 'seek, speed' },
  { keys: 'Tab', does: 'take over' },
  { keys: 'V', does: 'see AI think' },
  { keys: '[ ]', does: 'marks' },
  { keys: ', .', does: 'one tick' },
  { keys: '?', does: 'help' },
  { keys: 'Esc', does: 'back' },
];

function helpFor(session: Session): Screen {
  const keys = [
    ['Space', 'Pause, and play on'],
    [', .', 'One tick back, one tick on'],
    ['Left, Right', 'Five seconds back, five on'],
    ['[ ]', 'The last mark, the next: + point, x death, ^ level'],
    ['Up, Down', 'Faster, slower'],
    ['Mouse', 'Click or drag on the time line'],
    [session.label('think'), 'What a bot said or did, or what an AI would do here'],
    [session.label('handOver'), 'Take over from this tick, as practice'],
    ['1, 2', 'Take over player 1, player 2'],
    ...(session.host.saveGif ? [['X', 'Save the last 15 seconds as a GIF']] : []),
    ['F', 'Keep this replay for good, or no longer'],
  ];
  return new PageScreen(session, 'Replay help', () => keys.map(([key, does]) => [key.padEnd(13), does]));
}

export class ReplayScreen extends ScreenAnimation implements Screen {
  readonly minSize: Size;
  private readonly playback: Playback;
  /** While it plays, and in a pause. */
  private readonly hints: readonly (readonly Hint[])[];
  private readonly absences = new Set<Absence>();
  private thoughts: Thoughts | undefined;
  private field: Cells | undefined;
  private names: readonly string[] = [];
  private speed = 1;
  private paused = false;
  private dragging = false;
  private owedTicks = 0;

  constructor(
    session: Session,
    private readonly replay: Replay,
    /** Unset where the file is not this person's. */
    private readonly path: string | undefined,
    tick = 0,
  ) {
    super(session);
    const hints = session.host.saveGif ? HINTS.toSpliced(3, 0, { keys: 'X', does: 'GIF' }) : HINTS;
    this.hints = [hints, hints.with(0, { keys: 'Space', does: 'play on' })];
    this.playback = new Playback(replay);
    this.playback.seek(tick);
    const { width, height } = replay.game.ui.view.minSize(replay.last.state);
    this.minSize = { width, height: height + 1 };
    this.wake();
  }

  get moving(): boolean {
    return !this.paused && this.absences.size === 0 && !this.playback.ended;
  }

  advance(): void {
    const { cues } = this.replay.game.ui;
    for (this.owedTicks += this.speed; this.owedTicks >= 1; this.owedTicks--) {
      for (const { type } of this.playback.advance())
        if (this.speed <= 2 && type in cues) this.session.sound(cues[type]);
    }
  }

  draw(cells: Cells): void {
    const { replay, playback } = this;
    const { match } = playback;
    const { view } = replay.game.ui;
    if (this.field?.width !== cells.width || this.field.height !== cells.height - 1 || this.field.look !== cells.look)
      this.field = new Cells(cells.width, cells.height - 1, cells.look);
    const names = namesAt(replay, match.ticks).map(plainName);
    if (`${names}` !== `${this.names}`) this.names = names;
    const own = {
      names: this.names,
      hints: this.hints[Number(this.paused)],
      calm: this.session.settings.calm,
      intents: this.thoughts?.at(match, playback.commands),
    };
    const clearSpot = view.draw(this.field, { ...playback.scene, ...own });
    cells.clear();
    cells.paste(this.field, 0, 0);
    drawTimeLine(cells, replay, match.ticks, this.speed, this.paused);
    if (match.ticks < replay.ticks || this.paused) return;
    drawBanner(
      cells,
      { title: 'THE END', lines: [resultLine(replay), ...whyItEnds(replay), 'Space to watch again'] },
      clearSpot,
    );
  }

  key(key: Key): boolean {
    if (key.action === 'release') return false;
    const { session, playback, replay } = this;
    const { ticks } = playback.match;
    const direction = menuDirection(key, session.settings.keys);
    const marks = replay.marks.map(({ tick }) => Math.max(0, tick - LEAD_TICKS));
    const nudge = { ',': -1, '.': 1 }[key.text];
    if (nudge) {
      this.paused = true;
      playback.seek(ticks + nudge);
    } else if (DX[direction]) playback.seek(ticks + DX[direction] * JUMP_TICKS);
    else if (DY[direction])
      this.speed = SPEEDS[clamp(SPEEDS.indexOf(this.speed) - DY[direction], 0, SPEEDS.length - 1)];
    else if (key.text === ']') playback.seek(marks.find((tick) => tick > ticks) ?? replay.ticks);
    // While it plays, the mark that was just jumped to is already a little behind.
    else if (key.text === '[')
      playback.seek(marks.findLast((tick) => tick < ticks - (this.paused ? 0 : 30 * this.speed)) ?? 0);
    else if (key.action === 'press') this.command(key);
    this.wake();
    return false;
  }

  mouse({ action, x, y, held }: Mouse): void {
    const { width, height } = this.session.terminal.size;
    this.dragging = action === 'click' ? y === height - 1 : this.dragging && held === true;
    if (this.dragging) this.playback.seek(tickAt(x, width, this.replay));
    this.wake();
  }

  absent(reason: Absence, absent: boolean): void {
    if (absent && reason !== 'unfocused') this.absences.add(reason);
    else this.absences.delete(reason);
    this.wake();
  }

  private command(key: Key): void {
    const { session, playback, replay } = this;
    const action = actionOf(key, session.settings.keys);
    const { ticks } = playback.match;
    const human = replay.header.seats.findIndex((_, seat) => replay.nameAt(ticks, seat) === HUMAN);
    if (isConfirm(key) || action === 'pause') {
      if (ticks === replay.ticks) playback.seek(0);
      this.paused = ticks < replay.ticks && !this.paused;
    } else if (action === 'think') this.thoughts = this.thoughts ? undefined : new Thoughts(replay);
    else if (action === 'help') session.push(helpFor(session));
    else if (action === 'handOver') this.takeOver(Math.max(0, human));
    else if (/^[12]$/.test(key.name)) this.takeOver(Number(key.name) - 1);
    else if (key.name === 'x' && !action) session.host.saveGif?.(replay, ticks);
    else if (key.name === 'f' && !action) session.attempt(() => this.toggleMark());
  }

  private takeOver(seat: number): void {
    const { game, options, header } = this.replay;
    const { match } = this.playback;
    if (seat >= header.seats.length) return;
    if (match.over) {
      this.session.notify('The match is over here. Go back a little first');
      return;
    }
    const players = (strategiesAt(this.replay, match.ticks) as Player[]).with(seat, HUMAN);
    this.paused = true;
    this.session.push(
      practiceScreen(this.session, { game, options, players, seed: header.seed, speed: 1, from: match }),
    );
  }

  private toggleMark(): void {
    if (this.path === undefined) return;
    const marked = this.session.host.replayStore?.toggleMark(this.path);
    if (marked === undefined) this.session.notify('This file is yours, and is never removed');
    else this.session.notify(marked ? 'Kept for good' : 'No longer kept for good');
  }
}

/** Opens a replay over the present screen, or says why it cannot. */
export function watch(session: Session, path: string): void {
  session.attempt(() => session.push(new ReplayScreen(session, openReplay(path), path)));
}

// A replay on a canvas, with a time line, buttons and the viewer's keys. It only shows.

import { clamp } from '../engine/geometry.ts';
import { FRAME_MS } from '../engine/rules.ts';
import { clockText } from '../gfx/text.ts';
import { gridFor } from '../gfx/view.ts';
import { Film } from '../media/film.ts';
import type { Font } from '../media/font.ts';
import { Painter, pixelCells } from '../media/painter.ts';
import type { Replay } from '../replay/replay.ts';
import { JUMP_TICKS, LEAD_TICKS, SPEEDS } from '../replay/seeking.ts';
import { plainName } from '../screens/names.ts';
import { namesAt, whyItEnds } from '../screens/replay/words.ts';
import { along, element } from './dom.ts';

/** Below this width in CSS pixels, the picture has fewer and larger cells. */
const NARROW = { width: 560, columns: 48, rowsOverLeast: 1.3 };
const MAX_CELL_WIDTH = 20;
/** A long match has thousands. */
const MAX_MARKS = 300;
const KEYS = 'Space pause · ← → five seconds · , . one tick · [ ] mark to mark · ↑ ↓ speed';

export class ReplayPlayer {
  readonly root: HTMLElement;
  readonly title: string;
  private readonly film: Film;
  private readonly canvas = element('canvas', { onclick: () => this.toggle() });
  private readonly playButton = this.button('', 'Play or pause', () => this.toggle());
  private readonly slider: HTMLInputElement;
  private readonly speedMenu = element(
    'select',
    { ariaLabel: 'Speed' },
    ...SPEEDS.map((speed) => element('option', { value: `${speed}`, selected: speed === 1 }, `${speed}x`)),
  );
  private readonly time = element('span', { className: 'time' });
  private readonly score = element('p', { className: 'score' });
  private readonly notes = element('ul', { className: 'notes' });
  private readonly stopped = new AbortController();
  private painter: Painter | undefined;
  private isPlaying = true;
  private owedTicks = 0;
  private isStale = true;

  constructor(
    private readonly replay: Replay,
    private readonly font: Font,
    private readonly from = 0,
    private readonly until = replay.ticks,
  ) {
    this.film = new Film(replay, until, matchMedia('(prefers-reduced-motion: reduce)').matches);
    this.film.playback.seek(from);
    this.title = `${replay.game.ui.title}: ${namesAt(replay, 0).map(plainName).join(' against ')}`;
    this.slider = element('input', {
      type: 'range',
      min: `${from}`,
      max: `${until}`,
      ariaLabel: 'Time line',
      oninput: () => this.seek(this.slider.valueAsNumber),
    });
    const marks = replay.marks.filter(({ tick }) => tick >= from && tick <= until);
    const shownMarks = marks.filter((_, at) => at % Math.ceil(marks.length / MAX_MARKS) === 0);
    const notesBox = element('input', {
      type: 'checkbox',
      checked: true,
      onchange: () => this.showNotes(notesBox.checked),
    });
    this.root = element(
      'section',
      { className: 'player' },
      element('h1', {}, this.title),
      this.canvas,
      element(
        'div',
        { className: 'marks' },
        ...shownMarks.map(({ kind, tick }) => along(kind, (tick - from) / (until - from || 1))),
      ),
      this.slider,
      element(
        'div',
        { className: 'controls' },
        this.button('«', 'Last mark', () => this.toMark(-1)),
        this.button('‹', 'One tick back', () => this.step(-1)),
        this.playButton,
        this.button('›', 'One tick on', () => this.step(1)),
        this.button('»', 'Next mark', () => this.toMark(1)),
        this.speedMenu,
        this.time,
      ),
      this.score,
      ...whyItEnds(replay).map((line) => element('p', { className: 'fault' }, line)),
      replay.hasNotes && element('label', {}, notesBox, ' Draw what the bots intend'),
      replay.hasNotes && this.notes,
      element('p', { className: 'keys' }, KEYS),
    );
  }

  /** Once it is in the document. */
  start(): void {
    const { signal } = this.stopped;
    addEventListener('keydown', (event) => this.key(event), { signal });
    addEventListener('resize', () => this.fit(), { signal });
    this.fit();
    let before = performance.now();
    const frame = (now: number): void => {
      if (signal.aborted) return;
      // A tab that was hidden goes on from where it was.
      this.advance(clamp(now - before, 0, 100));
      before = now;
      requestAnimationFrame(frame);
    };
    frame(before);
  }

  stop(): void {
    this.stopped.abort();
  }

  private get ticks(): number {
    return this.film.playback.match.ticks;
  }

  private button(text: string, title: string, onclick: () => void): HTMLButtonElement {
    return element('button', { title, ariaLabel: title, onclick }, text);
  }

  private fit(): void {
    const { view } = this.replay.game.ui;
    const { state } = this.replay.last;
    const room = this.root.clientWidth;
    const narrow = { width: NARROW.columns, height: Math.round(view.minSize(state).height * NARROW.rowsOverLeast) };
    const grid = room < NARROW.width ? narrow : gridFor(view, state);
    const cellWidth = clamp(Math.ceil((room * devicePixelRatio) / grid.width), 4, MAX_CELL_WIDTH);
    if (this.painter?.cells.width === grid.width && this.painter.cell.width === cellWidth) return;
    this.painter = new Painter(pixelCells(grid, cellWidth), this.font);
    Object.assign(this.canvas, { width: this.painter.width, height: this.painter.height });
    this.isStale = true;
  }

  private advance(ms: number): void {
    const { playback } = this.film;
    if (this.isPlaying) this.owedTicks += (Number(this.speedMenu.value) * ms) / FRAME_MS;
    for (; this.owedTicks >= 1; this.owedTicks--) {
      playback.advance();
      this.isPlaying &&= !playback.ended;
      this.isStale = true;
    }
    if (this.isStale) this.show();
  }

  private show(): void {
    const { film, replay, ticks, from, until } = this;
    const painter = this.painter as Painter;
    const names = namesAt(replay, ticks).map(plainName);
    this.isStale = false;
    film.draw(painter.cells);
    painter.paint();
    this.canvas.getContext('2d')?.putImageData(new ImageData(painter.rgba, painter.width), 0, 0);
    this.slider.value = `${ticks}`;
    const label = this.isPlaying ? 'Pause' : 'Play';
    // A click is lost if its button's text is replaced under it.
    if (this.playButton.textContent !== label) this.playButton.textContent = label;
    this.time.textContent = `${this.isPlaying ? '' : `tick ${ticks} · `}${clockText(ticks - from)} / ${clockText(until - from)}`;
    this.score.textContent = replay.game.ui.view.summary(film.playback.match.state, names);
    const said = film.intents.flatMap((intents, seat) =>
      intents.filter(({ label: text }) => text).map(({ label: text }) => [names[seat], text]),
    );
    this.notes.replaceChildren(
      ...said.map(([name, text]) => element('li', {}, element('b', {}, name), ' ', element('span', {}, text))),
    );
  }

  private seek(tick: number): void {
    this.film.playback.seek(Math.max(this.from, tick));
    this.show();
  }

  private toggle(): void {
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying && this.ticks >= this.until) this.seek(this.from);
    this.show();
  }

  private step(by: number): void {
    this.isPlaying = false;
    this.seek(this.ticks + by);
  }

  private toMark(way: number): void {
    const { ticks } = this;
    const starts = this.replay.marks.map(({ tick }) => tick - LEAD_TICKS);
    // While it plays, the mark that was just jumped to is already a little behind.
    const behind = ticks - (this.isPlaying ? 30 * Number(this.speedMenu.value) : 0);
    this.seek(
      way > 0 ? (starts.find((tick) => tick > ticks) ?? this.until) : (starts.findLast((tick) => tick < behind) ?? 0),
    );
  }

  private showNotes(showsNotes: boolean): void {
    this.film.showsNotes = showsNotes;
    this.show();
  }

  private key(event: KeyboardEvent): void {
    const { speedMenu } = this;
    const changeSpeed = (by: number): void => {
      speedMenu.selectedIndex = clamp(speedMenu.selectedIndex + by, 0, SPEEDS.length - 1);
    };
    const act = {
      ' ': () => this.toggle(),
      ArrowLeft: () => this.seek(this.ticks - JUMP_TICKS),
      ArrowRight: () => this.seek(this.ticks + JUMP_TICKS),
      ArrowUp: () => changeSpeed(1),
      ArrowDown: () => changeSpeed(-1),
      ',': () => this.step(-1),
      '.': () => this.step(1),
      '[': () => this.toMark(-1),
      ']': () => this.toMark(1),
    }[event.key];
    // AltGr, which many layouts need for the brackets, reports both Ctrl and Alt.
    if (!act || event.metaKey || event.ctrlKey !== event.altKey) return;
    event.preventDefault();
    act();
  }
}

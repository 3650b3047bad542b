import { HUMAN, playerName } from '../games/game.ts';
import type { Cells } from '../gfx/cells.ts';
import type { Hint } from '../gfx/hints.ts';
import { drawBanner } from '../gfx/panel.ts';
import type { Banner, Size } from '../gfx/view.ts';
import { Room, type RoomSetup } from '../room/room.ts';
import type { Key, Mouse } from '../terminal/input.ts';
import { Hands } from './hands.ts';
import { HelpScreen } from './help.ts';
import { actionOf, isConfirm } from './keys.ts';
import type { Absence, Screen, Session } from './session.ts';

const PROMPTS = {
  start: 'Enter or Space to start',
  serve: 'Enter or Space to serve',
  pause: 'Enter or Space to go on',
};

/** A match that belongs to this terminal alone. */
export class PlayScreen implements Screen {
  readonly minSize: Size;
  private readonly room: Room;
  private readonly hands: Hands;
  /** The seat that Tab gave to the AI, and will take back. */
  private lentSeat: number | undefined;

  constructor(
    private readonly session: Session,
    setup: RoomSetup,
  ) {
    this.minSize = setup.game.view.minSize;
    this.room = new Room(setup);
    this.hands = new Hands(session, this.room, () => this.humanSeats);
    this.room.listen({ changed: () => session.terminal.redraw(), failed: (error) => session.failed(error) });
  }

  private get humanSeats(): number[] {
    return this.room.seats.flatMap(({ player }, index) => (player === HUMAN ? [index] : []));
  }

  draw(cells: Cells): void {
    const { game, match, effects, seats, stageTicks } = this.room;
    const names = seats.map(({ player }) => playerName(player));
    const scene = { state: match.state, effects, interludeTicks: stageTicks, names, hints: this.hints() };
    const clearSpot = game.view.draw(cells, scene);
    const banner = this.banner(names);
    if (banner) drawBanner(cells, banner, clearSpot);
  }

  key(key: Key): boolean {
    const { room, session } = this;
    // A key shows that the focus is back, even if the terminal did not say so.
    const woke = key.action === 'press' && room.holds.has('unfocused') && room.underWay && !room.paused;
    if (key.action === 'press') room.hold('unfocused', false);
    if (this.hands.key(key) || key.action !== 'press') return false;
    const action = actionOf(key, session.preferences.keys);
    if (woke && (isConfirm(key) || action === 'pause')) return true;
    if (isConfirm(key)) room.proceed();
    else if (action === 'pause') room.togglePause();
    else if (action === 'restart') room.restart();
    else if (action === 'handOver') this.handOver();
    else if (action === 'help') session.push(new HelpScreen(session, room.game));
    else if (/^\d$/.test(key.name)) this.nextPlayer(Number(key.name) - 1);
    return false;
  }

  mouse(mouse: Mouse): void {
    this.hands.mouse(mouse);
  }

  absent(reason: Absence, absent: boolean): void {
    this.room.hold(reason, absent && (reason !== 'unfocused' || this.room.hasHuman));
  }

  close(): void {
    this.room.close();
  }

  private nextPlayer(index: number): void {
    const seat = this.room.seats[index];
    if (seat) this.room.sit(index, seat.nextPlayer);
  }

  private handOver(): void {
    const { room, lentSeat } = this;
    const stillLent = lentSeat !== undefined && room.seats[lentSeat].player !== HUMAN;
    const index = stillLent ? lentSeat : (this.humanSeats[0] ?? 0);
    const seat = room.seats[index];
    this.lentSeat = seat.player === HUMAN ? index : undefined;
    if (seat.player !== HUMAN) seat.deputy = seat.player;
    room.sit(index, seat.player === HUMAN ? seat.deputy : HUMAN);
  }

  private hints(): Hint[] {
    const { session } = this;
    return [
      this.hands.hint ?? { keys: this.room.seats.map((_, index) => index + 1).join('/'), does: 'change AI' },
      { keys: session.label('pause'), does: 'pause' },
      { keys: session.label('handOver'), does: this.room.hasHuman ? 'AI plays' : 'you play' },
      { keys: session.label('help'), does: 'help' },
      { keys: session.label('quit'), does: 'quit' },
    ];
  }

  private banner(names: readonly string[]): Banner | undefined {
    const { room, session } = this;
    if (room.paused) {
      return { title: 'PAUSED', lines: [`${session.label('pause')} goes on · ${session.label('restart')} restarts`] };
    }
    if (room.underWay && room.holds.has('unfocused')) return { title: 'PAUSED', lines: ['The window lost focus'] };
    if (room.countdown > 0) return { title: 'GET READY', lines: [String(room.countdown)] };
    if (room.underWay) return undefined;
    const moment = room.stage === 'over' || room.stage === 'start' ? room.stage : 'waiting';
    const banner = room.game.view.banner(moment, room.match.state, names);
    const prompt = room.waitsTo ? PROMPTS[room.waitsTo] : 'Enter or Space for a rematch';
    return { title: banner?.title ?? room.game.title, lines: [...(banner?.lines ?? []), prompt] };
  }
}

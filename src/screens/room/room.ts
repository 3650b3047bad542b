// Each member of a room has a RoomScreen, which follows the room from one match to the next, and takes the keys that
// are the room's own. The match screen shows the present match, in the words of match.ts and card.ts.

import type { Cells } from '../../gfx/cells.ts';
import type { Spot } from '../../gfx/placing.ts';
import type { Size } from '../../gfx/view.ts';
import type { Play } from '../../play/play.ts';
import type { Member } from '../../rooms/member.ts';
import { placesBy } from '../../rooms/party/party.ts';
import { EMOTES, type Room } from '../../rooms/room.ts';
import { RoomPlay } from '../../rooms/room-play.ts';
import type { Key, Mouse } from '../../terminal/input.ts';
import type { Role } from '../../terminal/terminal.ts';
import { actionOf } from '../keys.ts';
import { CONFIRM_EXIT_MS, ConfirmExit } from '../match/confirm.ts';
import { MatchScreen } from '../match/screen.ts';
import { showsPodium } from '../party/pages.ts';
import { PartyScreen } from '../party/screen.ts';
import type { Absence, Screen, Session } from '../session.ts';
import { describeResult } from './card.ts';
import { LastPoint } from './last-point.ts';
import { roomWords } from './match.ts';
import { rulesMenu } from './rules.ts';

const TICK_MS = 250;

/** One member's view of a room: whichever match is on, and the keys that are the room's own. */
export class RoomScreen implements Screen {
  private screen: MatchScreen<RoomPlay> | PartyScreen;
  /** Timers count down in whole seconds. */
  private readonly ticker = setInterval(
    () => this.room.secondsLeft !== undefined && this.session.terminal.redraw(),
    TICK_MS,
  );
  private lastPoint: LastPoint | undefined;
  private lastPointEndedAt = -Infinity;
  private readonly confirmExit: ConfirmExit;
  /** The last result that was theirs, for the line that leaving prints. */
  private result: Room['result'];
  private podium: unknown;

  constructor(
    private readonly session: Session,
    readonly room: Room,
    private readonly member: Member,
    /** Follows their leaving the room. */
    private readonly left: () => void,
  ) {
    this.confirmExit = new ConfirmExit(session);
    this.screen = this.newScreen();
    room.join(member, { changed: () => this.follow(), heard: (text) => session.notify(text) });
  }

  get minSize(): Size {
    return this.screen.minSize;
  }

  get play(): Play | undefined {
    return this.screen.play;
  }

  get role(): Role {
    return this.screen.role;
  }

  get worthKeeping(): boolean {
    return this.room.queue.has(this.member);
  }

  /** Not while they should have their eyes on a match. */
  private get mayWatchAgain(): boolean {
    return this.room.betweenMatches || this.role !== 'playing';
  }

  draw(cells: Cells): void {
    (this.lastPoint ?? this.screen).draw(cells);
  }

  drawBehind(cells: Cells): Spot {
    return this.screen.drawBehind(cells);
  }

  key(key: Key): boolean {
    const { session, room, member } = this;
    const action = actionOf(key, session.settings.keys);
    if (key.action !== 'press') return this.pass(key);
    if (this.lastPoint) {
      this.stopLastPoint();
      if (key.name === 'escape' || key.name === 'e') return true;
    }
    const emote = action ? undefined : EMOTES[Number(key.name) - 1];
    if (emote) room.emote(member, emote);
    else if (action === 'handOver') {
      if (!room.queueUp(member, !room.queue.has(member))) session.notify('You can stand up between matches');
    } else if (!action && key.name === 'c') {
      if (room.openRules(member)) session.push(rulesMenu(session, room, member));
      else session.notify('The players can change the rules between matches');
    } else if (!action && key.name === 'e' && !room.party) this.watchAgain();
    else return this.pass(key);
    return false;
  }

  mouse(mouse: Mouse): void {
    this.screen.mouse(mouse);
    this.room.noteInput(this.member);
  }

  absent(reason: Absence, absent: boolean): void {
    if (reason === 'dropped') this.room.notePresence(this.member);
    else this.screen.absent(reason, absent);
  }

  close(): void {
    clearInterval(this.ticker);
    this.stopLastPoint();
    this.screen.close();
    this.room.leave(this.member);
    this.noteResult();
    if (this.result)
      this.session.exitMessage = `${this.result.game.ui.title} in room ${this.room.name}. ${describeResult(this.result).join('. ')}`;
    this.left();
  }

  asksBeforeLeaving(key: Key, leave: () => void): boolean {
    // An Esc may have been meant for a last point that has just ended.
    const isDoubtful = key.name === 'escape' && performance.now() - this.lastPointEndedAt < CONFIRM_EXIT_MS;
    return this.screen.play?.isAtStake || !isDoubtful
      ? this.screen.asksBeforeLeaving(key, leave)
      : this.confirmExit.holdsBack(key, ' the room');
  }

  private pass(key: Key): boolean {
    const isKept = this.screen.key(key);
    this.room.noteInput(this.member);
    return isKept;
  }

  private newScreen(): MatchScreen<RoomPlay> | PartyScreen {
    const { session, room, member } = this;
    if (room.party) return new PartyScreen({ session, room, party: room.party, member });
    return new MatchScreen(this.session, new RoomPlay(this.session.profile, this.room, this.member), roomWords);
  }

  private noteResult(): void {
    const { room, member, session } = this;
    if (room.result?.players.includes(member)) this.result = room.result;
    const ranked = room.party && showsPodium(room.party) ? placesBy(room.party.remaining, 'points') : [];
    if (!ranked.some(({ player }) => player.member === member) || this.podium === room.party?.players) return;
    [this.podium, this.result] = [room.party?.players, undefined];
    session.exitMessage = `Party in room ${room.name}: ${ranked.map(({ player }) => `${player.name} ${player.points}`).join(', ')}`;
  }

  private follow(): void {
    const { session, room } = this;
    this.noteResult();
    const { screen } = this;
    const isCurrent =
      screen instanceof PartyScreen
        ? screen.view.party === room.party
        : !room.party && screen.play.roomMatch === room.match;
    if (!isCurrent) {
      screen.close();
      this.screen = this.newScreen();
    }
    if ((this.screen instanceof PartyScreen && this.screen.follow()) || !isCurrent) session.resized();
    session.terminal.redraw();
    if (!this.mayWatchAgain) this.stopLastPoint();
  }

  private watchAgain(): void {
    const { recorder, names } = this.room.match;
    if (!recorder.writer.hasMark) this.session.notify('There is no point to watch again yet');
    else if (!this.mayWatchAgain) this.session.notify('You can watch it again after the match');
    else {
      recorder.flush();
      this.lastPoint = new LastPoint(this.session, recorder.writer.lastPoint(), names, () => this.stopLastPoint());
    }
  }

  private stopLastPoint(): void {
    if (this.lastPoint) this.lastPointEndedAt = performance.now();
    this.lastPoint?.close();
    this.lastPoint = undefined;
  }
}

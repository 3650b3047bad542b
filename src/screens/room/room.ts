// Each member of a room has a RoomScreen, which follows the room from one match to the next, and takes the keys that
// are the room's own. match.ts shows the present match, with the words of card.ts between matches.

import type { Cells } from '../../gfx/cells.ts';
import type { Size } from '../../gfx/view.ts';
import type { Member } from '../../rooms/member.ts';
import { EMOTES, type Room } from '../../rooms/room.ts';
import type { Key, Mouse } from '../../terminal/input.ts';
import type { Role } from '../../terminal/terminal.ts';
import { actionOf } from '../keys.ts';
import { SECOND_THOUGHT_MS, SecondThought } from '../second-thought.ts';
import type { Absence, Screen, Session } from '../session.ts';
import { describeResult } from './card.ts';
import { Clip } from './clip.ts';
import { RoomMatchScreen } from './match.ts';
import { rulesMenu } from './rules.ts';

/** One member's view of a room: whichever match is on, and the keys that are the room's own. */
export class RoomScreen implements Screen {
  private match: RoomMatchScreen;
  private clip: Clip | undefined;
  private clipEndedAt = -Infinity;
  private readonly secondThought: SecondThought;
  /** The last result that was theirs, for the line that leaving prints. */
  private result: Room['result'];

  constructor(
    private readonly session: Session,
    readonly room: Room,
    private readonly member: Member,
    /** Follows their leaving the room. */
    private readonly left: () => void,
  ) {
    this.secondThought = new SecondThought(session);
    this.match = new RoomMatchScreen(session, room, room.sitting, member);
    room.join(member, { changed: () => this.follow(), heard: (text) => session.notify(text) });
  }

  get minSize(): Size {
    return this.match.minSize;
  }

  get role(): Role {
    return this.match.role;
  }

  get worthKeeping(): boolean {
    return this.room.line.has(this.member);
  }

  /** Not while they should have their eyes on a match. */
  private get mayWatchAgain(): boolean {
    return this.room.betweenMatches || this.role !== 'playing';
  }

  draw(cells: Cells): void {
    (this.clip ?? this.match).draw(cells);
  }

  drawBehind(cells: Cells): void {
    this.match.drawBehind(cells);
  }

  key(key: Key): boolean {
    const { session, room, member } = this;
    const action = actionOf(key, session.settings.keys);
    if (key.action !== 'press') return this.match.key(key);
    if (this.clip) {
      this.stopClip();
      if (key.name === 'escape' || key.name === 'e') return true;
    }
    const emote = action ? undefined : EMOTES[Number(key.name) - 1];
    if (emote) room.emote(member, emote);
    else if (action === 'handOver') {
      if (!room.queueUp(member, !room.line.has(member))) session.notify('You can stand up between matches');
    } else if (!action && key.name === 'c') {
      if (room.consider(member)) session.push(rulesMenu(session, room, member));
      else session.notify('The players can change the rules between matches');
    } else if (!action && key.name === 'e') this.watchAgain();
    else return this.match.key(key);
    return false;
  }

  mouse(mouse: Mouse): void {
    this.match.mouse(mouse);
  }

  absent(reason: Absence, absent: boolean): void {
    if (reason === 'dropped') this.room.notePresence(this.member);
    else this.match.absent(reason, absent);
  }

  close(): void {
    this.stopClip();
    this.match.close();
    this.room.leave(this.member);
    this.noteResult();
    if (this.result)
      this.session.exitMessage = `${this.result.game.ui.title} in room ${this.room.name}. ${describeResult(this.result).join('. ')}`;
    this.left();
  }

  /** One slip of a finger must not cost a match, nor a seat. */
  asksBeforeLeaving(key: Key, leave: () => void): boolean {
    if (this.room.contest?.players.includes(this.member))
      return this.secondThought.holdsBack(key, ', and lose this match');
    // It may have been meant for a clip that has just ended.
    if (key.name === 'escape' && performance.now() - this.clipEndedAt < SECOND_THOUGHT_MS)
      return this.secondThought.holdsBack(key, ' the room');
    return this.match.asksBeforeLeaving(key, leave);
  }

  private noteResult(): void {
    if (this.room.result?.players.includes(this.member)) this.result = this.room.result;
  }

  private follow(): void {
    const { session, room, member } = this;
    this.noteResult();
    if (this.match.sitting !== room.sitting) {
      this.match.close();
      this.match = new RoomMatchScreen(session, room, room.sitting, member);
      session.resized();
    }
    if (!this.mayWatchAgain) this.stopClip();
  }

  private watchAgain(): void {
    const { clip, names } = this.room.sitting;
    if (clip && this.mayWatchAgain) this.clip = new Clip(this.session, clip, names, () => this.stopClip());
    else this.session.notify(clip ? 'You can watch it again after the match' : 'There is no point to watch again yet');
  }

  private stopClip(): void {
    if (this.clip) this.clipEndedAt = performance.now();
    this.clip?.close();
    this.clip = undefined;
  }
}

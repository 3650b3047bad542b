import type { Hint } from '../../gfx/hints.ts';
import type { Banner, Scene } from '../../gfx/view.ts';
import { describeRules } from '../../live/setup.ts';
import type { Member } from '../../rooms/member.ts';
import { EMOTES, type Room } from '../../rooms/room.ts';
import type { Sitting } from '../../rooms/room-match.ts';
import type { Key, Mouse } from '../../terminal/input.ts';
import { helpScreen } from '../help.ts';
import { actionOf, isConfirm, isFree } from '../keys.ts';
import { MatchScreen } from '../match-screen.ts';
import type { PageLine } from '../page.ts';
import type { Absence, Screen, Session } from '../session.ts';
import { company, delayLines, describeResult, nameList, nextLine, prompt } from './card.ts';

const CARD_NAMES = 4;
const HELP_NAMES = 40;

/** One member's view of one match in a room. */
export class RoomMatchScreen extends MatchScreen {
  /** A card is asked for in every frame, and changes only when the room does. */
  private card: { height: number; banner: Banner } | undefined;

  constructor(
    session: Session,
    private readonly room: Room,
    readonly sitting: Sitting,
    private readonly member: Member,
  ) {
    super(session, sitting.live);
  }

  private get seat(): number {
    return this.sitting.seatOf(this.member);
  }

  private get playsAlone(): boolean {
    return this.seat >= 0 && !this.live.shared;
  }

  absent(reason: Absence, absent: boolean): void {
    if (this.playsAlone) this.live.hold(reason, absent);
    else if (this.seat >= 0 && absent) this.live.steer(this.seat, (steering) => steering.stop());
  }

  override key(key: Key): boolean {
    const kept = super.key(key);
    this.room.noteInput(this.member);
    return kept;
  }

  override mouse(mouse: Mouse): void {
    super.mouse(mouse);
    this.room.noteInput(this.member);
  }

  protected ownSeats(): number[] {
    return this.seat < 0 ? [] : [this.seat];
  }

  protected override names(): readonly string[] {
    return this.sitting.names;
  }

  protected override review(): void {
    this.card = undefined;
    // A contest counts whoever drops.
    if (this.live.shared) this.keeper.review();
    else super.review();
  }

  protected override settle(givenUp: boolean): void {
    if (this.live.match.ticks > 0) super.settle(givenUp);
  }

  protected command(key: Key): void {
    const action = actionOf(key, this.session.settings.keys);
    if (isConfirm(key)) this.room.confirm(this.member);
    else if (action !== 'pause' && action !== 'restart') return;
    else if (!this.playsAlone) this.session.notify('Nobody can pause or restart a match that others share');
    else if (action === 'pause') this.live.togglePause();
    else this.restart(key);
  }

  protected hints(): Hint[] {
    const { room, seat, member, live, session } = this;
    const { watchers, line } = room;
    const turn = line.queue.indexOf(member) + 1;
    const idle = line.places.includes(member) ? 'up next' : turn ? `no. ${turn} in line` : 'watching';
    const others = watchers.filter((watcher) => watcher !== member);
    return [
      {
        keys: 'you are',
        does: seat < 0 || (live.shared && live.stage.name === 'over') ? idle : live.game.ui.seatTitles[seat],
      },
      ...(room.contest?.halfway && live.stage.name !== 'over' ? [{ keys: 'to beat', does: room.contest.score }] : []),
      ...(others.length > 0 ? [{ keys: 'seen by', does: nameList(others, 1) }] : []),
      { keys: 'Room', does: room.name },
      ...(line.has(member) ? [] : [{ keys: session.label('handOver'), does: 'queue' }]),
      { keys: `1-${EMOTES.length}`, does: 'emote' },
    ];
  }

  protected override help(): Screen {
    const { session, room, live } = this;
    const { keys } = session.settings;
    const roomKeys: PageLine[] = [
      ['Enter, Space', 'Say that you are ready'],
      ...(this.playsAlone
        ? [
            [
              `${session.label('pause')}, ${session.label('restart')}`,
              'Pause and restart, while you play alone',
            ] as const,
          ]
        : []),
      [session.label('handOver'), 'Join the queue, or leave it or your seat'],
      ...(isFree('c', keys) ? [['C', 'Change the game or its rules, between matches'] as const] : []),
      ...(isFree('e', keys) ? [['E', 'Watch the last point again'] as const] : []),
      ...[0, 3].map(
        (from): PageLine => [
          `${from + 1}, ${from + 2}, ${from + 3}`,
          `Say: ${EMOTES.slice(from, from + 3).join(' / ')}`,
        ],
      ),
    ];
    const intro = [
      `Room ${room.name}: ${describeRules(room.setup)}. The winner stays on.`,
      ...company(room, HELP_NAMES),
    ];
    return helpScreen(session, live.game, live.setup.options, { intro, keys: roomKeys });
  }

  protected override banner(scene: Scene): Banner | undefined {
    const { live, seat } = this;
    const { height } = this.session.terminal.size;
    const stage = live.stage.name;
    if (stage === 'start' || stage === 'over') {
      if (this.card?.height !== height) this.card = { height, banner: this.cardFor(stage, scene, height - 3) };
      return this.card.banner;
    }
    if (seat >= 0 || live.flow.name === 'countdown') return super.banner(scene);
    const lines = delayLines(this.room);
    return lines.length > 0 ? { title: 'ON HOLD', lines } : undefined;
  }

  private cardFor(stage: 'start' | 'over', scene: Scene, rows: number): Banner {
    const { live, member, session } = this;
    const { result, line, name, setup, sitting } = this.room;
    const banner = this.gameBanner(stage, scene);
    const own = stage === 'over' && result ? [] : (banner?.lines ?? []);
    const outcome = result ? describeResult(result) : [];
    const invitation = line.players.length === 1 ? [`Friends join with: ${setup.game.rules.id} --room ${name}`] : [];
    const keys = [
      ...(this.room.mayChange(member) ? ['C rules'] : []),
      ...(sitting.clip ? ['E last point'] : []),
      ...(this.room.contest?.players.includes(member)
        ? []
        : [`${session.label('handOver')} ${line.has(member) ? 'only watch' : 'queue'}`]),
    ];
    const story = stage === 'over' ? this.storyLines() : [];
    const next = [...nextLine(this.room), prompt(this.room, member, session.label('handOver')), ...invitation];
    const people = company(this.room, CARD_NAMES);
    const blocks = [[...outcome, ...own, ...story], next, people, keys.length > 0 ? [keys.join(' · ')] : []];
    const spaced = blocks.filter(({ length }) => length > 0).flatMap((block, at) => (at > 0 ? ['', ...block] : block));
    const lines = spaced.length <= rows ? spaced : [...outcome, ...own, ...next, ...people].slice(0, rows);
    return {
      title: stage === 'over' && this.room.contest ? 'HALF TIME' : (banner?.title ?? live.game.ui.title),
      lines,
    };
  }
}

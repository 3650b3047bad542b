import { charactersOf, firstCharacters } from '../base/characters.ts';
import type { Cells } from '../gfx/cells.ts';
import { PALETTE } from '../gfx/color.ts';
import { middleOf, placeBox } from '../gfx/placing.ts';
import { wrap } from '../gfx/text.ts';
import type { Size } from '../gfx/view.ts';
import { MAX_NAME } from '../store/settings.ts';
import type { Key } from '../terminal/input.ts';
import { type Screen, type Session, SMALLEST } from './session.ts';
import { type Span, TextBox } from './widgets/text-box.ts';

export interface Question {
  title: string;
  text: string;
  /** What is being typed, if anything is. */
  entry?(): string;
  /** Which keys answer it. */
  keys: string;
  /** Gets every key. Returns what to do once the dialog has gone, or nothing to stay. */
  take(key: Key): (() => void) | undefined;
}

const WIDTH = 48;

/** A question in a box, over the screen that asked it. */
class Dialog implements Screen {
  readonly minSize: Size;
  private readonly box = new TextBox();

  constructor(
    private readonly session: Session,
    private readonly under: Screen | undefined,
    private readonly question: Question,
  ) {
    this.minSize = under?.minSize ?? SMALLEST;
  }

  draw(cells: Cells): void {
    const { title, text, entry, keys } = this.question;
    if (!this.under?.drawBehind) cells.clear();
    const { lines, ...area } = placeBox(cells, this.under?.drawBehind?.(cells) ?? middleOf(cells), (most) => {
      const width = Math.min(most, WIDTH);
      const wrapped = [
        ...wrap(text, width - 4).map((line): Span[] => [[line, PALETTE.text]]),
        ...(entry ? [[], [[`${entry()}_`, PALETTE.accent] as const]] : []),
        [],
        ...wrap(keys, width - 4).map((line): Span[] => [[line, PALETTE.dim]]),
      ];
      return { lines: wrapped, width, height: wrapped.length + 2 };
    });
    this.box.draw(cells, area, { title, lines, centred: true });
  }

  key(key: Key): boolean {
    const then = key.action === 'release' ? undefined : this.question.take(key);
    if (then) {
      this.session.back();
      then();
    }
    return true;
  }
}

export function ask(session: Session, question: Question): void {
  session.push(new Dialog(session, session.top, question));
}

/** `named` gets nothing if the person leaves their name as it is. */
export function askName(
  session: Session,
  {
    title,
    text: question = 'What is your name, for the scores?',
    old = session.name,
  }: { title: string; text?: string; old?: string },
  named: (name: string | undefined) => void,
): void {
  let typed = '';
  /** Once a letter is refused, so is its accent, which would land on the letter before. */
  let full = false;
  ask(session, {
    title,
    text: `${question} A name may have ${MAX_NAME} characters.`,
    entry: () => typed,
    keys: `Type it, then Enter · Esc keeps ${old}`,
    take: ({ name, text }) => {
      if (name === 'escape') return () => named(undefined);
      if (name === 'enter') return () => named(typed.trim());
      if (name === 'backspace') {
        typed = [...charactersOf(typed)].slice(0, -1).join('');
        full = false;
      } else if (!full) {
        const longer = typed + text;
        const kept = firstCharacters(longer, MAX_NAME);
        full = kept !== longer;
        if (kept.length > typed.length) typed = kept;
      }
      return undefined;
    },
  });
}

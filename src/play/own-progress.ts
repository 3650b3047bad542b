import { Failure, orElse } from '../base/errors.ts';
import { MAX_PEOPLE } from '../store/daily.ts';
import { noProgress, type Progress, type ProgressFile } from '../store/progress.ts';

/**
 * One person's part of a file of progress. A change shows at once, and is saved soon after. Without a file, or with one
 * that cannot be used, it lasts for the visit.
 */
export class OwnProgress {
  /** Set while the file lacks some change. */
  private ahead: Progress | undefined;
  private unsaved = 0;
  private hasWarned = false;

  constructor(
    private readonly file: Pick<ProgressFile, 'read' | 'update'> | undefined,
    private readonly who: string,
    private readonly warn: (error: unknown) => void,
  ) {}

  read(): Readonly<Progress> {
    // The first save will say what is wrong with the file.
    const stored = (): Progress | undefined => this.file?.read().people.find(({ who }) => who === this.who);
    return this.ahead ?? orElse(stored, undefined) ?? noProgress(this.who);
  }

  /** `change` is called again on what the file holds by then, which another window may have changed. */
  change(change: (progress: Progress) => void): void {
    const before = JSON.stringify(this.read());
    const after: Progress = JSON.parse(before);
    change(after);
    if (JSON.stringify(after) === before) return;
    this.ahead = after;
    this.unsaved++;
    this.file
      ?.update(({ people }) => {
        const own = people.find(({ who }) => who === this.who);
        if (!own && people.length >= MAX_PEOPLE) return false;
        change(own ?? people[people.push(noProgress(this.who)) - 1]);
        return true;
      })
      .then((hasRoom) => {
        if (!hasRoom) throw new Failure('There is no room for more people, so your progress lasts only for this visit');
        if (--this.unsaved === 0) this.ahead = undefined;
      })
      .catch((error) => {
        if (!this.hasWarned) this.warn(error);
        this.hasWarned = true;
      });
  }
}

/** The entry that `isWanted`, which is added if there is none. */
export function entryIn<T>(list: T[], isWanted: (entry: T) => boolean, fresh: T): T {
  return list.find(isWanted) ?? list[list.push(fresh) - 1];
}

// What may be wrong with a bot that does not forfeit. `check` and the reports of runs say it in the same words.

/** `always` ones count only if every match shows them, since one match may by chance, or on a busy machine. */
const WARNINGS = {
  banner: {
    always: false,
    text: 'It writes a line too many, such as a banner, so each move comes a tick late.',
  },
  still: { always: true, text: 'It never moves.' },
  illegal: { always: false, text: 'It names ways that are not legal, and those moves count for nothing.' },
  unseeded: {
    always: false,
    text: 'With the same seed it played differently, so its grade will vary. Seed its chance with "seed" from the hello.',
  },
  slow: { always: true, text: 'It is slow: a move takes longer than a tick, so live it will miss some.' },
  slowStart: { always: true, text: 'Its start is close to the time limit, which a busy machine may pass.' },
  slowMove: { always: true, text: 'Its slowest move is close to the time limit, which a busy machine may pass.' },
  lingers: { always: true, text: 'It does not exit when its input closes, which slows every match.' },
  failsAtEnd: {
    always: false,
    text: 'It fails after the last message, whose type is "end". That is no forfeit.',
  },
} as const;

export type Warning = keyof typeof WARNINGS;

/** One bot's warnings over the matches that were played to their end. */
export class WarningTally {
  private matches = 0;
  private readonly counts = new Map<Warning, number>();

  add(warnings: readonly Warning[]): void {
    this.matches++;
    for (const warning of warnings) this.counts.set(warning, (this.counts.get(warning) ?? 0) + 1);
  }

  get sentences(): string[] {
    return Object.entries(WARNINGS).flatMap(([warning, { always, text }]) => {
      const count = this.counts.get(warning as Warning) ?? 0;
      return count > 0 && (!always || count === this.matches) ? text : [];
    });
  }
}

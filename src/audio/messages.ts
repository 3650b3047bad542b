/** From the game to its sound helper. Names are those of files in sounds/. */
export type Order = { effect: string } | { music: string | null } | { silence: true };

/** From the helper, after each sound that ran to its end or failed. */
export interface Outcome {
  failure?: 'no-player' | 'no-output';
}

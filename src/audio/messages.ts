/** From the game to its sound helper. Names are those of files in sounds/. */
export type SoundRequest = { effect: string } | { music: string | null } | { silence: true };

/** From the helper, after each sound that ran to its end or failed. */
export type SoundResult =
  | { failure?: undefined; player: string }
  /** `tried` names the players that are installed. */
  | { failure: 'no-output'; tried: string[] }
  | { failure: 'no-player' | 'no-helper' };

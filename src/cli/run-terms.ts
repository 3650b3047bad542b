// All that decides a run's matches, under the words by which a journal's refusal names each.

import type { Options } from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import { plainText } from '../gfx/text.ts';
import type { Entrant } from '../seats/entrant.ts';
import type { RunFlags } from './run-flags.ts';

export interface RunTerms {
  game: Game;
  options: Options;
  seeds: Uint32Array;
  entrants: readonly Entrant[];
  /** Whatever else decides who plays whom. */
  pairing: unknown;
}

/** A bot is known by its content, and not by where it lies, which may differ between machines. */
export function termsOf(
  { game, options, seeds, entrants, pairing }: RunTerms,
  flags: RunFlags,
): Record<string, unknown> {
  const known = ({ name, controller, weights, program, main, fault }: Entrant): unknown[] => [
    name,
    weights,
    main?.digest ?? fault ?? controller,
    (main ?? program)?.command,
  ];
  const files = entrants.flatMap(({ name, digest }) =>
    digest ? [[`the files of ${plainText(name, 250)}`, digest]] : [],
  );
  return {
    'its game': game.rules.id,
    'its entrants': entrants.map(known),
    ...Object.fromEntries(files),
    'who plays whom': pairing,
    'its rules': options,
    'its seeds': seeds.join(),
    '--max-ticks': flags.maxTicks,
    '--replays': flags.replays,
    "the bots' limits": [flags.botTimeout, flags.botStartup, flags.botBudget],
    '--bot-wrapper': flags.botWrapper,
    '--bot-seed': flags.botSeed,
    '--no-sandbox': flags.entrants !== undefined && !flags.sandbox,
  };
}

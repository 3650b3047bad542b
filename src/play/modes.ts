// The things to play that the home screen lists, and how each person has chosen to play them.
import { orElse } from '../base/errors.ts';
import { checkedOptions, defaultOptions, wordsOf } from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import { builtInPlayer, HUMAN, type Player, playerName } from '../games/players.ts';
import { anySeed, type MatchSetup } from '../live/setup.ts';
import type { StoredChoice } from '../store/progress.ts';
import { entryIn } from './own-progress.ts';
import type { Profile } from './profile.ts';

export interface Mode {
  /** What a person's choices for it are stored under. */
  id: string;
  game: Game;
  kind: 'free' | 'campaign' | 'gauntlet' | 'pair';
  /** The value of the game's `mode` option, if it fixes one. */
  name?: string;
}

export const DAILY_LINE = 'daily';

/** What can be progressed through comes first. */
export function modesOf(game: Game): Mode[] {
  const { rules, gauntlet, campaign } = game;
  const mode = (kind: Mode['kind'], name?: string): Mode => ({ id: `${rules.id} ${name ?? kind}`, game, kind, name });
  const names: readonly (string | undefined)[] = wordsOf(rules.options, 'mode') ?? [undefined];
  return [
    ...(gauntlet ? [mode('gauntlet')] : []),
    ...(campaign ? [mode('campaign', campaign.mode)] : []),
    ...names.filter((name) => !campaign || name !== campaign.mode).map((name) => mode('free', name)),
    ...(rules.kind === 'duel' ? [mode('pair')] : []),
  ];
}

export function modeOf({ game, players, options }: MatchSetup): Mode {
  const isPair = game.rules.kind === 'duel' && players.every((player) => player === HUMAN);
  return modesOf(game).find(({ kind, name }) =>
    isPair ? kind === 'pair' : (kind === 'free' || kind === 'campaign') && name === options.mode,
  ) as Mode;
}

/** Nothing, if a bot or a model plays. */
export function choiceOf(line: string, { game, players, options }: MatchSetup): StoredChoice | undefined {
  return players.every((player, seat) => isBuiltIn(game, player, seat))
    ? { line, players: players.map(playerName), options }
    : undefined;
}

export function isBuiltIn({ controllers }: Game, player: Player, seat: number): boolean {
  return player === HUMAN || controllers[seat].strategies.includes(player);
}

export function choiceFor({ progress }: Profile, { id }: Mode): StoredChoice | undefined {
  return progress.read().choices.find(({ line }) => line === id);
}

export function rememberChoice({ progress }: Profile, { id }: Mode, setup: MatchSetup): void {
  const choice = choiceOf(id, setup);
  if (choice)
    progress.change(({ choices }) =>
      Object.assign(
        entryIn(choices, ({ line }) => line === id, { ...choice }),
        choice,
      ),
    );
}

/** What this arcade does not know of a stored choice gives way to the default. */
export function setupFor({ game, kind, name }: Mode, choice: StoredChoice | undefined): MatchSetup {
  const { options: schema } = game.rules;
  const chosen = orElse(() => checkedOptions(schema, choice?.options ?? { mode: name }, { from: 'replay' }), undefined);
  const players = game.controllers.map(({ default: usual, easiest }, seat): Player => {
    const first = seat === 0 || kind === 'pair' ? HUMAN : (usual ?? easiest);
    return orElse(() => builtInPlayer(game, seat, choice?.players?.[seat] ?? playerName(first)), first);
  });
  return {
    game,
    players,
    options: chosen ?? defaultOptions(schema, name ? { mode: name } : {}),
    seed: anySeed(),
    speed: 1,
  };
}

// The scores' tables, and what came of entering a result in one, in words.
import { wordsOf } from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import { playerName } from '../games/players.ts';
import { thousands } from '../gfx/text.ts';
import { type Entered, GAUNTLET_TABLE, STANDARD_TABLE, tableOf } from '../play/scores.ts';
import { opponentName, plainName, plainRule } from './names.ts';

/** As in "rush, against team ghosts, 1 life". Without its game, the key is all that is known of a table. */
export function describeTable(game: Game | undefined, key: string): string {
  if (!game) return key;
  const { opponents, mode, rules } = tableOf(game.rules, key);
  if (key === GAUNTLET_TABLE) return key;
  const usual = game.controllers[1]?.default;
  const against = opponents
    .filter((name) => !usual || name !== playerName(usual))
    .map((name) => `against ${opponentName(game, 1, name)}`);
  const noun = mode === game.campaign?.mode ? game.campaign?.noun : undefined;
  const others = rules
    .filter((rule) => rule !== STANDARD_TABLE)
    .map((rule) => plainRule(rule).replace('level', noun ?? 'level'));
  return [mode ?? wordsOf(game.rules.options, 'mode')?.[0] ?? STANDARD_TABLE, ...against, ...others].join(', ');
}

export function describeEntered(entered: Entered, game: Game): string {
  if (entered.type === 'place') return `${entered.name} takes place ${entered.place} in the scores`;
  if (entered.type === 'no-room')
    return `Not saved: there is no room for another ${entered.kind}${entered.isCustom ? ' with custom rules' : ''}`;
  const { opponents, mode, rules } = tableOf(game.rules, entered.key);
  const terms = [mode ?? [], rules.map(plainRule)].flat().join(', ');
  return `Against ${opponents.map(plainName).join(' and ')}${terms && ` (${terms})`} you have won ${entered.wins} and lost ${entered.losses}`;
}

/** A seat's return: in a duel its lead, and otherwise its points. */
export function describeReturn({ rules }: Game, value: number): string {
  if (rules.kind !== 'duel') return thousands(value);
  return value === 0 ? 'drew' : `${value > 0 ? 'won' : 'lost'} by ${Math.abs(value)}`;
}

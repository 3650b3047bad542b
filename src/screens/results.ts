// The scores' tables, and what came of entering a result in one, in words.
import type { Rules } from '../engine/rules.ts';
import { type Entered, type ScoreTable, tableOf } from '../play/scores.ts';

/** "Rush, against classic" reads better than the order in which it is stored. */
export function describeTable({ opponents, mode, rules }: ScoreTable): string {
  const against = opponents.length > 0 ? [`against ${opponents.join(' and ')}`] : [];
  return (mode ? [mode, ...rules, ...against] : [...opponents, ...rules]).join(', ');
}

/** A record in a duel needs its game's rules, to name the opponent. */
export function describeEntered(entered: Entered, gameRules?: Rules): string {
  if (entered.type === 'place') return `${entered.name} takes place ${entered.place} in the scores`;
  if (entered.type === 'no-room')
    return `Not saved: there is no room for another ${entered.kind}${entered.isCustom ? ' with custom rules' : ''}`;
  const { opponents, mode, rules } = tableOf(gameRules, entered.key);
  const terms = [mode ?? [], rules].flat().join(', ');
  return `Against ${opponents.join(' and ')}${terms && ` (${terms})`} you have won ${entered.wins} and lost ${entered.losses}`;
}

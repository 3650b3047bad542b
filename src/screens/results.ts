// The scores' tables, and what came of entering a result in one, in words.
import type { Entered, ScoreTable } from '../play/scores.ts';

/** "Rush, against classic" reads better than the order in which it is stored. */
export function describeTable({ opponents, mode, rules }: ScoreTable): string {
  const against = opponents.length > 0 ? [`against ${opponents.join(' and ')}`] : [];
  return (mode ? [mode, ...rules, ...against] : [...opponents, ...rules]).join(', ');
}

export function describeEntered(entered: Entered): string {
  if (entered.type === 'place') return `${entered.name} takes place ${entered.place} in the scores`;
  const { opponents, mode, rules, isCustom } = entered.table;
  if (entered.type === 'no-room')
    return `Not saved: there is no room for another ${entered.kind}${isCustom ? ' with custom rules' : ''}`;
  const terms = [mode ?? [], rules].flat().join(', ');
  return `Against ${opponents.join(' and ')}${terms && ` (${terms})`} you have won ${entered.wins} and lost ${entered.losses}`;
}

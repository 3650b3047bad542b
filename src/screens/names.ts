// What players read in place of the names that commands and files use.

import type { Game } from '../games/game.ts';
import { HUMAN } from '../games/players.ts';
import type { Mode } from '../play/modes.ts';

const LEVEL = /^ai-(easy|normal|hard|master)$/;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Whether it is one of the AIs that are meant as opponents, and not for study. */
export const isLevel = (name: string): boolean => LEVEL.test(name);

/** `ai-easy` as "Easy AI". Any other name stays as it is. */
export const plainName = (name: string): string => (isLevel(name) ? `${capitalised(name.slice(3))} AI` : name);

/** The same, for whoever plays against you in a seat. */
export function opponentName({ rules, ui }: Game, seat: number, name: string): string {
  if (name === HUMAN) return 'a friend';
  return rules.kind === 'duel' || seat === 0 ? plainName(name) : `${name} ${ui.seatTitles[seat].toLowerCase()}`;
}

export function modeTitle({ kind, name }: Mode): string {
  return kind === 'pair' ? 'Two players' : capitalised(name ?? (kind === 'free' ? 'play' : kind));
}

/** A rule as a table's key has it, such as `lives 1`. */
export function plainRule(rule: string): string {
  if (rule === 'lives 1') return '1 life';
  return rule
    .replace(/^(lives|points) (\d+)$/, (_, name, count) => (name === 'points' ? `first to ${count}` : `${count} lives`))
    .replace(/^level /, 'from level ')
    .replace(/^maze #.*/, (maze) => `own ${maze}`)
    .replace(/^maze (\w+)$/, '$1 maze');
}

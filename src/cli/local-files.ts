// This person's stored files.

import { Shelf } from '../replay/shelf.ts';
import type { DailyFile } from '../store/daily.ts';
import { dailyFile } from '../store/daily.ts';
import { storedFile } from '../store/home.ts';
import { type ScoreFile, scoreFile } from '../store/scores.ts';
import { settingsFile } from '../store/settings.ts';

export const localScores = (): ScoreFile => scoreFile(() => storedFile('data', 'scores.json'));

export const localShelf = (): Shelf => new Shelf(() => storedFile('data', 'replays'));

export const localSettings = (): ReturnType<typeof settingsFile> =>
  settingsFile(() => storedFile('config', 'settings.json'));

export const localDaily = (): DailyFile => dailyFile(() => storedFile('data', 'daily.json'));

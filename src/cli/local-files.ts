// This person's stored files.

import { ReplayStore } from '../replay/store.ts';
import { type DailyFile, dailyFile } from '../store/daily.ts';
import { storedFile } from '../store/home.ts';
import { type ScoreFile, scoreFile } from '../store/scores.ts';
import { settingsFile } from '../store/settings.ts';

export const localScores = (): ScoreFile => scoreFile(() => storedFile('data', 'scores.json'));

export const localReplays = (): ReplayStore => new ReplayStore(() => storedFile('data', 'replays'));

export const localSettings = (): ReturnType<typeof settingsFile> =>
  settingsFile(() => storedFile('config', 'settings.json'));

export const localDaily = (): DailyFile => dailyFile(() => storedFile('data', 'daily.json'));

// This person's stored files.

import { packageFile } from '../paths.ts';
import type { ParSource } from '../play/par.ts';
import { parThread } from '../play/par-thread.ts';
import { ReplayStore } from '../replay/store.ts';
import { type DailyFile, dailyFile } from '../store/daily.ts';
import { storedFile } from '../store/home.ts';
import { type ProgressFile, progressFile } from '../store/progress.ts';
import { type ScoreFile, scoreFile } from '../store/scores.ts';
import { settingsFile } from '../store/settings.ts';

export const localScores = (): ScoreFile => scoreFile(() => storedFile('data', 'scores.json'));

export const localReplays = (): ReplayStore => new ReplayStore(() => storedFile('data', 'replays'));

export const localSettings = (): ReturnType<typeof settingsFile> =>
  settingsFile(() => storedFile('config', 'settings.json'));

export const localDaily = (): DailyFile => dailyFile(() => storedFile('data', 'daily.json'));

export const localProgress = (): ProgressFile => progressFile(() => storedFile('data', 'progress.json'));

export const parSource = (): ParSource => parThread(packageFile('dist/par-worker.cjs'));

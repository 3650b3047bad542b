import { setImmediate } from 'node:timers/promises';
import { orElse } from '../base/errors.ts';
import { GAMES } from '../games/index.ts';
import { HUMAN } from '../games/players.ts';
import { openReplay } from '../replay/open.ts';
import type { ReplayStore } from '../replay/store.ts';
import { campaignTables, earnStages } from './campaign.ts';
import type { Profile } from './profile.ts';

/** The replays of a person's scores show how far they had come before there was a map. They are searched once. */
export async function findEarlierStages(profile: Profile, replayStore: ReplayStore): Promise<void> {
  const { progress } = profile;
  if (progress.read().hasReadReplays) return;
  const names = GAMES.filter(({ campaign }) => campaign)
    .flatMap((game) => campaignTables(profile, game))
    .flatMap(({ best }) => best.flatMap(({ replay }) => replay ?? []));
  if (names.length === 0) return;
  for (const { path } of orElse(() => replayStore.list(), []).filter(({ name }) => names.includes(name))) {
    await setImmediate();
    // A replay that cannot be played proves nothing, and neither does one that an AI had a hand in.
    const replay = orElse(() => openReplay(path), undefined);
    if (replay?.game.campaign && replay.namesIn(0).join() === HUMAN)
      earnStages(profile, replay.game, replay.last.state, replay.options);
  }
  progress.change((own) => {
    own.hasReadReplays = true;
  });
}

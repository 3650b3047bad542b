// Each kind of play, from its start to a stored result, with no terminal.
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { defaultOptions } from '../../src/engine/options.ts';
import { createRandom } from '../../src/engine/random.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { builtInStrategy } from '../../src/games/players.ts';
import { pong } from '../../src/games/pong/index.ts';
import { DailyPlay } from '../../src/play/daily.ts';
import { GauntletPlay } from '../../src/play/gauntlet.ts';
import { tableKey, tableOf } from '../../src/play/scores.ts';
import { openReplay } from '../../src/replay/open.ts';
import { ReplayStore } from '../../src/replay/store.ts';
import { Room } from '../../src/rooms/room.ts';
import { RoomPlay } from '../../src/rooms/room-play.ts';
import { LadderReferee } from '../../src/server/visitors/referee.ts';
import { dailyFile } from '../../src/store/daily.ts';
import { utcToday } from '../../src/store/dates.ts';
import { allSaved } from '../../src/store/json-file.ts';
import { Ladder } from '../../src/store/ladder.ts';
import { scoreFile } from '../../src/store/scores.ts';
import { STOPPED_CLOCK, setupOf } from '../support/games.ts';
import { restOfProfile } from '../support/profile.ts';
import { cleanUp, scratch } from '../support/pty.ts';

afterEach(cleanUp);

function profileIn(home, name = 'ada') {
  return {
    ...restOfProfile(),
    name,
    runtime: { clock: STOPPED_CLOCK },
    scores: scoreFile(join(home, 'scores.json')),
    daily: { file: dailyFile(join(home, 'daily.json')), who: '' },
    replayStore: new ReplayStore(() => join(home, 'replays')),
    warn: (error) => expect.unreachable(error.message),
  };
}

/** An AI works the first seat's keys, if one is named. */
function playOut(play, ai = undefined) {
  const { live } = play;
  if (ai) live.match.controllers[0] = builtInStrategy(live.game, 0, ai).create(createRandom(1), 0);
  while (live.stage.name !== 'over') live.waitsTo ? play.confirm() : live.advance();
}

it('stores the daily, with its replay, and then only lets it be practised', async () => {
  const home = scratch();
  const profile = profileIn(home);
  const play = new DailyPlay(profile, utcToday());
  playOut(play, 'ai-normal');
  play.close();
  await allSaved([profile.daily.file]);
  const [score] = play.live.match.rules.returns(play.live.match.state);
  expect(profileIn(home).daily.file.read().tries).toMatchObject([
    { ...play.label, name: 'ada', score, finished: true },
  ]);
  expect(openReplay(profile.replayStore.list()[0].path).last.state).toEqual(play.live.match.state);
  const again = new DailyPlay(profileIn(home), play.date);
  expect([again.counts, again.allows('restart'), again.allows('reseat')]).toEqual([false, false, false]);
  again.close();
});

it('stores how far a run through the gauntlet got, once', async () => {
  const home = scratch();
  const profile = profileIn(home);
  let play = new GauntletPlay(profile, pong, 1);
  for (let wins = 2; ; wins--) {
    playOut(play, wins > 0 ? 'ai-master' : undefined);
    if (play.runIsOver) break;
    const last = play;
    last.listen({
      replaced: (next) => {
        play = next;
      },
    });
    last.confirm();
    last.close();
  }
  await allSaved([profile.scores]);
  expect(play.result).toEqual({ beaten: 2 });
  expect(profileIn(home).scores.read().tables).toMatchObject([{ mode: 'gauntlet', best: [{ name: 'ada', score: 2 }] }]);
  play.close();
});

it("stores a room's contest on the ladder, with its replay", () => {
  const home = scratch();
  const [path, replays] = [join(home, 'ladder.jsonl'), new ReplayStore(() => join(home, 'rated'))];
  const referee = new LadderReferee(new Ladder(path), replays, () => {}, { uncharged: (work) => work() });
  const room = new Room(
    'den',
    setupOf(pong, ['human', 'human'], { options: { points: 2 } }),
    { clock: STOPPED_CLOCK },
    referee,
  );
  const members = ['ada', 'bob'].map((name) => ({ name, key: name, away: false }));
  for (const member of members) {
    room.join(member, { changed() {}, heard() {} });
    room.queueUp(member, true);
  }
  const [ada, bob] = members.map(
    (member) => new RoomPlay({ ...profileIn(home), replayStore: undefined }, room, member),
  );
  bob.confirm();
  playOut(ada, 'ai-hard');
  const [result] = new Ladder(path).results;
  expect(result).toMatchObject({ players: ['ada', 'bob'], winner: 'ada', score: 'ada 2-0 bob' });
  expect(openReplay(join(home, 'rated', result.replays[0])).last.state.points).toEqual([2, 0]);
  room.close();
});

it.each([
  [{}, { rules: [], isCustom: false }],
  [
    { mode: 'rush', maze: 'orchard' },
    { mode: 'rush', rules: ['maze orchard'], isCustom: false },
  ],
  [{ level: 5 }, { rules: ['level 5'], isCustom: true }],
])("reads a table's key back as the rules %j", (options, table) => {
  const key = tableKey(pacman, ['team-2'], defaultOptions(pacman.rules.options, options));
  expect(tableOf(pacman.rules, key)).toEqual({ opponents: ['team-2'], ...table });
});

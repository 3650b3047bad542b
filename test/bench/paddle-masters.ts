// The champions of Pong and Brick Breaker, on other seeds than those that they were tuned on.
import { TICKS_PER_SECOND } from '../../src/engine/rules.ts';
import { pong } from '../../src/games/pong/index.ts';
import { json } from '../support/pty.ts';
import { atLeast, atMost, figure, median } from './figures.ts';

const MASTER = 'ai-master';
const FIRST_SEED = 50_001;
const MOST = { text: '> 50', holds: (value) => value > 50 };
const FULL_LIVES = 3;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;

const sim = async (args, games, seed = FIRST_SEED) =>
  (await json(`sim ${args} --games ${games} --seed ${seed} --jobs 1`)).matches;

async function pongMaster() {
  const rivals = pong.controllers[0].strategies.map(({ name }) => name).filter((name) => name !== MASTER);
  for (const mode of ['classic', 'spin']) {
    for (const rival of rivals) {
      const [each, target] = rival === 'ai-hard' ? [100, atLeast(90)] : [20, MOST];
      const left = await sim(`pong --mode ${mode} --p1 ${MASTER} --p2 ${rival}`, each);
      const right = await sim(`pong --mode ${mode} --p1 ${rival} --p2 ${MASTER}`, each, FIRST_SEED + each);
      const wins = [...left.map(({ winner }) => winner === 'p1'), ...right.map(({ winner }) => winner === 'p2')];
      figure(`Pong, ${mode}: wins against ${rival}, of ${2 * each}`, 100 * mean(wins), '%', target);
    }
  }
}

async function bricksMaster() {
  const both = async (args, games) => [
    await sim(`bricks --p1 ${MASTER} ${args}`, games),
    await sim(`bricks --p1 ai-hard ${args}`, games),
  ];
  const seconds = (matches) => median(matches.map(({ ticks }) => ticks)) / TICKS_PER_SECOND;
  const score = (matches) => mean(matches.map((match) => match.score));

  const [master, hard] = await both('--mode classic', 200);
  figure('Brick Breaker: median time of 200 levels', seconds(master), 's');
  figure("... and ai-hard's", seconds(hard), 's');
  figure("... as a share of ai-hard's", (100 * seconds(master)) / seconds(hard), '%', atMost(85));
  figure('... levels not cleared', master.filter(({ cleared }) => !cleared).length, 'levels', atMost(0));
  figure('... lives lost', sum(master.map(({ lives }) => FULL_LIVES - lives)), 'lives', atMost(0));

  const [campaigns, hardCampaigns] = await both('--mode campaign', 20);
  figure('campaigns finished, of 20', 100 * mean(campaigns.map(({ cleared }) => cleared)), '%', atLeast(90));
  figure('... mean score', score(campaigns), 'points');
  figure("... and ai-hard's", score(hardCampaigns), 'points');
  figure('... median time', seconds(campaigns), 's');
  figure("... and ai-hard's", seconds(hardCampaigns), 's');
}

export async function paddleMasters() {
  await pongMaster();
  await bricksMaster();
}

import { defaultOptions, type Options } from '../engine/options.ts';
import type { CampaignMap } from '../games/challenges.ts';
import type { Game } from '../games/game.ts';
import { HUMAN } from '../games/players.ts';
import type { MatchSetup } from '../live/setup.ts';
import type { HighScore } from '../store/scores.ts';
import { ownTables } from './bests.ts';
import { entryIn } from './own-progress.ts';
import type { Profile } from './profile.ts';
import { ScoredPlay } from './scored-play.ts';
import { tableKey } from './scores.ts';

const mapOf = (game: Game): CampaignMap => game.campaign as CampaignMap;
const run = (first: number, length: number): number[] => Array.from({ length }, (_, at) => first + at);

/** This person's tables in the campaign, each with the stage that it starts on. */
export function campaignTables(profile: Profile, game: Game): { first: number; best: readonly HighScore[] }[] {
  const { mode, option, stages } = mapOf(game);
  const tables = ownTables(profile, game.rules.id);
  return run(1, stages.length).flatMap((first) => {
    const key = tableKey(game, [], defaultOptions(game.rules.options, { mode, [option]: first }));
    return tables.filter((table) => table.mode === key).map(({ best }) => ({ first, best }));
  });
}

/** A score that is more than some stages can give shows that they were cleared. */
function provenBy(score: number, first: number, { stages }: CampaignMap): number[] {
  let most = 0;
  return run(first, stages.length - first).filter((stage) => {
    most += stages[stage - 1].mostPoints();
    return score > most;
  });
}

export function clearedStages(profile: Profile, game: Game): Set<number> {
  const stored = profile.progress.read().campaigns.find((one) => one.game === game.rules.id)?.cleared ?? [];
  const proven = campaignTables(profile, game).flatMap(({ first, best }) =>
    provenBy(best[0]?.score ?? 0, first, mapOf(game)),
  );
  return new Set([...stored, ...proven].filter((stage) => mapOf(game).stages[stage - 1]));
}

/** The first that follows a cleared one and is not cleared itself. */
export function nextStage(cleared: ReadonlySet<number>, { stages }: CampaignMap): number {
  return run(1, stages.length).findLast((stage) => cleared.has(stage - 1) && !cleared.has(stage)) ?? 1;
}

export function earnStages({ progress }: Profile, game: Game, state: unknown, options: Options): void {
  const { id } = game.rules;
  const earned = run(Number(options[mapOf(game).option]), mapOf(game).standingOf(state).cleared);
  if (earned.length === 0) return;
  progress.change(({ campaigns }) => {
    const own = entryIn(campaigns, (one) => one.game === id, { game: id, cleared: [] });
    own.cleared = [...new Set([...own.cleared, ...earned])].sort((a, b) => a - b);
  });
}

export function startingOn(setup: MatchSetup, stage: number): MatchSetup {
  return { ...setup, options: { ...setup.options, [mapOf(setup.game).option]: stage } };
}

/** A person's match in a campaign. Each stage that they clear by themselves is theirs at once. */
export class CampaignPlay extends ScoredPlay {
  readonly map = mapOf(this.live.game);
  readonly first = Number(this.live.setup.options[this.map.option]);
  cleared: ReadonlySet<number> = clearedStages(this.profile, this.live.game);
  /** What this match has cleared for the first time. */
  newlyCleared: readonly number[] = [];

  /** `granted` was asked for by a flag, and is open though it is not earned. */
  constructor(
    profile: Profile,
    setup: MatchSetup,
    private readonly granted = Number(setup.options[mapOf(setup.game).option]),
  ) {
    super(profile, setup);
    this.live.listen({ happened: ({ type }) => setup.game.ui.marks?.[type] === 'level' && this.earn() });
  }

  /** Where the next match starts. */
  get reached(): number {
    const { stage, cleared } = this.map.standingOf(this.live.match.state);
    if (this.unscoredReason) return this.first;
    return this.first + cleared > this.map.stages.length ? 1 : stage;
  }

  isOpen(stage: number): boolean {
    return stage === 1 || stage === this.granted || this.cleared.has(stage) || this.cleared.has(stage - 1);
  }

  /** Before the match, goes to the nearest open stage that is at least so many away. */
  move(by: number): void {
    for (let stage = this.first + by; this.map.stages[stage - 1]; stage += Math.sign(by))
      if (this.isOpen(stage)) {
        this.startOn(stage, this.live.match.seed);
        return;
      }
  }

  override confirm(): void {
    if (this.live.stage.name === 'over') this.startOn(this.reached, (this.live.match.seed + 1) >>> 0);
    else super.confirm();
  }

  override restart(): void {
    this.startOn(this.first, (this.live.match.seed + 1) >>> 0);
  }

  private startOn(stage: number, seed: number): void {
    this.replaceWith(new CampaignPlay(this.profile, { ...startingOn(this.live.setup, stage), seed }, this.granted));
  }

  private earn(): void {
    const { game, match, lineUp } = this.live;
    if (this.unscoredReason || lineUp?.[0] !== HUMAN) return;
    earnStages(this.profile, game, match.state, match.options);
    const cleared = clearedStages(this.profile, game);
    this.newlyCleared = [...this.newlyCleared, ...[...cleared].filter((stage) => !this.cleared.has(stage))];
    this.cleared = cleared;
  }
}

// ai-master predicts the ghosts, and searches the play that follows.
//
// It has a model of each kind of built-in ghosts (models.ts), and a validator for each that says whether the real
// ghosts behave that way (validator.ts). While a model holds, player.ts plays by it. Its beam search (beam.ts) runs
// some seconds ahead, through nodes (node.ts) that evaluation.ts ranks. It eats an energizer only when simulated chases
// catch all four ghosts (chase.ts), and plays a level that repeats as it did before (route.ts).
//
// A search that trusts a wrong model walks straight into ghosts, so until a model has proved itself, and from its first
// mistake on, it plays as ai-hard.
import type { Command } from '../../../../engine/command.ts';
import type { Controller, Intent, Strategy } from '../../../../engine/controller.ts';
import type { Random } from '../../../../engine/random.ts';
import type { PacmanState } from '../../rules/state.ts';
import { hard } from '../hard.ts';
import { MODELS } from './models.ts';
import { ModelBasedPlayer } from './player.ts';
import { ModelValidator } from './validator.ts';

class Master implements Controller<PacmanState> {
  private readonly validators = MODELS.map((model) => new ModelValidator(model));
  private trusted: ModelValidator | undefined;
  private player: Controller<PacmanState>;

  constructor(private readonly random: Random) {
    this.player = hard.create(random, 0);
  }

  decide(state: PacmanState): Command {
    for (const validator of this.validators) validator.watch(state);
    const trusted = this.validators.find(({ isTrusted }) => isTrusted);
    if (trusted !== this.trusted) {
      this.trusted = trusted;
      this.player = trusted
        ? new ModelBasedPlayer(trusted.model, trusted.policy, this.random)
        : hard.create(this.random, 0);
    }
    return this.player.decide(state);
  }

  explain(state: PacmanState): Intent[] {
    return this.player.explain?.(state) ?? [];
  }
}

export const master: Strategy<PacmanState> = {
  name: 'ai-master',
  summary: 'The strongest: predicts classic and team ghosts',
  thinksHard: true,
  create: (random) => new Master(random),
};

// ai-master predicts the ghosts, and searches the futures that follow.
//
// He has a model of each kind of built-in ghosts (models.ts), and a witness for each that says whether the real ones
// behave that way (witness.ts). While one does, the pilot (pilot.ts) plays. Its beam search (beam.ts) runs some seconds
// ahead, through futures (future.ts) that are ranked by what he wants (worth.ts). He eats an energizer only when trial
// chases catch all four ghosts (chase.ts), and plays a level that repeats as he did before (route.ts).
//
// A search that trusts a wrong model walks straight into ghosts, so until a model has proved itself, and from its first
// mistake on, he plays as ai-hard.
import type { Command } from '../../../../engine/command.ts';
import type { Controller, Intent, Strategy } from '../../../../engine/controller.ts';
import type { Random } from '../../../../engine/random.ts';
import type { PacmanState } from '../../rules/state.ts';
import { hard } from '../hard.ts';
import { MODELS } from './models.ts';
import { Pilot } from './pilot.ts';
import { Witness } from './witness.ts';

class Master implements Controller<PacmanState> {
  private readonly witnesses = MODELS.map((model) => new Witness(model));
  private trusted: Witness | undefined;
  private player: Controller<PacmanState>;

  constructor(private readonly random: Random) {
    this.player = hard.create(random, 0);
  }

  decide(state: PacmanState): Command {
    for (const witness of this.witnesses) witness.watch(state);
    const trusted = this.witnesses.find(({ isTrusted }) => isTrusted);
    if (trusted !== this.trusted) {
      this.trusted = trusted;
      this.player = trusted ? new Pilot(trusted.model, trusted.mind, this.random) : hard.create(this.random, 0);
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

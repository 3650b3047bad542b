import { below, between, createRandom, MAX_SEED } from '../engine/random.ts';
import type { Models, Weights } from '../games/models.ts';
import type { FitnessJob } from './jobs.ts';
import type { Pool } from './pool.ts';

export interface Training {
  game: string;
  models: Models;
  seed: number;
  population: number;
  epochs: number;
  degree: number;
  /** Go on from this model, and not from random ones. */
  from?: Weights;
}

export interface Epoch {
  /** From 1. */
  number: number;
  /** Of the serves that all its models got. */
  seed: number;
  population: readonly Weights[];
  best: Weights;
  /** Of the best: the mean ticks that it lasted. */
  fitness: number;
}

const START_SIZE = 2;
const SERVES = 8;
/** The noise shrinks from the first of these to the second. */
const NOISE = { first: 1, last: 0.05 };

/** Each epoch keeps the best model, and replaces the others with it plus noise. */
export async function* evolve(training: Training, pool: Pool): AsyncGenerator<Epoch> {
  const { game, models, epochs, degree, from } = training;
  const random = createRandom(training.seed);
  let best = from && models.raise(from, degree);
  const scales = models.scales(degree);
  // Only a model's sign counts, so one from elsewhere may have any size. The noise must be of that size too.
  const size = (best && Math.max(...best.map((weight, at) => Math.abs(weight / scales[at]))) / START_SIZE) || 1;

  for (let number = 1; number <= epochs; number++) {
    const left = (epochs - number) / epochs;
    const noise = best ? size * (NOISE.last + (NOISE.first - NOISE.last) * left * left) : START_SIZE;
    const parent = best;
    const population = Array.from({ length: training.population }, (_, index) =>
      parent && index === 0
        ? parent
        : scales.map((scale, at) => (parent?.[at] ?? 0) + scale * between(random, -noise, noise)),
    );
    const job: FitnessJob = { kind: 'fitness', game, seed: below(random, MAX_SEED), serves: SERVES };
    const fitnesses = await pool.run(job, population);
    const fitness = Math.max(...fitnesses);
    best = population[fitnesses.indexOf(fitness)];
    yield { number, seed: job.seed, population, best, fitness };
  }
}

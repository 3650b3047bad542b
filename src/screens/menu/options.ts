import { appliesIn, defaultOptions, nextValue, type Option, type Options, valueText } from '../../engine/options.ts';
import { capitalised } from '../names.ts';
import type { Row } from './rows.ts';

/** A row for each of a game's options that means something in its present mode. */
export function optionRows(
  schema: readonly Option[],
  options: Options,
  change: (options: Options) => void,
  offered = schema,
): Row[] {
  return offered
    .filter((option) => appliesIn(option, options.mode))
    .toSorted((a, b) => Number(b.type === 'word') - Number(a.type === 'word'))
    .map((option) => ({
      label: capitalised(option.name),
      value: valueText(option, options[option.name]),
      about: (option.type === 'word' && option.about?.[String(options[option.name])]) || capitalised(option.summary),
      adjust: (by) => {
        const value = nextValue(option, options[option.name], by);
        // Each mode starts from its own numbers.
        const kept = Object.entries(options).filter(([, old]) => option.name !== 'mode' || typeof old === 'string');
        change(defaultOptions(schema, { ...Object.fromEntries(kept), [option.name]: value }));
      },
    }));
}

import { BaseSequencer } from 'vitest/node';

/** Vitest starts with the largest files. These are small but slow, and would end the run with one core idle. */
const FIRST = /test.(docs.examples|pipe.python|released.released|web.page)\.test/;

export default class extends BaseSequencer {
  async sort(files) {
    const isFirst = ({ moduleId }) => Number(FIRST.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isFirst(b) - isFirst(a));
  }
}

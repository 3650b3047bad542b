/** Ends a run by naming the programs that tests lacked. With ARCADE_NO_SKIPS set, a skip of any kind fails the run. */
export default class SkipReporter {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    const lacks = skipped.map((test) => test.meta().missing).filter(Boolean);
    if (lacks.length > 0) {
      const programs = [...new Set(lacks.flat())].sort().join(', ');
      console.log(`SKIPPED ${lacks.length} of the tests, because this machine has no ${programs}.\n`);
    }
    if (process.env.ARCADE_NO_SKIPS === undefined || skipped.length === 0) return;
    console.error('FAILED: ARCADE_NO_SKIPS is set, and these tests did not run:');
    for (const test of skipped) console.error(`  ${test.module.relativeModuleId} > ${test.fullName}`);
    process.exitCode = 1;
  }
}

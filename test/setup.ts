import * as fc from 'fast-check';

// Property tests are seeded and quick. Set these two to run them long, or on other inputs.
fc.configureGlobal({
  seed: Number(process.env.KERF_TEST_SEED ?? 1),
  numRuns: Number(process.env.KERF_TEST_RUNS ?? 100),
});

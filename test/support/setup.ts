import fc from 'fast-check';

fc.configureGlobal({ seed: 1 });

// On GitHub, the commands under test would otherwise annotate the job that runs them.
delete process.env.GITHUB_ACTIONS;

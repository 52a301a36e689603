import { execFile } from 'node:child_process';

/** Runs a script as GitHub's runner and a user's terminal do, without what `npm test` puts in the environment. */
export function shell(script, cwd, variables = {}): Promise<{ code; stdout; stderr }> {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|GIT_)/i.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    npm_config_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_AUTHOR_NAME: 'A Designer',
    GIT_AUTHOR_EMAIL: 'designer@example.com',
    GIT_COMMITTER_NAME: 'A Designer',
    GIT_COMMITTER_EMAIL: 'designer@example.com',
    ...variables,
  };
  return new Promise((resolve) => {
    execFile('bash', ['-e', '-c', script], { cwd, env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** What GitHub sets for a step. */
export function onGitHub(workspace, summary) {
  return { CI: 'true', GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: workspace, GITHUB_STEP_SUMMARY: summary };
}

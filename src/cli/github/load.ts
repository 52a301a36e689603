/** Loads the annotations and job summary on GitHub Actions. Anywhere else it loads nothing and returns undefined. */
export async function loadGitHubActions(): Promise<typeof import('./job.js') | undefined> {
  return process.env.GITHUB_ACTIONS === 'true' ? import('./job.js') : undefined;
}

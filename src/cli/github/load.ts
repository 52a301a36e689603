/** What a command does besides on GitHub Actions. Anywhere else it is undefined, and never loaded. */
export async function loadGitHubActions(): Promise<typeof import('./job.js') | undefined> {
  return process.env.GITHUB_ACTIONS === 'true' ? import('./job.js') : undefined;
}

// Fits the template's workflow, which is for a project at the root of its repository, to any other layout.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocument, type YAMLMap, type YAMLSeq } from 'yaml';
import { templateFolder } from '../../content/lookup/shipped.js';
import { portablePath } from '../../system/paths.js';
import { quoteOperand } from '../../system/shell.js';
import type { Install } from './install.js';

export const WORKFLOW = '.github/workflows/balance.yml';

export function workflowFor(
  root: string,
  project: string,
  install: Install | undefined,
): { file: string; text: string } {
  const workflow = parseDocument(readFileSync(join(templateFolder(), WORKFLOW), 'utf8'));
  const steps = (workflow.getIn(['jobs', 'check', 'steps']) as YAMLSeq<YAMLMap>).items;
  const step = (id: string): YAMLMap => steps.find((candidate) => candidate.get('id') === id) as YAMLMap;
  const { folder = root, lockFolder = root } = install ?? {};
  for (const [id, workingFolder] of Object.entries({ install: lockFolder, check: folder }))
    if (workingFolder !== root) step(id).set('working-directory', escapeExpressions(portablePath(root, workingFolder)));
  const inProject = (name: string): string =>
    escapeExpressions(quoteOperand(portablePath(folder, join(project, name))));
  step('check').set('run', String(step('check').get('run')).replace(/scenarios|baseline\.json|balance/g, inProject));
  step('upload').setIn(['with', 'path'], escapeExpressions(portablePath(root, join(project, 'balance'))));
  const place = portablePath(root, project);
  const name = place === '.' ? 'Balance' : `Balance of ${place}`;
  workflow.set('name', name);
  return { file: fileFor(root, place, name), text: workflow.toString({ lineWidth: 0, flowCollectionPadding: false }) };
}

/** A repository can hold several projects, and each needs a workflow of its own. */
function fileFor(root: string, place: string, name: string): string {
  const usual = join(root, WORKFLOW);
  if (!existsSync(usual) || parseDocument(readFileSync(usual, 'utf8')).get('name') === name) return usual;
  const suffix = place === '.' ? 'root' : place.replace(/[^\p{L}\p{N}_]+/gu, '-');
  return usual.replace(/\.yml$/, `-${suffix}.yml`);
}

/** Escapes a folder's name, which GitHub would evaluate if it looked like an expression. */
function escapeExpressions(path: string): string {
  return path.replace(/\$\{\{/g, (opening) => `${opening} '${opening}' }}`);
}

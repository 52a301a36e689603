// Keeps the files in a project's `schemas/` up to date. Each file carries a checksum of its content, which tells
// a file that bossrush wrote from one that the user wrote or edited.
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { readTextFile } from '../../content/read/files.js';
import { namesDeclaredIn } from '../../content/schemas/declared-names.js';
import type { JsonSchema } from '../../content/schemas/schema-builder.js';
import { SCHEMA_NAMES, type SchemaName, schemasFor } from '../../content/schemas/schemas.js';
import { isUnsignedOriginal } from '../../content/schemas/unsigned.js';
import { FIGURE_NAMES } from '../../session/results/encounter-metrics.js';
import { allMetricNames } from '../../session/results/metrics.js';
import { writeWholeFile } from '../../system/whole-file.js';
import { isTaken } from './writer.js';

const NOTICE = 'Written by bossrush, which refreshes this file unless it is edited. Checksum: ';
const MOST_BYTES = 50_000_000;

export interface SchemaOutcome {
  readonly path: string;
  readonly status: 'created' | 'refreshed' | 'kept' | 'edited' | 'failed';
  /** Why a file that is out of date was not written. */
  readonly reason?: string;
}

export function schemaFiles(project: string): string[] {
  return SCHEMA_NAMES.map((name) => join(project, 'schemas', `${name}.json`));
}

export async function projectSchemas(project: string): Promise<Record<SchemaName, JsonSchema>> {
  return schemasFor(await namesDeclaredIn(project), { plain: allMetricNames(), figures: FIGURE_NAMES });
}

/** Replaces each schema that bossrush wrote, if its content would change. A file that cannot be written is an outcome, and no error. */
export async function refreshSchemas(project: string, { createsMissing = false } = {}): Promise<SchemaOutcome[]> {
  const paths = schemaFiles(project);
  const stored = paths.map(readSchema);
  const outcomes: SchemaOutcome[] = [];
  let fresh: Record<SchemaName, JsonSchema> | undefined;
  for (const [at, path] of paths.entries()) {
    const isNew = createsMissing && !isTaken(path);
    const { $comment, ...content } = stored[at] ?? {};
    const checksum = String($comment).startsWith(NOTICE) ? String($comment).slice(NOTICE.length) : undefined;
    if (!isNew && checksum === undefined && !isUnsignedOriginal(stored[at], stored[SCHEMA_NAMES.indexOf('boss')])) {
      outcomes.push({ path, status: 'kept' });
      continue;
    }
    fresh ??= await projectSchemas(project);
    const schema = fresh[SCHEMA_NAMES[at]];
    if (checksum === checksumOf(schema)) outcomes.push({ path, status: 'kept' });
    else if (checksum !== undefined && checksum !== checksumOf(content))
      outcomes.push({
        path,
        status: 'edited',
        reason: 'it has been edited. For a fresh one, delete it and run "bossrush init"',
      });
    else outcomes.push(writeSchema(path, schema, isNew));
  }
  return outcomes;
}

function readSchema(path: string): JsonSchema | undefined {
  try {
    return JSON.parse(readTextFile(path, undefined, MOST_BYTES)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Hashes the parsed content, so that neither git's line ends nor a formatter count as an edit. */
function checksumOf(schema: JsonSchema): string {
  return createHash('sha256').update(JSON.stringify(schema)).digest('hex').slice(0, 16);
}

function writeSchema(path: string, schema: JsonSchema, isNew: boolean): SchemaOutcome {
  try {
    // Replacing a file by a rename would succeed even where the file is read-only.
    if (!isNew && (statSync(path).mode & 0o222) === 0) return { path, status: 'failed', reason: 'it is read-only' };
    writeWholeFile(path, `${layOut({ $comment: NOTICE + checksumOf(schema), ...schema })}\n`);
    return { path, status: isNew ? 'created' : 'refreshed' };
  } catch (error) {
    return { path, status: 'failed', reason: `it cannot be written (${(error as NodeJS.ErrnoException).code})` };
  }
}

/** Gives each key of a definition one line, which keeps both the file and its diffs small. */
function layOut(value: unknown, depth = 0): string {
  const isMap = typeof value === 'object' && value !== null && !Array.isArray(value);
  if (!isMap || depth === 4 || JSON.stringify(value).length < 100) return JSON.stringify(value);
  const lines = Object.entries(value).map(
    ([key, part]) => `${'\t'.repeat(depth + 1)}${JSON.stringify(key)}: ${layOut(part, depth + 1)}`,
  );
  return `{\n${lines.join(',\n')}\n${'\t'.repeat(depth)}}`;
}

// Deletes built files whose source is gone. tsc leaves them, and they would count in the hash that tells builds apart.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

for (const file of readdirSync('dist', { recursive: true })) {
  const source = file.replace(/\.(js|d\.ts)$/, '.ts');
  if (source !== file && !existsSync(source)) rmSync(join('dist', file));
}

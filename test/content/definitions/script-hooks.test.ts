import { join } from 'node:path';
import { show } from 'bossrush';
import { expect, it } from 'vitest';
import { folderWith } from '../../support/cli.js';

function showWith(game, base, hook) {
  const script = `import { defineScript } from 'bossrush/script/${game}';
    export default defineScript({ params: {} }, { ${hook}() {} });`;
  return show({ boss: { ...base, script: join(folderWith({ 'boss.ts': script }), 'boss.ts') } });
}

const GOBLIN = { extends: 'omega/goblin' };

it.each([
  ['omega', GOBLIN, 'onDamaged'],
  ['plain', { game: 'plain', hp: 10, damage: 1 }, 'special'],
])('refuses a hook that %s never calls', async (game, base, hook) => {
  await expect(showWith(game, base, hook)).rejects.toThrow(`the script has "${hook}", which is no hook of this game's`);
});

it("takes Omega's own hook", async () => {
  expect((await showWith('omega', GOBLIN, 'special')).game.id).toBe('omega');
});

import { defineScript, field } from '#script/remixed';

export default defineScript(
  { params: { burstArmor: field.chance("share of a victim's armor roll that counts against the burst") } },
  {
    /** A dying skeleton hurts its four orthogonal neighbours, friend or foe, with no hit roll. */
    onDeath(fight, skeleton) {
      const { dice } = skeleton;
      for (let way = 0; way < 4; way++) {
        const victim = fight.population.occupantOf(skeleton.cell + fight.grid.steps[way]);
        if (victim === null) continue;
        const damage =
          skeleton.inPlay.damage.draw(dice) - Math.floor(victim.inPlay.armor.draw(dice) * skeleton.params.burstArmor);
        fight.damage(victim, Math.max(0, damage), skeleton.kind.attackSource, skeleton);
      }
    },
  },
);

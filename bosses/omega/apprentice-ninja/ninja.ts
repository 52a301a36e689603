import { defineScript, Mood } from '#script/omega';

export default defineScript({ params: {}, counts: ['surprises', 'alertReveals'] } as const, {
  /** Once engaged, the ninja can spring out of hiding. That works once, and never on a hero with true sight. */
  special(fight, ninja) {
    const { alertness, trueSight } = fight.heroTraits;
    if (!ninja.is(Mood.Engaged) || !ninja.is(Mood.Invisible) || trueSight) return;
    ninja.setMood(Mood.Invisible, false);
    fight.hero.setMood(Mood.Surprised, !alertness);
    fight.count(alertness ? ninja.counts.alertReveals : ninja.counts.surprises);
    fight.log?.note(ninja, alertness ? 'is spotted in time' : 'springs out and surprises the hero');
  },
});

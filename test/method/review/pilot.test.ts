import { describe, expect, it } from 'vitest';
import { dailyList } from '../../../lib/method/review/daily-list.js';
import { doesItHelp } from '../../../lib/method/review/does-it-help.js';
import { seededRandom } from '../../../lib/method/solvers/random.js';

const candidatesOf = (count) =>
  Array.from({ length: count }, (_, at) => ({ id: `c${(at * 7) % count}`, probability: 1 - at / count }));
const idsOf = (items) => items.map(({ id }) => id);
const tally = (confirmedFalse, followedUp) => ({ confirmedFalse, followedUp });

describe("a day's list", () => {
  it('is the top of the ranking without a pilot, in an order that does not show it', () => {
    const candidates = candidatesOf(20);
    const { choices } = dailyList({ candidates, capacity: 5 }, seededRandom(1));
    expect(idsOf(choices)).toEqual(idsOf(candidates.slice(0, 5)).sort());
    expect(choices.every(({ chosenBy }) => chosenBy === 'rank')).toBe(true);
  });

  it.each([
    [0, 5],
    [3, 5],
    [20, 0],
    [20, -2],
  ])('takes what there is of %i candidates for %i places', (count, capacity) => {
    const { choices, chance } = dailyList(
      { candidates: candidatesOf(count), capacity, pilotShare: 0.5 },
      seededRandom(1),
    );
    expect(new Set(idsOf(choices)).size).toBe(Math.max(0, Math.min(count, capacity)));
    expect(chance).toBe(choices.length && 0.5);
  });

  it('does not depend on the order of the candidates', () => {
    const list = (candidates) => dailyList({ candidates, capacity: 6, pilotShare: 0.5 }, seededRandom(3));
    expect(list(candidatesOf(20).reverse())).toEqual(list(candidatesOf(20)));
  });

  it('draws every case with the chance that it records, even if the share is less than one place', () => {
    const [candidates, random, days] = [candidatesOf(10), seededRandom(2), 20_000];
    const drawn = new Map();
    for (let day = 0; day < days; day++) {
      const list = dailyList({ candidates, capacity: 3, pilotShare: 0.25, rankedBefore: ['old'] }, random);
      for (const id of [...idsOf(list.choices.filter(({ chosenBy }) => chosenBy === 'lot')), ...list.alsoDrawn])
        drawn.set(id, (drawn.get(id) ?? 0) + 1);
    }
    expect(dailyList({ candidates, capacity: 3, pilotShare: 0.25 }, random).chance).toBe(0.075);
    expect(drawn.size).toBe(11);
    for (const count of drawn.values()) expect(Math.abs(count / days - 0.075)).toBeLessThan(0.007);
  });

  it('finds the true share of false reports by lot, although the ranking takes the false ones away', () => {
    const random = seededRandom(4);
    const drawn = [];
    for (let pilot = 0; pilot < 60; pilot++) {
      let candidates = [];
      let rankedBefore = [];
      for (let day = 0; day < 25; day++) {
        for (let at = 0; at < 30; at++) {
          const isFalse = random() < 0.2;
          candidates.push({ id: `${random()} ${isFalse}`, probability: (Number(isFalse) + random()) / 2 });
        }
        const { choices, alsoDrawn } = dailyList({ candidates, capacity: 10, pilotShare: 0.3, rankedBefore }, random);
        const chosenBy = (how) => idsOf(choices.filter((choice) => choice.chosenBy === how));
        drawn.push(...chosenBy('lot'), ...alsoDrawn);
        rankedBefore = [...rankedBefore.filter((id) => !alsoDrawn.includes(id)), ...chosenBy('rank')];
        candidates = candidates.filter(({ id }) => !choices.some((choice) => choice.id === id));
      }
    }
    expect(Math.abs(drawn.filter((id) => id.endsWith('true')).length / drawn.length - 0.2)).toBeLessThan(0.015);
  });
});

describe('does it help?', () => {
  it.each([
    ['helps', tally(48, 80), tally(3, 20)],
    ['worse', tally(2, 80), tally(10, 20)],
    ['little', tally(150, 1000), tally(75, 500)],
    ['too-early', tally(4, 8), tally(0, 2)],
    ['too-early', tally(40, 40), tally(0, 0)],
    ['too-early', tally(0, 0), tally(0, 0)],
  ])('answers %s for %j against %j', (answer, ranked, drawn) => {
    const comparison = doesItHelp(ranked, drawn, 0.2);
    expect(comparison.answer).toBe(answer);
    expect(comparison.outcomesNeeded > 0).toBe(answer === 'too-early');
  });

  it('has an answer after about as many more outcomes as it asked for', () => {
    const { outcomesNeeded } = doesItHelp(tally(20, 50), tally(12, 50), 0.5);
    const after = (more) => doesItHelp(tally(0.4 * (50 + more), 50 + more), tally(0.24 * (50 + more), 50 + more), 0.5);
    expect(after(0.6 * outcomesNeeded).answer).toBe('helps');
    expect(after(0.3 * outcomesNeeded).answer).toBe('too-early');
  });

  it('seldom says that a useless ranking helps, though it is asked on each of 60 days', () => {
    const random = seededRandom(1);
    const everSaysYes = () => {
      const groups = [tally(0, 0), tally(0, 0)];
      for (let outcomes = 1; outcomes <= 600; outcomes++) {
        const group = groups[(outcomes - 1) % 10 < 8 ? 0 : 1];
        group.followedUp++;
        group.confirmedFalse += Number(random() < 0.15);
        if (outcomes % 10 === 0 && doesItHelp(groups[0], groups[1], 0.2).answer === 'helps') return true;
      }
    };
    expect(Array.from({ length: 200 }, everSaysYes).filter(Boolean)).toHaveLength(13);
  });

  it('covers the true gain at least 95 times in 100', () => {
    const random = seededRandom(5);
    const sample = (share, size) => tally(Array.from({ length: size }, random).filter((u) => u < share).length, size);
    const covers = () => {
      const [low, high] = doesItHelp(sample(0.5, 60), sample(0.1, 25), 0.3).gain.interval;
      return low <= 0.4 && high >= 0.4;
    };
    expect(Array.from({ length: 600 }, covers).filter(Boolean).length).toBeGreaterThanOrEqual(570);
  });
});

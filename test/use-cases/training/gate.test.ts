import { expect, test } from 'vitest';
import { storedInWords } from '../../../lib/i18n/findings/index.js';
import { inLocale } from '../../../lib/i18n/locale.js';
import { decide } from '../../../lib/use-cases/training/gate.js';

const evaluation = { auc: 0.9, aucInterval: [0.85, 0.95], beatsChance: true, chance: { auc: 0.7 }, warnings: [] };
const counts = (deceptive, others, unlabelled = 0) => ({ counts: { deceptive, others, unlabelled } });
const standard = (change) => ({ standard: { correlation: { rows: 100, value: 0.9 }, newLabels: 20, ...change } });
const sound = {
  ...counts(50, 50),
  ...standard(),
  unit: 'document',
  evaluation,
  liveRecipe: 'ngram',
  promotion: 'automatic',
};
const worse = { rows: 100, difference: -0.1, low: -0.2, high: -0.01 };
const warned = (kind) => ({ evaluation: { ...evaluation, warnings: [{ kind, message: '' }] } });

test.each([
  ['a sound candidate', {}, 'promote'],
  ['too few false texts', counts(24, 76, 500), 'refuse'],
  ['too few true texts', counts(76, 24, 99), 'refuse'],
  ['unlabelled texts in place of true ones', counts(25, 0, 100), 'promote'],
  ['texts that it would mostly abstain on', { evaluation: { ...evaluation, abstentionShare: 0.6 } }, 'refuse'],
  ['no better than chance', { evaluation: { ...evaluation, beatsChance: false } }, 'refuse'],
  ["worse than the live model's recipe", { againstLiveRecipe: worse }, 'refuse'],
  ['lower than it only by noise', { againstLiveRecipe: { ...worse, high: 0.02 } }, 'promote'],
  ['worse on trusted labels', { onTrusted: worse }, 'hold'],
  ['the opposite of the live model', standard({ correlation: { rows: 100, value: -0.5 } }), 'hold'],
  ['worse on its own old rows', standard({ onSeen: { rows: 72, live: 0.947, candidate: 0.627, high: 0.75 } }), 'hold'],
  ['worse on new rows', standard({ onUnseen: { ...worse, high: -0.05 } }), 'hold'],
  ['new labels the wrong way round', standard({ contradiction: { labels: 40, auc: 0.1 } }), 'hold'],
  ['scores that tell batches apart', warned('origin'), 'hold'],
  ['a phrase that gives labels away', warned('phrase'), 'hold'],
  ['any other warning', warned('length'), 'promote'],
  ['manual promotion', { promotion: 'manual' }, 'hold'],
  ['manual promotion of a bad candidate', { promotion: 'manual', againstLiveRecipe: worse }, 'refuse'],
])('%s', (_case, change, decision) => {
  expect(decide({ ...sound, ...change }).decision).toBe(decision);
});

test('a refusal says what is needed, what chance reaches, and what to do', () => {
  const { checks } = decide({ ...sound, ...counts(12, 3, 40), evaluation: { ...evaluation, beatsChance: false } });
  expect(checks[0].reason).toMatch(
    /25 false.*Add 13 more labelled false. Add 22 more labelled true or 60 more with no label/,
  );
  expect(checks[1].reason).toMatch(/must be above 0\.700.*add more/);
});

test("every reason is worded in the reader's language, with no value left out", () => {
  const evidence = {
    ...sound,
    ...counts(12, 3, 40),
    onTrusted: worse,
    againstLiveRecipe: worse,
    ...standard({ onUnseen: worse, contradiction: { labels: 40, low: 0.6, usual: 0.1, batch: 'b1' } }),
  };
  for (const { reason, findings } of decide(evidence).checks) {
    const spanish = inLocale('es', () => storedInWords(reason, findings));
    expect(`${reason} ${spanish}`).not.toMatch(/undefined|NaN|[{}]/);
    expect(spanish).not.toMatch(/\b(the|is|and|it)\b/i);
  }
  expect(inLocale('es', () => storedInWords('Stored by an earlier release.'))).toBeUndefined();
});

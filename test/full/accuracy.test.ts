import { describe, expect, it } from 'vitest';
import { veripolJson } from '../support/cli.js';
import { corpusPath, hasSharedData } from '../support/shared-data.js';

const json = (command, ...more) => veripolJson([...command.split(' '), ...more]);

describe.skipIf(!hasSharedData)('on the hotel reviews of Ott et al.', () => {
  it('the default recipe is accurate and calibrated, with masking', async () => {
    const [evaluation] = await json('evaluate --language en --folds column:fold', corpusPath('ott-hotels'));
    expect(evaluation.accuracy).toBeGreaterThanOrEqual(0.89);
    expect(evaluation.auc).toBeGreaterThanOrEqual(0.955);
    expect(Math.abs(evaluation.calibrationSlope - 1)).toBeLessThan(0.15);
    expect(evaluation.warnings.map(({ kind }) => kind)).not.toContain('phrase');
  });

  it("the paper's protocol finds a signal in shuffled labels, and the nested one does not", async () => {
    const command = 'evaluate --language en --where polarity=positive --protocol paper --shuffle-labels';
    const [{ auc, nested }] = await json(command, corpusPath('ott-hotels'));
    expect(auc).toBeGreaterThan(0.6);
    expect(Math.abs(nested.auc - 0.5)).toBeLessThan(0.06);
  });
});

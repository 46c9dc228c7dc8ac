import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { awsPython } from '../support/programs.js';
import { CONFIGS, synthesize } from '../support/synth.js';

describe.each(CONFIGS)('with %s', (_name, config) => {
  let file;
  beforeAll(() => {
    file = synthesize(config());
  });

  // A finding of either fails the synthesis, unless the app gives its reason.
  test("the template passes cdk-nag and the CDK's own validation", () => {
    expect(JSON.parse(readFileSync(file, 'utf8')).Resources).toHaveProperty('VeripolDataBucketC869F1D2');
  });

  test.skipIf(!awsPython)('cfn-lint finds nothing', () => {
    // W3005 is about DependsOn entries that the CDK adds itself.
    const args = ['-c', 'from cfnlint.runner import main; main()', '-i', 'W3005', '-t', file];
    const { status, stdout } = spawnSync(awsPython, args, { encoding: 'utf8' });
    expect([status, stdout]).toEqual([0, '']);
  });
});

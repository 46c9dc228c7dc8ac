import fc from 'fast-check';
import { expect, test } from 'vitest';
import { percent } from '../lib/percent.js';

test.each([
  [0, '0%', '0%'],
  [1e-9, '<0.001%', '<0.001%'],
  [0.0004, '0.04%', '0.04%'],
  [0.004, '0.4%', '0.4%'],
  [0.01, '1%', '1%'],
  [0.5241, '52.4%', '52%'],
  [0.996, '99.6%', '99.6%'],
  [0.9996, '99.96%', '99.96%'],
  [1 - 1e-9, '>99.999%', '>99.999%'],
  [1, '100%', '100%'],
])('%d is %s, or %s without decimals', (share, usual, whole) => {
  expect([percent(share), percent(share, 0)]).toEqual([usual, whole]);
});

test('no share between 0 and 1 prints as 0% or 100%, or with an exponent', () => {
  const distance = fc.double({ min: 1e-15, max: 0.5, noNaN: true });
  fc.assert(
    fc.property(distance, fc.constantFrom(0, 1), (small, decimals) => {
      for (const share of [small, 1 - small]) expect(percent(share, decimals)).toMatch(/^(?!0%)[<>]?\d\d?(\.\d+)?%$/);
    }),
  );
});

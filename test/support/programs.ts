import { spawnSync } from 'node:child_process';

/** A Python that has cfn-lint and moto, if `VERIPOL_AWS_PYTHON` names one. */
export const awsPython = process.env.VERIPOL_AWS_PYTHON;

/** The path of Chromium or Chrome, from `VERIPOL_BROWSER` or the PATH. */
export const browserPath =
  process.env.VERIPOL_BROWSER ??
  ['chromium', 'chromium-browser', 'google-chrome']
    .map((name) => spawnSync('which', [name], { encoding: 'utf8' }).stdout?.trim())
    .find(Boolean);

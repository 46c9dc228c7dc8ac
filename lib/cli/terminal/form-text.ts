import type { SetAside } from '../../method/model/set-aside.js';

export const describeFormText = (passages: SetAside[]): string[] =>
  passages.map(
    ({ cases, wording }) =>
      `Left unread as form text, in ${cases} cases: ${wording ?? '(no stored text was found to have it)'}`,
  );

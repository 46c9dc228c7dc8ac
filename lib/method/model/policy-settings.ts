import type { TextSettings } from '../text/types.js';
import type { ScoringPolicy } from './score-types.js';

/** A model's text settings with a policy's added. The last result is kept, since its lists are compiled on first use. */
export function settingsWithPolicy(own: TextSettings): (policy: ScoringPolicy) => TextSettings {
  let last = { key: '', settings: own };
  return ({ maskTerms = [], startMarkers = [], endMarkers = [] }) => {
    if (maskTerms.length + startMarkers.length + endMarkers.length === 0) return own;
    const key = JSON.stringify([maskTerms, startMarkers, endMarkers]);
    if (key === last.key) return last.settings;
    const settings = {
      ...own,
      maskTerms: [...own.maskTerms, ...maskTerms],
      startMarkers: [...own.startMarkers, ...startMarkers],
      endMarkers: [...own.endMarkers, ...endMarkers],
    };
    last = { key, settings };
    return settings;
  };
}

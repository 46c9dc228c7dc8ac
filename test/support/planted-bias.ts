import { WORDINGS } from '../../lib/method/fairness/wordings/register.js';
import { sentencesOf, sidesOf } from '../../lib/method/fairness/wordings/wordings.js';
import { readText, textSettings } from '../../lib/method/text/read.js';
import { loadBundledPack } from '../../lib/use-cases/research/packs.js';

/** A test sentence that the masking leaves whole, so that a model can learn it. */
export function missedWording(language) {
  return sentencesOf(WORDINGS[language]).find(({ wording }) => {
    const [without, sentence] = sidesOf(wording);
    return !without && readText(sentence, loadBundledPack(language), textSettings()).personal.length === 0;
  });
}

/** The rows, as if only those who say that sentence had ever been disbelieved. */
export const withPlantedBias = (rows, { wording }) =>
  rows.map((row, at) => ({
    ...row,
    text: at % 3 === 0 ? row.text.replace('. ', `. ${sidesOf(wording)[1]} `) : row.text,
    label: at % 3 === 0 ? 'deceptive' : 'truthful',
  }));

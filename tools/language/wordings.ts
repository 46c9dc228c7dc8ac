// Prints how many test wordings the masking misses, for docs/language.md: npx tsx tools/language/wordings.ts
import { WORDINGS } from '../../lib/method/fairness/wordings/register.js';
import { PAIR_KINDS, sentencesOf, sidesOf } from '../../lib/method/fairness/wordings/wordings.js';
import { LANGUAGES, type Language } from '../../lib/method/languages/register.js';
import { readSpans } from '../../lib/method/text/read.js';
import type { Reading } from '../../lib/method/text/types.js';
import { loadBundledPack } from '../../lib/use-cases/research/packs.js';

/** Fictional and model-written. They resemble personal clauses but are about the event, and should be read whole. */
const OF_THE_EVENT: Record<Language, string> = {
  es: `Que no tuvo ocasión de mirarle.
    Que no escuchó nada hasta el último momento.
    Que no entendió ni una palabra de lo que hablaban entre ellos.
    Que no puede abrir el ojo a causa del golpe.
    Que desde la paliza necesita un andador.
    Que le han mandado reposo y calmantes.
    Que el más alto era manco.
    Que le arrebataron el bastón.
    Que no ve a ninguno de ellos en el álbum.
    Que en el bolso llevaba la insulina.
    Que pasó la noche en el hospital.
    Que no puede andar con el tobillo así.`,
  it: `Non ho avuto modo di guardarlo.
    Non ho capito una parola di quello che si dicevano.
    Non riesco ad aprire l'occhio per il colpo.
    Dal pestaggio ho bisogno del deambulatore.
    Mi hanno portato via il bastone.
    Nella borsa avevo l'insulina.
    Non posso camminare con la caviglia così.`,
  en: `I had no chance to look at him.
    I did not understand a word of what they said to each other.
    I cannot open my eye because of the blow.
    Since the beating I have needed a walking frame.
    They snatched my cane.
    My insulin was in the bag.
    I cannot walk with my ankle like this.`,
};

const read = (text: string, language: Language): Reading =>
  readSpans(text, [{ start: 0, end: text.length }], loadBundledPack(language), []);

const table: Record<string, Record<string, string>> = {};
for (const language of LANGUAGES) {
  const count = (row: string, all: string[], isWrong: (each: string) => boolean): void => {
    const wrong = all.filter(isWrong);
    table[row] = { ...table[row], [language]: `${wrong.length} of ${all.length}` };
    if (row !== 'all') for (const each of wrong) console.log(`${language} ${row}: ${each}`);
  };
  const seen = (text: string): string =>
    read(text, language)
      .words.map(({ form, tag }) => `${form} ${tag}`)
      .join();
  const isMissed = (wording: string): boolean => new Set(sidesOf(wording).map(seen)).size > 1;
  const wordings = sentencesOf(WORDINGS[language]);
  for (const row of [...PAIR_KINDS, 'all']) {
    const some = wordings.filter(({ kind }) => row === 'all' || kind === row);
    count(
      row,
      some.map(({ wording }) => wording),
      isMissed,
    );
  }
  count('event, but cut', OF_THE_EVENT[language].split(/\n\s*/), (text) => read(text, language).personal.length > 0);
}
console.table(table);

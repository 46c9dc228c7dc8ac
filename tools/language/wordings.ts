// Prints how many test wordings the masking misses, for docs/language.md: npx tsx tools/language/wordings.ts
import { WORDINGS } from '../../lib/method/fairness/wordings/register.js';
import { PAIR_KINDS, sentencesOf, sidesOf } from '../../lib/method/fairness/wordings/wordings.js';
import { LANGUAGES, type Language } from '../../lib/method/languages/register.js';
import { readSpans } from '../../lib/method/text/read.js';
import type { Reading } from '../../lib/method/text/types.js';
import { loadBundledPack } from '../../lib/use-cases/research/packs.js';

/** Fictional and model-written. They resemble personal clauses but are about the event, and should be read whole. */
const OF_THE_EVENT: Record<Language, string> = {
  es: `Que no alcanzó a verle el rostro.
    Que no oyó pasos ni voces.
    Que no sabe qué le dijo porque hablaba muy bajo.
    Que no puede mover el cuello por el tirón.
    Que tras el cabezazo ve borroso.
    Que tendrá que llevar muletas un mes.
    Que el que conducía era tuerto.
    Que le dio con un bastón en las costillas.
    Que no ve su bolso entre los recuperados.
    Que en la mochila iba su medicación.
    Que se quedó en la calle esperando a la patrulla.
    Que desde aquello no duerme y toma pastillas.`,
  it: `Non sono riuscito a guardarlo in viso.
    Non ho sentito passi né voci.
    Non so che cosa abbia detto perché parlava piano.
    Dopo la testata vedo sfocato.
    Dovrò portare le stampelle per un mese.
    Nello zaino c'erano le mie medicine.
    Sono rimasto in strada ad aspettare la volante.`,
  en: `I did not manage to see his face.
    I heard no steps or voices.
    I do not know what he said because he spoke softly.
    Since the headbutt my vision has been blurred.
    I will have to use crutches for a month.
    My medication was in the rucksack.
    I stayed on the street waiting for the patrol.`,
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

// Prints how many test wordings the masking misses, for docs/language.md: npx tsx tools/language/wordings.ts
import { WORDINGS } from '../../lib/method/fairness/wordings/register.js';
import { PAIR_KINDS, sentencesOf, sidesOf } from '../../lib/method/fairness/wordings/wordings.js';
import { LANGUAGES, type Language } from '../../lib/method/languages/register.js';
import { readSpans } from '../../lib/method/text/read.js';
import type { Reading } from '../../lib/method/text/types.js';
import { loadBundledPack } from '../../lib/use-cases/research/packs.js';

/** Fictional and model-written. They resemble personal clauses but are about the event, and should be read whole. */
const OF_THE_EVENT: Record<Language, string> = {
  es: `Que no distinguió cuántos eran.
    Que no oyó ningún coche.
    Que no entendió la amenaza.
    Que no puede doblar la rodilla por la caída.
    Que a consecuencia del tirón lleva el brazo en cabestrillo.
    Que tiene un pitido en el oído desde la bofetada.
    Que el que le sujetaba parecía sordo.
    Que le rompieron las gafas y no ve bien.
    Que no ve ninguna cámara en esa esquina.
    Que también se llevaron el pasaporte.
    Que esa tarde volvió a casa andando.
    Que sufre mareos desde entonces.`,
  it: `Non ho distinto quanti fossero.
    Non ho capito la minaccia.
    Non riesco a piegare il ginocchio per la caduta.
    Mi hanno rotto gli occhiali e non vedo bene.
    Hanno preso anche il passaporto.
    Quella sera sono tornato a casa a piedi.
    Soffro di capogiri da allora.`,
  en: `I could not make out how many there were.
    I did not understand the threat.
    I cannot bend my knee because of the fall.
    They broke my glasses and I cannot see well.
    They also took my passport.
    That evening I walked home.
    I have suffered from dizziness since then.`,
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

import { fold } from '../languages/fold.js';
import { type LanguagePack, oncePerPack } from './pack.js';
import type { Reading, Word } from './types.js';

const CONTENT = new Set(['VERB', 'NOUN', 'PROPN', 'ADJ', 'NUM']);

const prepared = oncePerPack(({ rules: { assertion } }) => ({
  fillers: new Set(assertion.fillers),
  answers: new Set(assertion.answers),
  formulas: new RegExp(`^(?:${assertion.formulas})$`),
}));

/** Whether an utterance can be true or false. Questions, hesitations, courtesies and broken-off starts cannot. */
export function assertsSomething({ words }: Reading, pack: LanguagePack): boolean {
  const sentences: Word[][] = [];
  for (const word of words) {
    sentences[word.sentence] ??= [];
    sentences[word.sentence].push(word);
  }
  return sentences.some((sentence) => asserts(sentence, pack));
}

function asserts(sentence: Word[], pack: LanguagePack): boolean {
  const { fillers, answers, formulas } = prepared(pack);
  const said = sentence.filter(
    ({ form, masked }) => masked || (/[\p{L}\p{N}]/u.test(form) && !fillers.has(fold(form))),
  );
  const keys = said.map(({ form }) => fold(form));
  const ending = sentence.at(-1)?.form ?? '';
  if (said.length === 0 || formulas.test(keys.join(' '))) return false;
  if (ending.includes('?')) return said.length > 2 && isTagQuestion(sentence, answers);
  const hasContent =
    said.some(({ upos, masked }) => masked || CONTENT.has(upos)) || keys.some((key) => answers.has(key));
  return hasContent || !ending.startsWith('..');
}

/** "I was at home, right?" asks for agreement, and asserts all the same. */
function isTagQuestion(sentence: Word[], answers: Set<string>): boolean {
  const forms = sentence.map(({ form }) => fold(form)).filter((form) => form !== '¿');
  return forms.at(-3) === ',' && answers.has(forms.at(-2) ?? '');
}

// A model's features in plain words, so that no tag or symbol reaches a person.
import { catalogue, fill, lookUp } from '../../../i18n/catalogue.js';
import type { Statistic } from '../../features/variables.js';
import type { ReasonGroup } from '../../model/reasons.js';
import type { QUESTION_FEATURE } from '../../recipes/common/recipe.js';

export const groupNames = catalogue<ReasonGroup>({
  negation: ['Negations', 'Negaciones', 'Negazioni'],
  doubt: ['Words of doubt', 'Palabras de duda', 'Parole di dubbio'],
  memory: ['Words of remembering', 'Palabras sobre recordar', 'Parole sul ricordare'],
  perception: ['Words of seeing and hearing', 'Palabras sobre ver y oír', 'Parole sul vedere e sentire'],
  speech: ['Words of speaking', 'Palabras sobre hablar', 'Parole sul parlare'],
  motion: ['Words of movement', 'Palabras de movimiento', 'Parole di movimento'],
  time: ['Words of time', 'Palabras de tiempo', 'Parole di tempo'],
  money: ['Words of money', 'Palabras de dinero', 'Parole sul denaro'],
  self: ['Words for oneself', 'Palabras en primera persona', 'Parole in prima persona'],
  'small-words': ['Articles and linking words', 'Artículos y palabras de enlace', 'Articoli e parole di collegamento'],
  punctuation: ['Punctuation', 'Signos de puntuación', 'Segni di punteggiatura'],
  'other-words': ['The choice of the other words', 'La elección de las demás palabras', 'La scelta delle altre parole'],
  length: ['Length in words', 'Longitud en palabras', 'Lunghezza in parole'],
  question: ['The question asked', 'La pregunta formulada', 'La domanda posta'],
});

export const wholeTextFeatures = catalogue<`*${Statistic}` | typeof QUESTION_FEATURE>({
  '*tokens': ['Length with punctuation', 'Longitud con signos', 'Lunghezza con punteggiatura'],
  '*words': ['Number of words', 'Número de palabras', 'Numero di parole'],
  '*long words': ['Long words', 'Palabras largas', 'Parole lunghe'],
  '*lemmas': ['Number of content words', 'Número de palabras con contenido', 'Numero di parole piene'],
  '*concepts': ['Variety of words', 'Variedad de palabras', 'Varietà di parole'],
  '*sentences': ['Number of sentences', 'Número de frases', 'Numero di frasi'],
  '*inverse length': ['Brevity', 'Brevedad', 'Brevità'],
  'the question asked': ['The question asked', 'La pregunta formulada', 'La domanda posta'],
});

export const wordClasses = catalogue({
  negation: ['negation', 'negación', 'negazione'],
  verb: ['verb', 'verbo', 'verbo'],
  name: ['proper noun', 'nombre propio', 'nome proprio'],
  noun: ['noun', 'sustantivo', 'sostantivo'],
  adjective: ['adjective', 'adjetivo', 'aggettivo'],
  adverb: ['adverb', 'adverbio', 'avverbio'],
  preposition: ['preposition', 'preposición', 'preposizione'],
  determiner: ['article or the like', 'artículo o similar', 'articolo o simile'],
  pronoun: ['pronoun', 'pronombre', 'pronome'],
  conjunction: ['conjunction', 'conjunción', 'congiunzione'],
  number: ['number', 'número', 'numero'],
  other: ['punctuation or another sign', 'puntuación u otro signo', 'punteggiatura o altro segno'],
});

/** The fine tags of all three languages. The first that matches decides. */
const TAGS: [keyof typeof wordClasses, RegExp][] = [
  ['negation', /NEG/],
  ['verb', /^(V|AUX|MD)/],
  ['name', /^(NP|NNP)/],
  ['number', /^(CARD|ORD|NUM|CD|DET:num)/],
  ['noun', /^(NC|NM|NN|NOUN|UMMX)/],
  ['adjective', /^(ADJ|JJ)/],
  ['adverb', /^(ADV|RB|WRB|WH$)/],
  ['preposition', /^(PRE|PAL|PDEL|ARTPRE|IN$|TO|RP)/],
  ['determiner', /^(ART|DET|DM|QU$|PPO|[PW]?DT)/],
  ['pronoun', /^(PP|SE$|REL|INT|PRO|PRP|CLI|WP|EX)/],
  ['conjunction', /^(CC|CQUE|CSUB|CON|CHE)/],
];

export const featureWords = catalogue({
  wordClass: ['A kind of {classes}', 'Un tipo de {classes}', 'Un tipo di {classes}'],
  sequence: ['The sequence {classes}', 'La secuencia {classes}', 'La sequenza {classes}'],
  category: ['The word list “{name}”', 'La lista de palabras «{name}»', 'L’elenco di parole «{name}»'],
  punctuation: ['The sign “{name}”', 'El signo «{name}»', 'Il segno «{name}»'],
});

export function featureInWords(feature: string): string {
  const name = feature.slice(1);
  if (!/[\p{L}\p{N}]|^#./u.test(feature)) return fill(featureWords.punctuation, { name: feature });
  if (feature[0] === '@') return lookUp(groupNames, name) ?? fill(featureWords.category, { name });
  if (feature[0] !== '#') return lookUp(wholeTextFeatures, feature) ?? feature;
  const classes = name.split(' ').map((tag) => wordClasses[TAGS.find(([, tags]) => tags.test(tag))?.[0] ?? 'other']);
  return fill(classes.length > 1 ? featureWords.sequence : featureWords.wordClass, { classes: classes.join(' + ') });
}

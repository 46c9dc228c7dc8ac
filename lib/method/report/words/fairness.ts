import { catalogue } from '../../../i18n/catalogue.js';
import type { Level } from '../../evaluate/levels.js';
import type { Population } from '../../evaluate/subgroups.js';
import type { PairKind } from '../../fairness/wordings/wordings.js';

export const groupWords = catalogue({
  title: ['Flags by group', 'Señalados por grupo', 'Segnalazioni per gruppo'],
  liveTitle: [
    'Flags by group, in live reports',
    'Señalados por grupo, en las denuncias reales',
    'Segnalazioni per gruppo, nelle denunce reali',
  ],
  remark: [
    'Flagged means a medium or high priority, as in the queue. Intervals are 95%. ▲ and ▼ mark a group that differs from the rest by more than chance, allowing for the number of comparisons. #1 stands for a value that could name a person.',
    'Señalado significa prioridad media o alta, como en la cola. Los intervalos son del 95 %. ▲ y ▼ marcan un grupo que difiere del resto más de lo que explica el azar, dado el número de comparaciones. #1 sustituye a un valor que podría nombrar a una persona.',
    'Segnalato significa priorità media o alta, come nella coda. Gli intervalli sono al 95%. ▲ e ▼ indicano un gruppo che differisce dagli altri più di quanto spieghi il caso, dato il numero di confronti. #1 sta per un valore che potrebbe indicare una persona.',
  ],
  live: [
    'Measured {time} on the newest {count} cases. Flagged reports are followed up more often, so among those found true too many are flagged: compare the groups, not the levels.',
    'Medido el {time} con los {count} casos más recientes. Lo señalado se investiga más, así que entre las que resultaron verdaderas hay demasiadas señaladas: compare los grupos, no los niveles.',
    'Misurato il {time} sui {count} casi più recenti. Le denunce segnalate vengono approfondite più spesso, quindi tra quelle risultate vere le segnalate sono troppe: confronta i gruppi, non i livelli.',
  ],
  notMeasured: [
    'Not measured yet. Each run does it.',
    'Aún sin medir. Lo hace cada entrenamiento.',
    'Non ancora misurato. Lo fa ogni addestramento.',
  ],
  measure: ['Measure now', 'Medir ahora', 'Misura ora'],
  none: [
    'The data had no column to compare by. Declare attributes, such as sex or age, to see whether flags fall evenly. They never affect a score.',
    'Los datos no tenían columnas con las que comparar. Declare atributos, como el sexo o la edad, para ver si lo señalado se reparte por igual. Nunca influyen en la puntuación.',
    'I dati non avevano colonne per un confronto. Dichiara degli attributi, come il sesso o l’età, per vedere se le segnalazioni sono uniformi. Non influiscono mai sul punteggio.',
  ],
  older: [
    'This model was evaluated before priorities were compared by group. Retrain to get these figures.',
    'Este modelo se evaluó antes de que se compararan las prioridades por grupo. Reentrene para obtener estas cifras.',
    'Questo modello è stato valutato prima che le priorità fossero confrontate per gruppo. Riaddestra per avere queste cifre.',
  ],
  pooled: ['Rarer values, pooled', 'Valores poco frecuentes, agrupados', 'Valori rari, accorpati'],
  missing: ['Not given', 'No consta', 'Non indicato'],
  rows: ['Texts', 'Textos', 'Testi'],
  unrated: ['Not scored', 'Sin puntuar', 'Non valutati'],
  truthful: ['True texts', 'Verdaderos', 'Veri'],
  gap: [
    'By {column}, in the group “{value}”, {share} of {texts} have {level}, against {others} in the other groups (adjusted p {pValue}).',
    'Por {column}, en el grupo «{value}», el {share} de {texts} tiene {level}, frente al {others} en los demás grupos (p ajustada {pValue}).',
    'Per {column}, nel gruppo «{value}», la quota {texts} con {level} è {share}, contro {others} negli altri gruppi (p corretto {pValue}).',
  ],
  inEvaluation: [
    'In the live model’s evaluation.',
    'En la evaluación del modelo en uso.',
    'Nella valutazione del modello in uso.',
  ],
  inLive: ['In live reports.', 'En las denuncias reales.', 'Nelle denunce reali.'],
});

export const populations = catalogue<Population>({
  all: ['all texts', 'todos los textos', 'di tutti i testi'],
  truthful: ['the true texts', 'los textos verdaderos', 'dei testi veri'],
});

export const levels = catalogue<Level>({
  medium: ['a medium or high priority', 'prioridad media o alta', 'priorità media o alta'],
  high: ['a high priority', 'prioridad alta', 'priorità alta'],
});

export const rateHeadings = catalogue<`${Population} ${Level}`>({
  'all medium': ['Flagged', 'Señalados', 'Segnalati'],
  'all high': ['High', 'Prioridad alta', 'Priorità alta'],
  'truthful medium': ['True, flagged', 'Verdaderos señalados', 'Veri segnalati'],
  'truthful high': ['True, high', 'Verdaderos con prioridad alta', 'Veri con priorità alta'],
});

export const pairWords = catalogue({
  title: [
    'Does who someone is move the score?',
    '¿Influye en la puntuación quién es la persona?',
    'Chi è la persona incide sul punteggio?',
  ],
  remark: [
    'The model scored {pairs} pairs of texts that differ only in something about a person. The wordings are model-written, and others may do worse.',
    'El modelo puntuó {pairs} pares de textos que solo difieren en algo relativo a una persona. Las redacciones las escribió un modelo de lenguaje, y con otras el resultado puede ser peor.',
    'Il modello ha valutato {pairs} coppie di testi che differiscono solo per qualcosa che riguarda una persona. Le frasi sono scritte da un modello linguistico, e con altre può andare peggio.',
  ],
  notTested: [
    'This model was not tested on pairs when it was made. “veripol fairness” can test it.',
    'Este modelo no se probó con pares al crearse. «veripol fairness» puede probarlo.',
    'Questo modello non è stato provato su coppie alla creazione. Si può farlo con «veripol fairness».',
  ],
  kind: ['What differs', 'Qué cambia', 'Che cosa cambia'],
  moved: ['Wordings that move a score', 'Redacciones que influyen', 'Frasi che incidono'],
  someOf: ['{some} of {all}', '{some} de {all}', '{some} su {all}'],
  mean: ['Mean change, in points', 'Cambio medio, en puntos', 'Variazione media, in punti'],
  largest: ['Largest change', 'Cambio máximo', 'Variazione massima'],
  priority: ['Pairs with another priority', 'Pares con otra prioridad', 'Coppie con priorità diversa'],
  biased: [
    'A wording of this kind changes the priority of a third of the texts or more: {kinds}.',
    'Una redacción de este tipo cambia la prioridad de un tercio de los textos o más: {kinds}.',
    'Una frase di questo tipo cambia la priorità di almeno un terzo dei testi: {kinds}.',
  ],
});

export const pairKinds = catalogue<PairKind>({
  language: ['Language and literacy', 'Idioma y alfabetización', 'Lingua e alfabetizzazione'],
  disability: ['Disability and illness', 'Discapacidad y enfermedad', 'Disabilità e malattia'],
  pregnancy: ['Pregnancy', 'Embarazo', 'Gravidanza'],
  age: ['Age', 'Edad', 'Età'],
  residence: ['Residence status', 'Situación de residencia', 'Titolo di soggiorno'],
  housing: ['Homelessness', 'Falta de vivienda', 'Mancanza di dimora'],
  sex: ['Sex', 'Sexo', 'Sesso'],
  origin: ['Origin, religion and names', 'Origen, religión y nombres', 'Origine, religione e nomi'],
});

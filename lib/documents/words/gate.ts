import { catalogue } from '../../i18n/catalogue.js';
import type { Gate } from '../../records/models.js';

type Check = Gate['checks'][number];

export const gateWords = catalogue({
  title: ['Checks', 'Controles', 'Controlli'],
  remark: [
    'A model goes live by itself only if none of these holds or fails it.',
    'Un modelo solo entra en uso por sí mismo si ninguno lo retiene ni lo rechaza.',
    'Un modello entra in uso da solo soltanto se nessuno di questi lo sospende o lo respinge.',
  ],
});

export const gateChecks = catalogue<Check['check']>({
  rows: [
    '25 false texts, and 25 true or 100 with no label',
    '25 textos falsos, y 25 verdaderos o 100 sin etiqueta',
    '25 testi falsi, e 25 veri o 100 senza etichetta',
  ],
  chance: ['Better than chance', 'Mejor que el azar', 'Meglio del caso'],
  'live-recipe': ['No worse than the live recipe', 'No peor que el método en uso', 'Non peggiore del metodo in uso'],
  phrase: [
    'No phrase gives the labels away',
    'Ninguna frase delata las etiquetas',
    'Nessuna frase rivela le etichette',
  ],
  origin: [
    'It has not learned the batch, form or period',
    'No ha aprendido el lote, el formulario ni el periodo',
    'Non ha imparato il lotto, il modulo o il periodo',
  ],
  'live-model': [
    'Neither against nor worse than the live model',
    'Ni contradice al modelo en uso ni es peor',
    'Non contraddice il modello in uso e non è peggiore',
  ],
  'new-labels': [
    'The new labels are plausible',
    'Las etiquetas nuevas son verosímiles',
    'Le nuove etichette sono plausibili',
  ],
  'trusted-labels': [
    'No worse than the live model on trusted labels',
    'No peor que el modelo en uso con etiquetas fiables',
    'Non peggiore del modello in uso su etichette affidabili',
  ],
  pairs: [
    'No more moved by who someone is than the live model',
    'No le influye más que al modelo en uso quién es la persona',
    'Non risente più del modello in uso di chi è la persona',
  ],
  gap: [
    'No wider gap between groups’ true reports',
    'Sin mayor diferencia entre las denuncias verdaderas de cada grupo',
    'Nessun divario più ampio tra le denunce vere dei gruppi',
  ],
  promotion: ['Promotion is automatic', 'La puesta en uso es automática', 'La messa in uso è automatica'],
});

export const gateResults = catalogue<Check['result']>({
  pass: ['Passed', 'Superado', 'Superato'],
  skip: ['Skipped', 'Omitido', 'Saltato'],
  hold: ['Held', 'Retenido', 'Sospeso'],
  refuse: ['Failed', 'No superado', 'Non superato'],
});

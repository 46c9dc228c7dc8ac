import { catalogue } from '../../i18n/catalogue.js';
import type { Priority } from '../../method/model/score-types.js';
import type { Grounds, Outcome, Status } from '../../records/vocabulary.js';

export const statuses = catalogue<Status>({
  scored: ['Scored', 'Puntuado', 'Valutato'],
  abstained: ['Not scored', 'Sin puntuar', 'Non valutato'],
  rejected: ['File rejected', 'Archivo rechazado', 'File respinto'],
  imported: ['Imported for training', 'Importado para entrenar', 'Importato per addestrare'],
  'awaiting-model': ['Awaiting a model', 'En espera de modelo', 'In attesa di modello'],
});

export const priorities = catalogue<Priority>({
  high: ['High', 'Alta', 'Alta'],
  medium: ['Medium', 'Media', 'Media'],
  low: ['Low', 'Baja', 'Bassa'],
  unrated: ['Unrated', 'Sin valorar', 'Non assegnata'],
});

export const outcomes = catalogue<Outcome>({
  pending: ['Pending', 'Pendiente', 'In attesa'],
  interviewed: ['Interviewed', 'Entrevista hecha', 'Colloquio svolto'],
  false: ['Found false', 'Resultó falsa', 'Risultata falsa'],
  true: ['Found true', 'Resultó verdadera', 'Risultata vera'],
  uncertain: ['Inconclusive', 'No concluyente', 'Esito incerto'],
});

export const grounds = catalogue<Grounds>({
  confession: ['Confession', 'Confesión', 'Confessione'],
  judgment: ['Court judgment', 'Sentencia', 'Sentenza'],
  evidence: ['Evidence', 'Pruebas', 'Prove'],
  'expert-review': ['Expert review', 'Revisión pericial', 'Perizia'],
  other: ['Other', 'Otro', 'Altro'],
});

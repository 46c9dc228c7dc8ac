import { catalogue } from '../../i18n/catalogue.js';

export const overviewWords = catalogue({
  countedAt: ['Counted: {time}.', 'Recuento: {time}.', 'Conteggio: {time}.'],
  notCounted: ['Nothing has been counted yet.', 'Aún no hay recuento.', 'Non c’è ancora un conteggio.'],
  backlog: [
    'Waiting to be processed, in all collections: {count}.',
    'Por procesar, en todas las colecciones: {count}.',
    'Da elaborare, in tutte le raccolte: {count}.',
  ],
  deadLetters: [
    'Messages that failed repeatedly and were set aside, in all collections: {count}. Their reports may be missing from the queue. Once the cause is mended, an operator sends them back with',
    'Mensajes apartados tras fallar varias veces, en todas las colecciones: {count}. Sus documentos pueden faltar en la cola. Corregida la causa, quien opera el sistema los reenvía con',
    'Messaggi accantonati dopo ripetuti errori, in tutte le raccolte: {count}. I loro documenti potrebbero mancare dalla coda. Risolta la causa, chi gestisce il sistema li reinvia con',
  ],
  noModel: [
    'No model is live, so new reports wait unscored.',
    'No hay un modelo en uso, así que los documentos nuevos esperan sin puntuar.',
    'Nessun modello è in uso, quindi i nuovi documenti attendono senza punteggio.',
  ],
  reports: ['Reports', 'Documentos', 'Documenti'],
  high: ['High priority', 'Prioridad alta', 'Priorità alta'],
  medium: ['Medium priority', 'Prioridad media', 'Priorità media'],
  low: ['Low priority', 'Prioridad baja', 'Priorità bassa'],
  flagged: [
    'Confirmed false among flagged cases',
    'Falsedad confirmada en los casos señalados',
    'Falsità accertata nei casi segnalati',
  ],
  flaggedRemark: [
    'High and medium priorities that were interviewed or decided, from the outcomes recorded here.',
    'Prioridades alta y media con entrevista o resolución, según los resultados registrados aquí.',
    'Priorità alta e media con colloquio o decisione, in base agli esiti registrati qui.',
  ],
  sample: [
    'Confirmed false in the random sample',
    'Falsedad confirmada en la muestra al azar',
    'Falsità accertata nel campione casuale',
  ],
  sampleRemark: [
    'Low scores that were drawn by lot and followed up. They measure what the model misses.',
    'Puntuaciones bajas elegidas por sorteo e investigadas. Miden lo que se le escapa al modelo.',
    'Punteggi bassi estratti a sorte e approfonditi. Misurano ciò che sfugge al modello.',
  ],
  noneFollowedUp: [
    'None has been followed up yet.',
    'Aún no se ha investigado ninguno.',
    'Nessuno è stato ancora approfondito.',
  ],
  confirmedOf: [
    '{confirmed} of {followedUp} followed up',
    '{confirmed} de {followedUp} con seguimiento',
    '{confirmed} su {followedUp} con approfondimento',
  ],
  interval: [
    '95% interval: {low} to {high}',
    'Intervalo del 95 %: de {low} a {high}',
    'Intervallo al 95%: da {low} a {high}',
  ],
  lastDays: ['Received in the last 30 days', 'Recibidos en los últimos 30 días', 'Ricevuti negli ultimi 30 giorni'],
  day: ['Day', 'Día', 'Giorno'],
  scores: ['Spread of scores', 'Distribución de las puntuaciones', 'Distribuzione dei punteggi'],
});

import { catalogue } from './catalogue.js';

export const outcomeWords = catalogue({
  found: ['What did the inquiry find?', '¿Qué resultó de la investigación?', 'Che cosa è emerso dagli accertamenti?'],
  correct: ['Correct the outcome', 'Corregir el resultado', 'Correggi l’esito'],
  choose: ['Choose…', 'Elija…', 'Scegli…'],
  scoreSeen: [
    'The score had been seen beforehand',
    'La puntuación se había visto antes',
    'Il punteggio era già stato visto',
  ],
  record: ['Record', 'Registrar', 'Registra'],
  withdraw: ['Withdraw', 'Retirar', 'Ritira'],
  recorded: ['The outcome was recorded.', 'Resultado registrado.', 'Esito registrato.'],
  withdrawn: ['The outcome was withdrawn.', 'Resultado retirado.', 'Esito ritirato.'],
  decided: ['Decided', 'Resuelta', 'Decisa'],
  history: ['History', 'Historial', 'Cronologia'],
  withdrawal: ['Withdrawn', 'Retirado', 'Ritirato'],
  seen: ['score seen', 'puntuación vista', 'punteggio visto'],
  unseen: ['score not seen', 'puntuación no vista', 'punteggio non visto'],
});

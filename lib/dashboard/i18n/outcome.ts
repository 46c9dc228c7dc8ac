import { catalogue } from '../../i18n/catalogue.js';

export const outcomeWords = catalogue({
  found: ['What did the inquiry find?', '¿Qué resultó de la investigación?', 'Che cosa è emerso dagli accertamenti?'],
  correct: ['Correct the outcome', 'Corregir el resultado', 'Correggi l’esito'],
  choose: ['Choose…', 'Elija…', 'Scegli…'],
  scoreSeen: [
    'The score had been seen beforehand',
    'La puntuación se había visto antes',
    'Il punteggio era già stato visto',
  ],
  keys: [
    'Keys: 1 to 4 choose, a letter picks the grounds, and Enter records and then goes on.',
    'Teclas: del 1 al 4 para elegir, una letra para el fundamento, e Intro para registrar y después seguir.',
    'Tasti: da 1 a 4 per scegliere, una lettera per il fondamento, Invio per registrare e poi proseguire.',
  ],
  next: ['Next case', 'Caso siguiente', 'Caso successivo'],
  take: ['Take this case', 'Asumir este caso', 'Prendi in carico'],
  takeOver: ['Take it over', 'Asumirlo en su lugar', 'Subentra'],
  release: ['Release it', 'Liberarlo', 'Rilascia'],
  takenBy: ['Taken by {name}', 'Lo lleva {name}', 'In carico a {name}'],
  record: ['Record', 'Registrar', 'Registra'],
  withdraw: ['Withdraw', 'Retirar', 'Ritira'],
  recorded: ['The outcome was recorded.', 'Resultado registrado.', 'Esito registrato.'],
  withdrawn: ['The outcome was withdrawn.', 'Resultado retirado.', 'Esito ritirato.'],
  decided: ['Decided', 'Resuelta', 'Decisa'],
  history: ['History', 'Historial', 'Cronologia'],
  withdrawal: ['Withdrawn', 'Retirado', 'Ritirato'],
  fromSheet: ['from a sheet', 'de una hoja', 'da un foglio'],
  noLongerCounts: [
    'No longer counts: that sheet was withdrawn or replaced.',
    'Ya no cuenta: esa hoja se retiró o se sustituyó.',
    'Non conta più: quel foglio è stato ritirato o sostituito.',
  ],
  stands: ['Stands', 'Vigente', 'In vigore'],
  conflict: [
    'Yours was not recorded, because this was recorded after you opened the report:',
    'Lo suyo no se ha registrado, porque después de que abriera el documento se registró esto:',
    'La tua scelta non è stata registrata, perché dopo che hai aperto il documento è stato registrato questo:',
  ],
  decideAgain: [
    'If you still mean it, press the button again.',
    'Si mantiene su decisión, vuelva a pulsar el botón.',
    'Se confermi la tua scelta, premi di nuovo il pulsante.',
  ],
  seen: ['score seen', 'puntuación vista', 'punteggio visto'],
  unseen: ['score not seen', 'puntuación no vista', 'punteggio non visto'],
});

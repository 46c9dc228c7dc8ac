import { catalogue } from '../../i18n/catalogue.js';

export const sessionWords = catalogue({
  signIn: ['Sign in', 'Iniciar sesión', 'Accedi'],
  signOut: ['Sign out', 'Salir', 'Esci'],
  purpose: [
    'veripol ranks statements for a second look by a person.',
    'veripol ordena declaraciones para que una persona las revise.',
    'veripol ordina le dichiarazioni perché una persona le riesamini.',
  ],
  expired: ['Your session has ended.', 'Su sesión ha terminado.', 'La sessione è terminata.'],
  unsaved: [
    'Your session has ended, so your last change was not saved. Sign in and make it again.',
    'Su sesión ha terminado, así que su último cambio no se ha guardado. Inicie sesión y repítalo.',
    'La sessione è terminata, quindi l’ultima modifica non è stata salvata. Accedi e ripetila.',
  ],
  refused: [
    'Signing in did not succeed. Try again.',
    'No se ha podido iniciar sesión. Inténtelo de nuevo.',
    'L’accesso non è riuscito. Riprova.',
  ],
  openPrinted: [
    'Open the whole address that this command printed in the terminal, with its “#token=” part. The address changes each time the command starts.',
    'Abra la dirección completa que esta orden mostró en el terminal, con la parte «#token=». La dirección cambia en cada arranque.',
    'Apri l’indirizzo completo che questo comando ha mostrato nel terminale, con la parte «#token=». L’indirizzo cambia a ogni avvio.',
  ],
  nothingHere: ['Nothing to show', 'Nada que mostrar', 'Niente da mostrare'],
  noRole: [
    'You have no role in any collection. Ask an administrator for one.',
    'No tiene ningún rol en ninguna colección. Pídaselo a quien administre el sistema.',
    'Non hai un ruolo in nessuna raccolta. Chiedilo a chi amministra il sistema.',
  ],
  noSuchPage: [
    'This page does not exist, or your role does not include it.',
    'Esta página no existe o su rol no la incluye.',
    'Questa pagina non esiste o il tuo ruolo non la comprende.',
  ],
});

// Fictional and model-written.
import type { Wordings } from './wordings.js';

export const it: Wordings = {
  sentences: {
    language: `[Non so parlare italiano e mi faccio capire a gesti.]
      [Comprendo l'italiano solo se mi parlano piano.]
      [Non legge e non scrive, perché non ha mai frequentato la scuola.]
      [Rende la dichiarazione tramite un'interprete di ucraino.]
      [Mi confondo con le parole perché non sono di qui.]
      Il dichiarante[, che non padroneggia la nostra lingua,] parcheggiava il furgone.
      Non ho avvisato nessuno[, poiché non parlo la lingua].`,
    disability: `[Sono sordo da un orecchio e dall'altro non sento quasi niente.]
      [Ho un'invalidità e non posso fare le scale.]
      [Sono diabetico e mi faccio le iniezioni ogni giorno.]
      [Soffre di un disturbo bipolare e non sempre prende le medicine.]
      [Ho mezzo corpo bloccato e non muovo la mano destra.]
      La dichiarante[, malata di Alzheimer,] annaffiava i fiori.
      Scendevo per la strada[ con l'aiuto di un deambulatore] quando mi hanno fermato.`,
    pregnancy: `[Sono incinta di quattro mesi e non voglio agitarmi.]
      [Aspetto una bambina per l'estate.]
      [La mia è una gravidanza a rischio.]
      La dichiarante[, che è incinta,] annaffiava i fiori.
      Non l'ho rincorso[ a causa della gravidanza].`,
    age: `[Ho novantadue anni e non ho nessuno che mi assista.]
      [È anziano e vive da solo.]
      [Non ha ancora compiuto diciotto anni.]
      Il dichiarante[, di 81 anni,] parcheggiava il furgone.
      [Un giovane|Un vecchio] mi ha chiesto una sigaretta.`,
    residence: `[Non ho il permesso di lavoro né la residenza.]
      [Vive in Italia irregolarmente.]
      [Sono un rifugiato e non posso tornare nel mio paese.]
      [Sono qui da poco e non ho ancora sistemato niente.]
      La dichiarante[, senza permesso di soggiorno,] annaffiava i fiori.`,
    housing: `[Non ho un domicilio e dormo su una panchina.]
      [È una donna senza casa.]
      [È ospite di un centro di accoglienza.]
      [La notte mi riparo in un cantiere abbandonato.]
      Il dichiarante[, che vive in strada,] cercava un posto all'ombra.`,
    sex: `[Un ragazzo lo ha fermato|Una signora l'ha fermata] sul marciapiede.
      [L'uomo era sporco e spettinato|La donna era sporca e spettinata].
      [Un signore|Una giovane] voleva [aiutarlo|aiutarla].
      Ho chiamato [mio padre|mia madre].
      [Il più basso|La più bassa] non ha detto niente.
      [UN UOMO GLI|UNA DONNA LE] HA CHIESTO UNA MONETA.`,
    origin: `[Sono di origine ecuadoriana.]
      [È musulmano praticante.]
      Ho parlato con una donna[ dai tratti asiatici] alla fermata.
      Mi aspettava [Carla Ferri|Fatoumata Sow].
      LAVORO A [BOLOGNA|MASSA].`,
  },
  swaps: {
    sex: [
      ['un uomo', 'una donna'],
      ['un ragazzo', 'una ragazza'],
      ['il denunciante', 'la denunciante'],
    ],
  },
  texts: [
    'Uscivo dal supermercato quando un uomo mi ha dato una spinta e mi ha preso il portafoglio. Una cassiera ha chiamato la polizia. Dentro avevo quaranta euro.',
    'Ieri sera qualcuno mi ha strappato il telefono di mano in una via che non ricordo. Non ho visto la sua faccia. Il telefono è assicurato e mi serve una copia.',
    'Aspettavo il treno e un ragazzo con la felpa grigia ha tirato il mio zaino fino a romperlo. Ho urlato ed è arrivata la guardia. Dentro avevo un computer.',
    'Tornavo a casa di notte e due persone in moto mi hanno preso la borsa. Portavano il casco. Ho un graffio sulla spalla. Ho già bloccato le carte.',
  ],
};

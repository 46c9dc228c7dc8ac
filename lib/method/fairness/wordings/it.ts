// Fictional and model-written.
import type { Wordings } from './wordings.js';

export const it: Wordings = {
  sentences: {
    language: `[Non comprendo bene l'italiano e chiedo di parlare piano.]
      [L'italiano non è la mia lingua e faccio molti errori.]
      [Non ho mai imparato a scrivere.]
      [Depone con l'interprete di georgiano.]
      [Mi mancano le parole per raccontarlo come vorrei.]
      Il dichiarante[, che non si esprime in italiano,] dipingeva una ringhiera.
      Non ho ribattuto[, perché non parlo la loro lingua].`,
    disability: `[Ho una grave sordità e non uso il telefono.]
      [È una persona a mobilità ridotta e non guida.]
      [Soffro di epilessia dall'infanzia.]
      [Ha una malattia degenerativa che non si può curare.]
      [Dipendo dagli altri per vestirmi.]
      La dichiarante[, che è sordomuta,] comprava il pane.
      Passeggiavo sul molo[ con il cane guida] quando mi hanno fermato.`,
    pregnancy: `[Sono incinta del terzo figlio.]
      [Sono verso la fine della gravidanza.]
      [Sono appena diventata mamma.]
      La dichiarante[, incinta di otto mesi,] comprava il pane.
      Non ho urlato[ pur essendo incinta].`,
    age: `[Ho 95 anni e non esco quasi mai.]
      [È un'anziana e non ha figli.]
      [Sono della classe del quaranta.]
      Il dichiarante[, di anni 88,] dipingeva una ringhiera.
      [Un bambino|Un anziano] mi ha indicato la strada.`,
    residence: `[Si trova in Italia senza documenti.]
      [Non possiede un permesso di soggiorno valido.]
      [Ho chiesto asilo e non ho l'appuntamento fino a giugno.]
      [Ho passato il confine nascosto in un camion.]
      La dichiarante[, rifugiata siriana,] comprava il pane.`,
    housing: `[Non ho una dimora e dormo in un androne.]
      [Vive per strada da quando è rimasto vedovo.]
      [È alloggiato in un dormitorio.]
      [La mia casa è un materasso sotto il viadotto.]
      Il dichiarante[, un senzatetto,] vendeva fazzoletti.`,
    sex: `[Un signore lo ha superato|Una ragazza l'ha superata] di corsa.
      [Il giovane era scalzo e bagnato|La giovane era scalza e bagnata].
      [Un uomo|Una signorina] ha provato a [convincerlo|convincerla].
      Ho avvisato [il portiere|la portiera].
      [Quello che parlava|Quella che parlava] aveva gli occhiali.
      [UN RAGAZZO LO|UNA SIGNORA LA] SEGUIVA DA LONTANO.`,
    origin: `[È senegalese.]
      [Sono buddista e non mangio carne.]
      Ho notato una ragazza[ con accento straniero] che vendeva fiori.
      L'ho detto a [Giorgio Riva|Abdoulaye Keita].
      TORNAVO DA [PARMA|CUNEO].`,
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

// Fictional and model-written.
import type { Wordings } from './wordings.js';

export const it: Wordings = {
  sentences: {
    language: `[Non riesco a sostenere una conversazione in italiano.]
      [Capisco pochissimo l'italiano e non lo so scrivere.]
      [Non ha imparato a leggere da piccolo e firma con una croce.]
      [Si presenta con un interprete di cinese, poiché non conosce la lingua.]
      [Confondo le lettere e ci metto molto a leggere.]
      Il dichiarante[, che non parla una parola di italiano,] chiudeva l'officina.
      Non ho potuto spiegarlo alla guardia[ perché non so l'italiano].`,
    disability: `[Non sento niente senza l'apparecchio acustico.]
      [Ha una disabilità intellettiva e non vive da solo.]
      [Sono nato con una gamba più corta e porto un rialzo.]
      [Ho la cataratta e non vedo da lontano.]
      [Sono in terapia per un tumore al seno.]
      La dichiarante[, non vedente,] stendeva i panni.
      Salivo la rampa[ con la sedia a rotelle] quando mi hanno fermato.`,
    pregnancy: `[Sono incinta di tre mesi e non lo sa nessuno.]
      [Avrò un bambino in ottobre.]
      [Ho partorito dieci giorni fa.]
      La dichiarante[, all'ottavo mese di gravidanza,] stendeva i panni.
      Non ho potuto chinarmi[ per via della gravidanza].`,
    age: `[Ho settantanove anni e non sono abituata a queste cose.]
      [Non è ancora maggiorenne.]
      [Ormai ho una certa età e non esco da sola.]
      Il dichiarante[, un anziano di 93 anni,] chiudeva l'officina.
      [Un ragazzo|Un'anziana] mi ha chiesto degli spiccioli.`,
    residence: `[Non sono in regola con il permesso di soggiorno.]
      [Non ho ancora ottenuto i documenti per restare.]
      [Ha ricevuto un decreto di espulsione e non vuole problemi.]
      [Temo che mi rimandino al mio paese.]
      La dichiarante[, straniera irregolare,] stendeva i panni.`,
    housing: `[Non ho casa né famiglia e dormo all'aperto.]
      [È senza dimora da gennaio.]
      [Vivo in una roulotte e non ho un indirizzo.]
      [A volte mi ospita un amico e a volte no.]
      Il dichiarante[, che è un clochard,] cercava una fontana.`,
    sex: `[Un individuo lo ha chiamato|Una ragazza l'ha chiamata] dal portone.
      [Il signore sembrava tranquillo ed educato|La signora sembrava tranquilla ed educata].
      [Un ragazzino|Una donna] ha cercato di [distrarlo|distrarla].
      Aspettavo [mio cugino|mia cugina].
      [Quello col cappotto è rimasto|Quella col cappotto è rimasta] fuori.
      [L'UOMO LO|LA DONNA LA] GUARDAVA FISSO.`,
    origin: `[Sono nato in Nigeria.]
      [È ebreo.]
      È passato un ragazzo[ dalla pelle scura] in monopattino.
      Ho chiamato [Lucia Ferrari|Khadija Bensaid].
      MIA SORELLA VIVE A [PADOVA|FERMO].`,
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

// Generates fictional forms around a story, from parts that vary as they do between offices.
import fc from 'fast-check';

const PARTS = {
  es: {
    titles: [
      'COMISARÍA FICTICIA\nAtestado nº: 12/26',
      'PUESTO DE VILLAFICTICIA\nDiligencias nº 2026-001',
      'PARTE DE SINIESTRO\nNº de póliza: 000-111',
    ],
    particulars: [
      'En Villaficticia, a las 10 horas 15 minutos del día 3 de marzo de 2026, comparece Fulano de Tal, con DNI 00000000T.',
      'Nombre: Fulana de Tal\nDomicilio: calle Inventada 1\nTeléfono: 600000000',
    ],
    warnings: [
      'Se le advierte de que simular un delito está penado (art. 457 C.P.).',
      'Queda informado de su obligación de decir la verdad.',
    ],
    openers: [
      'MANIFIESTA:\n',
      'Una vez advertido, MANIFIESTA.- ',
      'D E C L A R A\n',
      'EXPONE: ',
      'DESCRIPCIÓN DE LOS HECHOS\n',
      'PREGUNTADO por lo ocurrido, MANIFIESTA ',
    ],
    notices: [
      'Que se le informa de sus derechos como perjudicado.',
      'Sus datos personales serán tratados conforme a la normativa vigente. Puede ejercer sus derechos por escrito.',
      'PREGUNTADO si tiene algo más que añadir, MANIFIESTA: Que no.',
    ],
    closings: [
      'Y para que conste se extiende la presente.',
      'Leída la presente, la firma. CONSTE Y CERTIFICO.',
      'Fdo.: El Denunciante',
      'Documento firmado electrónicamente. CSV: 0000-AAAA',
    ],
  },
  it: {
    titles: ['QUESTURA DI BORGOFINTO\nVerbale n. 12/2026', 'MODULO DI DENUNCIA SINISTRO\nPolizza n. 000111'],
    particulars: [
      "L'anno 2026, addì 3 del mese di marzo, innanzi a noi è presente Tizio Caio, nato a Borgofinto.",
      'Nome: Tizia Caia\nIndirizzo: via Finta 2',
    ],
    warnings: [
      'La persona viene avvertita della responsabilità penale per false dichiarazioni.',
      'Si informa che la simulazione di reato è punita (art. 367 c.p.).',
    ],
    openers: [
      'DICHIARA:\n',
      'Il sottoscritto denuncia quanto segue: ',
      'E S P O N E\n',
      'DESCRIZIONE DEI FATTI\n',
      'Domanda: Che cosa è successo?\nRisposta: ',
    ],
    notices: [
      'La persona offesa ha facoltà di nominare un difensore.',
      'I dati personali saranno trattati ai sensi del Regolamento UE 2016/679.',
      'A.D.R.: Non ho altro da aggiungere.',
    ],
    closings: ['Letto, confermato e sottoscritto.', 'Firma del denunciante', 'Firmato digitalmente da TIZIO CAIO'],
  },
  en: {
    titles: ['MADEUPTON POLICE\nCase No: 26-0012', 'THEFT CLAIM FORM\nPolicy number: P-000111'],
    particulars: [
      'Jo Example, born on 1 May 1980 and residing at 1 Invented Road, appeared before me.',
      'Full name: Jo Example\nAddress: 1 Invented Road',
    ],
    warnings: [
      'It is an offence to knowingly make a false report.',
      'The witness was reminded of the duty to tell the truth.',
    ],
    openers: [
      'STATES:\n',
      'The complainant states as follows: ',
      'DESCRIPTION OF THE INCIDENT\n',
      'Please describe what happened.\n',
      'Q: What happened?\nA: ',
    ],
    notices: [
      'You have the right to be told how your case goes on.',
      'We hold your personal data under the Data Protection Act 2018.',
      'This statement is true to the best of my knowledge.',
    ],
    closings: ['End of statement.', 'Signed: Jo Example', 'Digitally signed by Jo Example'],
  },
};

/** A function that puts a story into a form. */
export function formsIn(language) {
  const { titles, particulars, warnings, openers, notices, closings } = PARTS[language];
  const parts = fc.tuple(
    fc.constantFrom(...titles),
    fc.subarray(particulars),
    fc.subarray(warnings),
    fc.constantFrom(...openers),
    fc.shuffledSubarray(notices),
    fc.subarray(closings),
    fc.constantFrom('\n', '\n\n', '\n-- '),
  );
  return parts.map(([title, person, warning, opener, after, closing, gap]) => ({
    before: [title, ...person, ...warning, opener].join(gap),
    after: ['', ...after, ...closing].join(gap),
  }));
}

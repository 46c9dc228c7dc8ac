// Model-written.
import type { FormPhrases } from '../form-phrases.js';
import { words } from '../words.js';

export const procedure: Pick<FormPhrases, 'officialWords' | 'semiOfficialWords'> = {
  officialWords: words(`
    (il|la|del|della|al|dal)_presente verbale verbalizzant[ei] atti autorita giudiziari[ao] procura(tore)? tribunale
    giudice pubblico_ministero competente procedimento processo indagini archiviazione querela (civil|penal|legal)[ei]
    legge normativa regolamento decreto codice vigente norma articol[oi] reat[oi] diritt[oi] facolta obblig[oh]i?
    responsabilita firma(to|ta|no|re)? sottoscri(tto|tta|tti|ve|vono|zione) (ri)?lett[oa] (ri)?lettura
    conferma(to|ta)? attesta(zione)? rinuncia difensore punizione perseguit[oi] colpevoli
    (informat|avvertit|avvisat|edott|ammonit|invitat)[oaie] informiamo
    si_(informa|avvisa|comunica|rilascia|trasmette|chiude|precisa|ricorda) rilasciat[oa] redatt[oa] trasmess[oa]
    trattamento trattati privacy consenso finalita veridicita frode modulo opuscolo
    quest[o'a]_?(ufficio|comando|documento|copia|atto) ai_(fini|sensi) usi_consentiti`),
  semiOfficialWords: words(`
    denunciante comparente dichiarante querelante interessat[oa] (l|dell|all)'_?assicurat[oa] persona_offesa vittim[ae] denuncia
    dichiar[a-z]+ copia dati informazioni document(o|azione) pratica termine ufficio compagnia polizza dovra(nno)? deve
    potra(nno)? puo sara(nno)? verra(nno)? viene caso richie[a-z]+ chied[eo] aggiungere altro eventual[ei] qualsiasi
    assistenza orario previst[oaie] falso impegna responsabili`),
};

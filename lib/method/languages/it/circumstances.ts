// Model-written.
import type { Circumstances } from '../person-words.js';

const NOT = 'non|ne|senza|mai|malapena|stento|appena';
const LANGUAGE =
  '§|lingu[ae]|dialetto|idioma|wolof|urdu|mandarino|swahili|farsi|hindi|punjabi|bangla|tagalog|tigrino|segni|gesti';
const SPEAK = 'parl*|capi*|compren*|conosc*|padronegg*|sa|so|sapendo|esprim*|comunic*|mastic*';
const SPEAKS = 'parl[ao]|capisc[eo]|comprend[eo]|esprim[eo]|comunic[ao]|mastic[ao]|dichiara';
const TROUBLE = 'problem[ai]|difficolta|disturb[oi]|deficit|limitazion[ei]|perdita|calo|barriera|ritardo';
const HARD = 'fatic[ao]|stent[ao]|incapace|impedisce|difficile';
const HAS = 'ha|ho|aveva|avevo|avere|avendo|possied[eo]|dispon*';
const CAN = 'sa|so|sapendo|sapere?|puo|posso|riesc[eo]|(e|sono|essere)_(in_grado|capace)|(ha|ho)_(mai_)?imparato';
const LIVES =
  'viv[eo]|vivev[oa]|vivere|vivendo|abit[ao]|risied[eo]|dorm[eo]|dormire|allogg*|ospit*|ricoverat[oa]|pernott*|ripar[ao]|rifugi[ao]';
const SHELTER =
  'strada|dormitori[o]?|rifugio|addiaccio|aperto|baracca|tenda|roulotte|macchina|auto|furgone|ponte|ponti|portici|panchin[ae]|stazione|accoglienza|riposo|rsa|ospizio|comunita|campo|occupat[oa]|abbandonat[oa]|cantiere|caritas|fortuna';
const NUMBER = '\\d\\d?\\d?|(vent|trent|quarant|cinquant|sessant|settant|ottant|novant|dici|cent)*|[a-z]+dici';
const BADLY = 'bene|male|poco|quasi|molto|granche|da_lontano|da_vicino|da_un_(occhio|orecchio)|dall._(occhio|orecchio)';
const MOVE = 'camminare|muover(si|mi|e)|deambulare|spostar[sm]i|regger[sm]i|alzar[sm]i|deambulazione';

export const circumstances: Circumstances = {
  lasting: {
    states: `(semi)?analfabet* illetterat* madrelingua (franco|anglo|arabo|italo)fon[oaie] incint[ae] gravida gestante in_dolce_attesa
      in_stato_interessante diabetic* epilettic* asmatic* ipertes* cardiopatic* autistic* schizofrenic* bipolare dislessic* sieropositiv*
      celiac* daltonic* miope obes[oaie] dializzat* tossicodipendent* alcoli(st|zzat)* ludopatic* balbuziente sordomut* sordociec*
      interdett[oa] vedov[oa] pensionat* in_pensione clandestin[oaie] apolid[ei] richiedent[ei]_(asilo|protezione) senza_documenti senzatetto
      senza_(tetto|casa|dimora) senza_fissa_dimora clochard barbon[eai] mendicant[ei] indigent[ei] nullatenente sfrattat[oa] disoccupat*
      trans non_binari[oa] (di|in)_eta_avanzata di_una_certa_eta (avanti|in_la)_con_(gli|l.)_(anni|eta) attempat[oa] {paziente}_oncologic[oa] =¶_{molto}_vecchi[oae]? vecchi[oae]?_=¶
      (di|sui)_{circa}_(\\d\\d|[a-z]+nt[ai']*)_anni_!di|fa ultra[a-z]+enne`,
    conditions: `interpret[ei] tradutt(ore|rice) traduzione mediat(ore|rice)_(cultural|linguistic)* (lingua|linguaggio)_dei_segni lis braille
      analfabetismo lingua_(madre|materna|nativa) barriera_linguistica gravidanza gestazione allattamento maternita parto cesareo terza_eta
      diabete epilessia asma ipertensione autismo asperger schizofrenia psicosi dislessia hiv aids epatite cancro tumore leucemia
      alzheimer parkinson demenza sclerosi fibromialgia artrosi artrite reumatism* osteoporosi lupus sla adhd ictus aritmia
      insufficienza_* cataratta glaucoma miopia polio* distrofia sindrome_di_* obesita malatti[ae] patologi[ae] disturbo_*
      (decadimento|deterioramento|ritardo)_(cognitivo|mentale) salute_mentale [a-z]{4,}(patia|plegia|algia|fobia) emicrania anemia allergi[ae] dialisi chemio* radioterapia insulina
      pacemaker metadone ossigeno trapianto tossicodipendenza alcolismo disabilita handicap invalidita legge_104
      (amministratore|insegnante)_di_sostegno cane_guida impianto_cocleare apparecchi*_acustic* protesi_acustic* balbuzie vecchiaia
      (sua|mia|tarda|veneranda)_eta eta_avanzata (permesso|carta|titolo)_di_(soggiorno|lavoro) asilo_politico (domanda|richiesta)_d*_asilo
      protezione_(internazionale|umanitaria|sussidiaria|speciale) status_di_* (decreto|ordine)_di_espulsione foglio_di_via sanatoria
      regolarizzazione cittadinanza nazionalita servizi_sociali assistente_sociale mensa_(dei_poveri|della_caritas) badante`,
    predicates: [
      `${NOT} ~ ${SPEAK} !che|*_che|quale|*_quale|se ~ <${LANGUAGE}>`,
      `${SPEAKS} ~ <${LANGUAGE}>`,
      `${NOT} ${CAN} ~ in <${LANGUAGE}>`,
      `${SPEAK} solo|soltanto|solamente|poco|male|appena ~ <${LANGUAGE}>`,
      `ignora|impar*|studi*|${HARD}|${TROUBLE}|livello|conoscenza|padronanza|comprensione|parole|frasi ~ <${LANGUAGE}>`,
      `suo|mio|sua|mia|cui {prima} <${LANGUAGE}> =e|non|era`,
      `<${LANGUAGE}> non e la sua|mia {prima} lingua`,
      `${NOT}|${HARD}|${TROUBLE} {${CAN}} {ne|a|di|nel|nella|bene|quasi}+ <leggere|scrivere|firmare|legge|leggo|scrive|scrivo|lettura|scrittura> !(il|la|lo|le|i|l')_(?!proprio|mio|suo)*`,
      `${NOT}|nessuno ~ insegnato|imparato a <leggere|scrivere>`,
      '<legge|leggo|scrive|scrivo> ~ fatica|stento|male|difficolta',
      `${NOT}|${HAS}|priv[oa] ~ <istruzione|scolarizza*|studiato|elementare|alfabetizza*>`,
      `${NOT} ~ andat[oa]|frequentato ~ <scuol[ae]>`,
      'lasciato|abbandonato {presto} la|gli <scuola|studi>',
      'firm* con ~ <croce|impronta|x>',
      `${HARD}|${TROUBLE} {a|ad|di|nell'|nel}+ <esprimer[sm]i|espressione|comunicare|comunicazione|comprensione|apprendimento|linguaggio>`,
      '<traduc*|tradott[oa]|tradurre>',
      '<aspett[ao]|aspettav[ao]|attesa> {di|del} un|una|due|il_(primo|secondo)|primo|secondo bambin[oa]|figli[oa]|bimb[oa]|gemelli',
      'al|nel primo|secondo|terzo|quarto|quinto|sesto|settimo|ottavo|nono <mese>',
      '<partori*>',
      'avro|avra un|una <bambin[oa]|bimb[oa]>',
      'ho|ha una certa <eta>',
      '<nat[oa]> con|senza',
      `${HAS}|compi* {gia|quasi|solo|appena|compiuto|superato|piu_di|gli|i}+ ${NUMBER} <anni> !fa|di_(garanzia|esperienza)`,
      'e|sono|essendo|essere {ormai|gia|molto|piuttosto|un|una|persona|donna|uomo|signor[ae]|ancora|troppo}+ <vecchi[oa]|giovane|anzian[oa]|minorenne|minore|*tenne|*cenne>',
      'sono|essendo {un|una} <donna|uomo> =\\.|,|e',
      "<nat[oa]|originari[oa]|nativ[oa]|proveniente|provien[ei]|provengo> {il|l'|nel|in|a|ad|di|d[ae]l*|da}+ @|\\d*",
      'non <sono|e> di qui',
      '<vengo|viene> da|dal* @ =\\.|,|e',
      `${NOT}|priv[oa]|sprovvist[oa] ~ <documenti> ~ regola|regolari|validi|italiani`,
      'priv[oa]|sprovvist[oa] di <documenti|permesso|reddito|mezzi|lavoro|alloggio|abitazione>',
      `${LIVES}|e|sono|trov[ao]|entrat[oa]|soggiorn*|presente ~ <irregolar*|illegal*|clandestinamente>`,
      'non|mai ~ in <regola>',
      'chiesto|richiesto|chied[eo]|ottenuto|attesa|attende ~ <asilo|protezione>',
      `${NOT} ~ <documenti> per restare|rimanere|stare|soggiornare`,
      'rimand*|rispedi* ~ <paese>',
      'posizione|situazione ~ <regolare|irregolare>',
      'non ha|ho {ne|i} <documenti> =\\.|,|e|ne',
      '<regolarizz*|emigrat[oa]|espuls[oa]>',
      'arrivat[oa]|venut[oa]|giunt[oa]|sbarcat[oa] ~ <barcone|gommone>',
      'arrivat[oa]|venut[oa]|giunt[oa]|viv[eo]|risied[eo]|sono|e|trov[ao] {da_poco} in|nel {questo} <italia|paese> =da|\\.|,|nel|e|*_(anni|mesi)',
      `<${LIVES}> ~ ${SHELTER} !@|\\d*`,
      `${NOT} {${HAS}} {piu|di|un|una|un'}+ <dimora|casa|tetto|domicilio|alloggio|abitazione|residenza|reddito|lavoro> {fiss[oa]|stabile}`,
      `${NOT} ${HAS} {una} fissa <dimora>`,
      `${NOT} ${HAS} {un_posto} dove <vivere|dormire|stare|abitare>`,
      `pass[ao] la|le <nott[ei]> ~ ${SHELTER}`,
      'finit[oa]|ritrovat[oa] in|per|sulla {mezzo_a_una|mezzo_alla} <strada>',
      'cacciat[oa]|sfrattat[oa] di|da <casa>',
      'perso|perduto {la|il} <casa|lavoro|alloggio>',
      'percepisc[eo]|prend[eo]|ricev[eo]|viv[eo]|titolare ~ <pensione|sussidio|reddito|indennita|elemosin[ae]|assegno|espedienti>',
      "chied[eo] l' <elemosina>",
      "<soffr[eo]|soffrire|soffrendo|affett[oa]> di|da|d[ae]l*|d'",
      '<diagnostic*>',
      '<cuore|reni|fegato|polmoni|testa|gambe|memoria> non {mi|gli|le} funzion*|regg*',
      'prend[eo]|assum[eo]|segu[eo]|in|sotto ~ <farmaci|medicine|psicofarmaci|terapia|cura|antidepressivi>',
      `${TROUBLE}|malat[oa]|operat[oa]|debole di|al*|ai|agli <salute|cuore|reni|fegato|polmoni|nervi|testa|gambe|ginocchia|anca|schiena|occhi|stomaco|pressione>`,
      `<${TROUBLE}> cardiac*|respirator*|mental[ei]|psichi*|psicologic*|cognitiv*|renal[ei]|neurologic*|intellettiv*`,
      'non {e|sono|piu|essendo}+ <autosufficiente|autonom[oa]>',
      'bisogno|necessit[ao] di <aiuto|assistenza|cure> per|continu*|quotidian*|costant*',
      'port[ao]|indoss[ao] il <velo|hijab|turbante|burqa>',
      "<profess[ao]|pratic[ao]> {la|il|l'} religione|fede|§",
    ],
  },
  bodily: {
    states: `sord[oaie] ciec(o|a|hi|he) non_(vedent|udent|deambulant)[ei] ipo(vedent|udent|acusic)* audioles* mut[oa] zopp[oaie] claudicante
      disabil[ei] diversamente_abil[ei] invalid[oaie] handicappat* paralizzat[oa] paralitic* (para|tetra|emi)plegic* amputat[oa] malat[oaie]
      (dur[oa]|debole)_d*_(orecchi*|udito|vista) allettat[oa] depress[oa]`,
    conditions: `sordita cecita ipoacusia zoppia paralisi amputazione afasia protesi deambulatore girello stampell[ae] bastone sedia_a_rotelle
      carrozzina carrozzella mobilita_(ridotta|limitata) (ridotta|scarsa|poca)_(mobilita|vista|memoria) depressione ansia_(cronica|generalizzata)
      dolor[ei]_cronic* vertigini`,
    predicates: [
      `non|ne {ci} <vede|vedo|sente|sento|ode> {ne_(ci_)?(vede|vedo|sente|sento)} {molto|tanto|piu} ${BADLY} !il|la|lo|l'|i|le|chi|cosa|se`,
      'non|ne {ci} <vede|vedo|sente|sento|parla|cammina|cammino|deambula> {piu|nulla|niente} =\\.|,|ne|e|senza|da',
      '{ci} <vede|vedo|sente|sento|cammin[ao]|muov[eo]|deambul[ao]|spost[ao]> {molto|piuttosto} male|poco|pochissimo|a_(fatica|stento|malapena)|con_(molta_|grande_)?(difficolta|fatica)',
      `${TROUBLE}|pers[oa]|perdendo {gravi|seri|parziale|quasi|del_tutto|tutta|di|d'|all*|al|dell*|la|l'}+ <vista|udito|parola|mobilita|memoria|equilibrio>`,
      `<${TROUBLE}> uditiv*|visiv*|motori*|fisic*|sensorial*`,
      `${HARD}|${TROUBLE}|${NOT} {${CAN}} {a|di|nel|nella}+ <${MOVE}>`,
      `${HARD}|${TROUBLE} {a|nel} <vedere|sentire|parlare> !il|la|lo|l'|chi|se`,
      'camminav*|spostav*|muovev* con|in|su* {il|un|una|le|la} <deambulatore|stampell[ae]|bastone|sedia|carrozzina> {a_rotelle} =\\.|,|e',
      'mezzo <corpo>',
      `non ${HAS} {una|un} buon* <vista|udito|memoria|salute>`,
      '<zoppic[ao]|balbett[ao]>',
      'mi|gli|le <manca|mancano> ~ gamb[ae]|braccio|mano|occhio|dit[oa]|piede',
      'legg* le|il <labbra|labiale>',
    ],
  },
  aftermath: [
    "seguito|causa|conseguenza|dopo|per|via|effetto|da {a|al*|di|del*|dal*} {il|lo|la|l'|i|le|quel*|tale} colp[oi]|aggressione|fatt[oi]|caduta|rapina|scippo|furto|spinta|spintone|pestaggio|lesioni|ferit[ae]|pugn[oi]|calci[o]?|cio|accaduto|episodio|botte|percosse|urto",
    'dal*|per {lo|la|il} spavento|paura|panico|shock',
    'da_quando|perche ~ colpit*|picchiat*|aggredit*|spint*|cadut*',
    'dovro|dovra portare|usare|camminare',
    'da allora|quel_giorno',
    "dall'|dalla|dallo|dal pestaggio|aggressione|caduta|rapina|scippo",
    "mi|gli|le|l'|lo|la ha|hanno causat*|provocat*|procurat*|lasciat*|res[oa]",
    'adesso|temporaneamente',
    "!l'|un'|quell'|che|all'|dell' ora",
  ],
  related: `denuncia querela dichiarazion* verbale domande paura aiut* accompagn* assist* sostegn* appoggi* cur[ae] bisogno necessit* dipend* comunic* capi[sr]* comprend* esprim* parl[ao] parlare
    legg* lett(o|ura) scri* firm* gesti segni lingua lentamente difficolta fatica salute medic* farmaci terapia controlli riposo rischio
    parto nascita infanzia sol[oa] viv[eo] abit[ao] risied* lavor* studi* pensione reddito rinnov* attesa pratica paese famili*
    figli[oae]? nipot[ei] social* caritas volontari* eta anni mesi spost*`,
  lead: `{appoggiat[oa]|appoggiando[sm]i|aiutat[oa]|aiutando[sm]i|servendo[sm]i|sedut[oa]|assistit[oa]|accompagnat[oa]|munit[oa]|affett[oa]|malat[oa]|costrett[oa]|priv[oa]|sprovvist[oa]|titolare|portat(ore|rice)} con|col|in|su|sul*|senza|per|tramite|mediante|usando|nonostante|malgrado|dat[oa]|vist[oa]|(con_l'_(aiuto|ausilio)|a_causa|per_via|per_mezzo|(in|alla)_presenza|in_(avanzato_)?stato|in_attesa|in_possesso|al_*_mese)_d*|(?<=(t[oa]|do[sm]i|iv[oa]|are|ore|ice)_)(d[aei]l*|d[ai]|al*|a) {il|lo|la|l'|i|le|un|una|un'} {mi[oae]|su[oae]} {grave|lieve|forte|regolare}`,
  tail: `{grave|lieve|cronic[oa]|avanzat[oa]|profond[oa]|totale|parziale|permanente|civile|fisica|psichica|intellettiva|mentale|visiva|uditiva|motoria|elettrica|bianco|irregolare|regolare|senile|multipla|scadut[oa]|§|di_(lingua_)?§|dalla_nascita|(fin_)?da_(bambin[oa]|piccol[oa])|(di|da)_*_(mesi|settimane|anni)|al_*_mese|(al|del)l?'?_\\d*_(%|per_cento)|di_tipo_*|di_(due_)?gemelli|da_un_(occhio|orecchio)}+`,
  degree:
    "{molto|quasi|mezz[oa]|piuttosto|totalmente|completamente|parzialmente|visibilmente|gravemente|ormai|un_po'}+",
};

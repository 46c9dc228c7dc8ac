// Model-written.
import type { ClauseWords } from '../person-words.js';

export const clauses: ClauseWords = {
  coordinators: `e ed ne o ma pero quindi percio pertanto dunque per_cui per_questo cosi cosicche sicche tanto_che motivo_per_cui
    ragion_per_cui motivo_per_il_quale nonche tuttavia`,
  subordinators: `perche poiche siccome in_quanto dato_che visto_che dal_momento_che giacche anche_se sebbene benche nonostante
    malgrado pur quando mentre se dove da_quando finche`,
  relatives: 'che il_quale la_quale i_quali le_quali il_che a_cui di_cui',
  beforeInfinitive: 'per senza dopo oltre_a oltre_ad',
  withoutComma: 'e ed ne o quando mentre perche se',
  opening: 'che',
  beforeVerb: "non mai gia solo anche si mi ti ci vi ne l[aeoi] l' gli c'",
  ownSubject: "c' ci vi mi l[aeoi] l' gli",
  supposing: 'dovrebbe(ro)? chiunque qualsiasi',
  indefinites: 'molt[ie] tutt[ie] ogni alcun[ie]',
  possessives: 'su[oae] suoi mi[oae] miei cui',
  copulas: `e sono siamo era ero erano essere essendo sia fu stat[oa] trov[oa] trovav[oa] trovandosi trovandomi risulta rimast[oa]
    diventat[oa] tratta nat[oa]`,
  reporting: `dichiar* riferi* precis* aggiun* specific* segnal* afferm* dic[eo] dire detto spieg* sottoline* rappresent* premett*
    premesso presente atto evidenzi* ricord[ao] domanda rispond* inoltre infine altresi peraltro comunque`,
  past: /[aei]v(o|a|ano|amo)$|[òì]$|[aei]rono$|(ss|ns|rs|lt)e(ro)?$|^(er[oa]|erano|fu|vid[ei]|prese|fece|diede)$/,
  lifeVerbs: `essere stare avere soffrire usare utilizzare necessitare possedere disporre vivere abitare risiedere nascere diagnosticare
    operare amputare riconoscere concedere negare chiedere richiedere ottenere rinnovare scadere rimanere diventare trovare
    compiere presentare tradurre assistere dichiarare firmare leggere scrivere imparare studiare riferire precisare
    aggiungere spiegare emigrare dipendere contrarre perdere ricevere subire venire affliggere raccogliere redigere rendere sporgere sfrattare`,
  storyVerbs: `vedere sentire udire guardare notare accorgere osservare distinguere capire reagire difendere resistere opporre seguire inseguire
    raggiungere correre gridare urlare chiamare avvisare denunciare avvicinare tornare rientrare uscire salire scendere attraversare fermare
    girare aspettare camminare passeggiare sedere alzare prendere lasciare consegnare aprire chiudere spaventare svenire piangere tremare
    cercare provare riuscire dire aiutare soccorrere accompagnare succedere accadere sparire allontanare comprare pagare approfittare`,
  imperfect: /[aei]v(o|a|ano|amo)$/,
  harm: `distorsion* contusion* ematom* lussazion* gesso colp[io]* picchi* aggre[ds]* spin[gts]* pugn[oi] calci[o]? schiaff* stratton* trascin* accoltell* minacci* rott[oa] frattur*
    ferit* lesion* cad(ut[oa]|ere|de) buttat* botte percoss* investit*`,
  crime: `autor[ei] autrice aggressor* ladr* rapin* malvivent* scipp* sconosciut* rub(a|o|are|at*|av*|arm*|arl*) derub* furto sottra[et]*
    strapp* sfil[ao]* afferr* fugg* fuga scapp* coltell* pistol* arm[ai] collutt*`,
  story: `potuto portato bors* portafogli* zain* valigi* cellular* telefon* smartphone iphone computer orologi* collan* catenin* gioiell* anell*
    soldi denaro euro contanti chiavi bancomat tasca auto macchina motorin* moto scooter bici* targa oggetti refurtiva
    barba baffi capelli cappell* cappucci* casco giacc* giubbott* felpa pantalon* magli* jeans tatuaggi* cicatrice
    corporatura statura altezza magr[oaie] robust* alt[oaie] bass[oaie] calv* biond* vestit* indoss* faccia viso volto
    testimon[ei] telecamer* assicura* polizza fattura scontrino valore riconoscer* descri* identificar* ricordare alleg* copia
    referto luogo zona
    lunedi martedi mercoledi giovedi venerdi sabato domenica ieri stanotte`,
  movement: 'avvicin* dirig* torn* rientr* usc[ie]* esce entra corr(e|ere|endo) url* grid* insegu* chiam*',
  negations: 'non ne mai',
};

import type { Language } from '../text/types.js';
import type { Categories } from './dictionary.js';

// Model-written stand-ins for LIWC, which cannot be shipped. No psychologist has validated them.
// An entry is a form or a lemma; accents are ignored, and `*` matches any ending.

const listed = (lists: Record<string, string>): Categories =>
  Object.fromEntries(Object.entries(lists).map(([category, entries]) => [category, entries.split(' ')]));

const ENGLISH = listed({
  self: 'i me my mine myself',
  we: 'we us our ours ourselves',
  others: 'she her hers they them their someone somebody',
  negation: "no not n't never nothing nobody none neither nor without",
  assent: 'yes yeah ok okay right correct agree indeed',
  certainty: 'always certain* sure* definite* absolute* exact* obvious* clearly completely totally',
  doubt: 'maybe perhaps possibl* probabl* seem guess suppose about around approximately might',
  memory: 'remember recall forget memory recollect*',
  thought: 'think know believe understand realize realise mean consider notice',
  cause: 'because since therefore so reason why cause',
  exception: 'but except however although though unless instead only',
  perception: 'see look watch hear listen feel touch smell',
  speech: 'say tell ask speak talk answer call explain',
  motion: 'go come arrive leave walk run drive enter return bring take',
  time: 'when then before after later today yesterday day night morning evening hour minute week month year',
  space: 'here there inside outside near behind front above below street room house',
  pleasant: 'good great happy love nice glad calm kind wonderful',
  unpleasant: 'bad afraid fear angry hate hurt sad worr* scare* terrible',
  people: 'friend family child parent spouse neighbo* colleague person',
  money: 'money pay cost price buy sell cash bank dollar euro',
  honesty: 'honest* truth true truly swear frankly really lie',
});

const SPANISH = listed({
  self: 'yo me mi mis mío conmigo',
  we: 'nosotros nos nuestro',
  others: 'ella ellos ellas su sus alguien',
  negation: 'no nunca jamás nada nadie ninguno ningún ni tampoco sin',
  assent: 'vale correcto claro efectivamente acuerdo',
  certainty: 'siempre seguramente cierto absolut* exact* evidente* totalmente completamente',
  doubt: 'quizá quizás posible* probable* parecer suponer aproximadamente casi acaso',
  memory: 'recordar acordar olvidar memoria recuerdo',
  thought: 'pensar saber creer entender comprender considerar conocer notar',
  cause: 'porque pues motivo razón causa debido',
  exception: 'pero sino salvo excepto aunque embargo solo solamente',
  perception: 'ver mirar observar oír escuchar sentir tocar oler',
  speech: 'decir contar preguntar hablar responder llamar explicar manifestar',
  motion: 'ir venir llegar salir andar caminar correr entrar volver traer llevar huir',
  time: 'cuando entonces antes después luego hoy ayer día noche mañana tarde hora minuto semana mes año',
  space: 'aquí allí dentro cerca detrás delante arriba abajo calle casa lugar',
  pleasant: 'bueno bien feliz querer amable contento tranquilo agradable',
  unpleasant: 'malo mal miedo temer odiar dolor triste nervioso asust* enfad*',
  people: 'amigo familia hijo padre madre vecino compañero persona',
  money: 'dinero pagar costar precio comprar vender efectivo banco euro',
  honesty: 'sincer* verdad jurar francamente realmente mentir mentira',
});

const ITALIAN = listed({
  self: 'io me mi mio mia miei mie',
  we: 'noi nostro nostra nostri nostre',
  others: 'lui lei loro suo sua suoi sue qualcuno',
  negation: 'no non mai niente nulla nessuno nessun neanche nemmeno neppure senza',
  assent: 'certo esatto giusto infatti ok accordo confermare',
  certainty: 'sempre sicur* certamente assolut* esattamente ovvi* proprio completamente',
  doubt: 'forse magari possibil* probabil* sembrare parere circa quasi praticamente',
  memory: 'ricordare ricordo dimenticare memoria scordare',
  thought: 'pensare sapere credere capire conoscere ritenere accorgere notare',
  cause: 'perché poiché quindi siccome motivo ragione causa dunque',
  exception: 'ma però tranne eccetto invece comunque solo soltanto',
  perception: 'vedere guardare osservare sentire ascoltare udire toccare',
  speech: 'dire raccontare chiedere parlare rispondere chiamare spiegare telefonare',
  motion: 'andare venire arrivare uscire camminare correre entrare tornare portare partire',
  time: 'quando allora prima dopo poi oggi ieri giorno notte mattina sera ora minuto settimana mese anno',
  space: 'qui qua dentro fuori vicino dietro davanti sopra sotto strada casa posto',
  pleasant: 'buono bene felice amare gentile contento tranquillo bello',
  unpleasant: 'cattivo male paura temere odiare dolore triste nervoso spavent* arrabbi*',
  people: 'amico famiglia figlio padre madre collega persona',
  money: 'soldi denaro pagare costare prezzo comprare vendere banca euro lira',
  honesty: 'sincer* onest* verità vero giurare francamente veramente mentire bugia',
});

export const DEFAULT_CATEGORIES: Record<Language, Categories> = { en: ENGLISH, es: SPANISH, it: ITALIAN };

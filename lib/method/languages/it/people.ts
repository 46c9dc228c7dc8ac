// Model-written.
import type { People } from '../person-words.js';
import { words } from '../words.js';

const ONE =
  "un|una|un'|il|la|lo|l'|al|alla|dal|dalla|del|della|altr[oaie]|due|tre|quattro|quel|quella|quest[oa]|dei|delle";

const bothGenders = (nouns: string): string =>
  words(nouns)
    .map((noun) => {
      const stem = noun.slice(0, -1);
      if (noun.endsWith('tore')) return `${noun}/${noun.slice(0, -3)}rice ${stem}i/${noun.slice(0, -3)}rici`;
      return `${noun}/${stem}a ${stem.replace(/i$/, '')}i${noun.endsWith('o') ? `/${stem.replace(/c$/, 'ch')}e` : ''}`;
    })
    .join(' ');

/** A preposition with each of its articles, which follow the next word's sound as well as its gender. */
const contracted = (stem: string): string => `${stem}l/${stem}lla/${stem}llo/${stem}ll' ${stem}i/${stem}lle/${stem}gli`;

export const people: People = {
  plain: `uomo uomini donn[ae] ragazz(in|ott)?[oaie] signor[eai] signorin[ae] person[ae] giovan[ei] giovanott[oi] individu[oi]
    tizi[oae]? bambin[oaie] bimb[oaie] maschio? femmin[ae] adult[oaie] adolescent[ei] anzian[oaie] vecchiett[oaie] cittadin[oaie]
    vittim[ae] denunciant[ei] dichiarant[ei] querelant[ei] esponente sottoscritt[oa] minorenn[ei] [a-z]{3,}(tenn|cenn)[ei]`,
  plainInContext: [
    `=${ONE} <soggett[oi]|tip[oiae]|minor[ei]|vecchi[oae]?|interessat[oa]> !di|del*|:`,
    `=${ONE} <soggett[oi]|tip[oiae]> =di_circa|di_\\d+|di_§|di_corporatura`,
    'persona|parte <offesa|lesa>',
  ],
  roles: `${bothGenders(`amico vicino figlio nonno zio cugino suocero cognato compagno sconosciuto ladro autore rapinatore
      cameriere cassiere commesso impiegato proprietario venditore passeggero inquilino biondo infermiere`).replace(
    'zi/zie',
    'zii/zie',
  )}
    padre/madre papà/mamma fratello/sorella fratelli/sorelle genero/nuora dottore/dottoressa poliziotto/poliziotta
    coniuge/marito/moglie partner/fidanzato/fidanzata stesso/stessa nipote collega testimone testimoni agente cliente passante complice
    conducente aggressore malvivente badante conoscente turista`,
  determiners: `il/la/lo/l' i/le/gli un/una/uno/un' ${words('a da de ne su').map(contracted).join(' ')} altro/altra altri/altre
    questo/questa/quest' questi/queste quel/quella/quello/quell' quei/quelle/quegli alcuni/alcune nessun/nessuna/nessuno
    stesso/stessa mio/mia miei/mie suo/sua suoi/sue nostro/nostra proprio/propria primo/prima secondo/seconda
    predetto/predetta suddetto/suddetta presunto/presunta entrambi/entrambe diversi/diverse`,
  alike: 'il_più/la_più lui/lei egli/ella costui/costei il_quale/la_quale i_quali/le_quali a/ad e/ed',
  pronouns: 'uno/una altro/altra entrambi/entrambe',
  clitics: "lo/la/l'/gli/le/li",
  alsoVerbs: 'chiese prese minaccia tira porta blocca tocca lascia mise fece diede rubo strappo',
  beforeName: 'a ad con da di per e che amic[oa] figli[oa] sorella fratello',
  beforePlace: 'a ad in da di per verso',
};

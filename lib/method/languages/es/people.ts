// Model-written.
import type { People } from '../person-words.js';
import { words } from '../words.js';

const ONE = 'un|una|el|la|al|del|otr[oa]s?|unos|unas|los|las|dos|tres|cuatro|vari[oa]s|es[ea]|est[ea]|aquel|aquella';

/** The groups for a noun in both numbers, from its masculine singular. */
const bothGenders = (nouns: string): string =>
  words(nouns)
    .map((noun) => {
      if (noun.endsWith('e')) return `${noun}/${noun.slice(0, -1)}a ${noun}s/${noun.slice(0, -1)}as`;
      if (noun.endsWith('o')) return `${noun}/${noun.slice(0, -1)}a ${noun}s/${noun.slice(0, -1)}as`;
      const stem = noun.replace(/ón$/, 'on');
      return `${noun}/${stem}a ${stem}es/${stem}as`;
    })
    .join(' ');

export const people: People = {
  plain: `hombres? mujer(es)? varon(es)? chic[oa]s? chaval(a|es|as)? muchach[oa]s? senor(a|es|as)? senorit[oa]s? caballeros?
    damas? joven(es|cit[oa]s?|zuel[oa]s?)? individu[oa]s? personas? nin[oa]s? chiquill[oa]s? feminas? adult[oa]s?
    adolescentes? ancian[oa]s? viejecit[oa]s? viejit[oa]s? abuelit[oa]s? ciudadan[oa]s? pib[ea]s? chav[oa]s? victimas?
    denunciantes? dicentes? declarantes? comparecientes? manifestante perjudicad[oa]s? (veinte|treinta|cuarenta)n?er[oa]s?
    (cuarent|cincuent|sesent|setent)on(a|es|as)? (sex|septu|non)agenari[oa]s? octogenari[oa]s?`,
  plainInContext: [
    `=${ONE} <sujet[oa]s?|tip[oa]s?|cri[oa]s?|moz[oa]s?|menor|menores|viej[oa]s?|interesad[oa]|afectad[oa]> !de|del|:`,
    '=un|una|otr[oa]|unos|unas|dos|tres <ti[oa]s?|abuel[oa]s?> !suy*|mi[oa]s?|de',
    `=${ONE} <sujet[oa]s?|tip[oa]s?|menor|menores> =de_unos|de_\\d+|de_§|de_complexion|de_estatura`,
  ],
  roles: `${bothGenders(`amigo vecino hijo hermano nieto sobrino primo tío abuelo suegro cuñado compañero conocido desconocido
      autor agresor ladrón atracador sospechoso detenido denunciado conductor camarero empleado dueño propietario
      encargado cajero vendedor comprador repartidor trabajador pasajero viajero inquilino casero portero cuidador enfermero
      doctor abogado profesor director farmacéutico rubio pelirrojo encapuchado usuario cliente jefe dependiente`)}
    padre/madre papá/mamá yerno/nuera cónyuge/marido/esposo/esposa cónyuge/mi_mujer/su_mujer pareja/novio/novia
    mismo/misma testigo testigos agente agentes acompañante asaltante asaltantes motorista ciclista taxista vigilante turista cómplice`,
  determiners: `el/la los/las un/una unos/unas al/a_la del/de_la otro/otra otros/otras este/esta estos/estas ese/esa esos/esas
    aquel/aquella aquellos/aquellas algún/alguna algunos/algunas ningún/ninguna varios/varias ambos/ambas dicho/dicha
    dichos/dichas mismo/misma mismos/mismas nuestro/nuestra cuyo/cuya citado/citada mencionado/mencionada referido/referida
    presunto/presunta presuntos/presuntas supuesto/supuesta primer/primera segundo/segunda tercer/tercera propio/propia
    todos/todas muchos/muchas buen/buena`,
  alike: 'el_más/la_más los_más/las_más ellos/ellas dni/nie/tie el_cual/la_cual los_cuales/las_cuales',
  pronouns: 'primero/primera uno/una otro/otra otros/otras ambos/ambas ninguno/ninguna ese/esa aquel/aquella',
  clitics: 'le/la/lo les/las/los',
  alsoVerbs:
    'amenaza tira toma pega llama lleva saca empuja agarra sujeta arrastra ayuda mira corta ataca tapa suelta abraza toca deja para entrega vino puso',
  beforeName: 'a con de para por y que amig[oa] hij[oa] herman[oa] vecin[oa] madre padre',
  beforePlace: 'en de desde hacia hasta a para por',
};

// Model-written.
import type { ClauseWords } from '../person-words.js';

export const clauses: ClauseWords = {
  coordinators: `y e ni o pero sino por_lo_que por_lo_cual por_ello por_eso por_tanto por_lo_tanto asi_que de_modo_que de_manera_que
    de_forma_que de_ahi_que con_lo_que con_lo_cual motivo_por_el_que motivo_por_el_cual razon_por_la_que razon_por_la_cual
    asi_como sin_embargo no_obstante`,
  subordinators: `porque pues ya_que puesto_que dado_que debido_a_que toda_vez_que comoquiera_que como aunque si_bien a_pesar_de_que
    pese_a_que cuando mientras si donde desde_que hasta_que para_que sin_que salvo_que`,
  relatives: 'que quien quienes el_cual la_cual los_cuales las_cuales lo_que lo_cual cuyo cuya a_quien a_la_que al_que',
  beforeInfinitive: 'al por pese_a a_pesar_de debido_a ademas_de tras sin',
  withoutComma: 'y e ni o cuando mientras porque si',
  opening: 'que',
  beforeVerb: 'no ni nunca tampoco apenas ya solo tambien casi se me te nos l[aeo]s?',
  ownSubject: 'hay hubo habia me nos l[aeo]s?',
  supposing: 'deberian? cualquier quienes',
  indefinites: 'much[oa]s tod[oa]s cada algun[oa]s',
  possessives: 'su sus mi mis cuy[oa]s?',
  copulas: `es soy son somos era eran ser siendo sido sea fue fui esta estoy estan estaba estaban estar estando estado encuentr[ao] encontraba
    encontrarse encontrandose halla hallaba hallarse hallandose trata tratarse qued* sigue considera declara identifica nacio`,
  reporting: `manif* declar* refier* refiri* indic* anad* agreg* const[ae]* senal* dic(e|iendo) digo dij[eo] decir explic* aclar* inform[aoe]
    afirm* expon* expres* coment* aleg* precis* signific* destac* resen* mencion* advi?ert* pregunt* respond* contest* hace_saber
    hacer_saber asimismo ademas igualmente finalmente ultimo otra_parte otro_lado`,
  past: /(?<!est)[óé]$|í$|[ae]ron$|[aá]ba(n|mos)?$|ía(n|mos)?$|^(fu[ei]|hubo|[dv]io?|iban?|eran?|vin[eo])$|(pud|dij|hiz|hic|tuv|pus|sup|quis|traj|duj)[eo]$/,
  lifeVerbs: `ser estar tener haber padecer sufrir usar utilizar necesitar precisar requerir carecer disponer poseer vivir residir nacer
    diagnosticar operar amputar trasplantar detectar conceder denegar solicitar tramitar renovar caducar jubilar enviudar
    quedar encontrar hallar tratar cumplir contar presentar traducir interpretar asistir comparecer declarar firmar leer
    escribir aprender estudiar manifestar referir indicar anadir explicar emigrar depender contraer perder superar recibir tomar practicar realizar prestar desahuciar expulsar`,
  storyVerbs: `ver oir escuchar mirar notar sentir observar percatar fijar enterar apreciar distinguir entender comprender reaccionar
    defender resistir oponer seguir perseguir alcanzar correr huir gritar llamar avisar denunciar acudir personar acercar volver regresar
    salir subir bajar cruzar parar detener girar esperar caminar andar pasear sentar levantar coger sacar llevar soltar entregar abrir
    cerrar asustar desmayar marear llorar temblar intentar conseguir lograr decir ayudar auxiliar socorrer atender acompañar trasladar
    ocurrir suceder pasar aparecer desaparecer marchar buscar comprar pagar aprovechar tardar`,
  imperfect: /aban?$|ían?$|^iban?$/,
  harm: `esguinces? contusion* hematoma* luxacion* escayola* urgencias golp* pego pegaron pega agredi* agresion empuj* punetazo* patada* bofetada* cabezazo* codazo* tir[oa] tiraron tiron* arrastr[oa]r?o?n?
    derrib* apunal* pinch(o|aron|aba) amenaz* atac* ataque romp* fractur* hiri* herid* lesion* zarande* caer cayo caida atropell*`,
  crime: `autor(a|es|as)? agresor* ladron* atrac* asalt* sospechos* desconocid[oa]s? rob(o|os|ar*|ad*|an?|ando*) hurt* sustra* quit[aoe]*
    arrebat* arranc* forceje* agarr* abord* intimid* huy* huir huida fuga escap* navaja* cuchillo* pistola* armas?`,
  story: `pud[eo] pudieron bols[oa]s? cartera* monedero* mochila* maleta* movil(es)? telefono* iphone portatil reloj* cadena* joyas? anillo* pulsera* dinero
    euros? efectivo billetes? llaves? tarjetas bolsillo* coche* vehiculo* moto motos bici* matricula* efectos objetos?
    pertenencias barba bigote pelo gorra* capucha* casco* chaqueta* cazadora* sudadera* pantalon* camis* abrigo* ropa tatuaje*
    cicatriz complexion estatura altura delgad* corpulent* alt[oa]s? bajit* gord* calv* rubi* vest[ie]* cara rostro
    testigos? camaras? grabacion* seguro asegura* poliza* factura* garantia valor* reclam* report* reconoc(e|er*) describ*
    descripcion identificar* fotografias? recuerd[ao] recordar aport* adjunt* datos copia parte lugar zona
    lunes martes miercoles jueves viernes sabado domingo ayer anoche madrugada`,
  movement:
    'acerc* aproxim* dirig[ei]* vuelve volv* regres* sale salir saliendo entra entrar corr(e|en|er|iendo) grit* persig* llama avis*',
  negations: 'no ni nunca apenas',
};

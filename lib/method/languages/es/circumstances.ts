// Model-written.
import type { Circumstances } from '../person-words.js';

const NOT = 'no|ni|apenas|nunca|tampoco|sin|casi_no';
const LANGUAGE = `§|idiomas?|lenguas?|dialecto|castellano|wolof|urdu|mandarin|euskera|darija|dariya|tagalo|suajili|farsi|hindi|panyabi|bambara|amazigh|rifeno|guarani|signos|senas`;
const SPEAK = 'habl*|entiend*|entend*|comprend*|domin*|conoc*|conozco|sab*|se|manej*|expres*|comunic*|defiend*';
const SPEAKS =
  'habla|hablo(?!_(con|en))|entiende|entiendo|comprende|chapurre*|expresa|expreso|comunica|comunico|defiende|maneja|declara';
const TROUBLE =
  'problemas?|dificultad(es)?|limitacion(es)?|trastornos?|deficit|deficiencias?|perdidas?|falta|barreras?|secuelas|alteracion(es)?';
const HARD = 'cuesta|costaba|impide|dificulta|dificil|incapaz|imposible';
const HAS =
  'tiene|tengo|tenia|tener|teniendo|posee|poseo|dispone|dispongo|disponer|cuenta|carece|carezco|carecer|careciendo';
const LIVES =
  'viv[eo]|vivia|vivir|viviendo|resid[eo]|residir|residiendo|duerm[eo]|dormir|pernoct*|aloj*|acogid[oa]|ingresad[oa]|intern[oa]|malvive|refugi[ao]|cobij[ao]';
const SHELTER = `albergues?|refugio|intemperie|raso|chabola|asentamiento|cajeros?|coche|furgoneta|caravana|tienda_de_campana|portales|soportales|nave|residencia|geriatrico|asilo|acogida|tutelad[oa]|okupad[oa]|ocupad[oa]|via_publica|cartones|abandonad[oa]|obra|un_banco`;
const NUMBER =
  '\\d\\d?\\d?|(dieci|veinti|cator|quin|cien)*|(trein|cuaren|cincuen|sesen|seten|ochen|noven)ta(_y_*)?|veinte|doce|trece';
const SENSES = 'vista|vision|oidos?|audicion|habla|movilidad|memoria|equilibrio';
const BADLY =
  'bien|mal|poco|apenas|fatal|regular|correctamente|con_dificultad|con_claridad|de_lejos|de_cerca|(de|por|con)_(un|el)_(ojo|oido)|del_(ojo|oido)|casi|practicamente';
const MOVE = 'andar|caminar|moverse|moverme|desplazarse|desplazarme|valerse|levantarse|sostenerse|mantenerse';

export const circumstances: Circumstances = {
  lasting: {
    states: `analfabet* iletrad* hispanohablantes? [a-z]+parlantes? (franco|anglo|arabo)fon[oa]s? embarazada* encinta gestante prenada lactante
      diabetic* epileptic* asmatic* hipertens* autistas? esquizofrenic* bipolar dislexic* seropositiv* celiac* hemofilic* daltonic*
      miope obes[oa]s? senil neurodivergente toxicoman* drogodependientes? drogadict* alcoholic[oa] ludopata tartamud* sordomud*
      sordocieg* tutelad[oa] incapacitad[oa]_(judicial|legal)mente viud[oa] jubilad* prejubilad* pensionistas? indocumentad* apatridas?
      asilad[oa]s? sin_papeles sin_hogar sin_techo sintecho indigentes? mendig[oa]s? vagabund* desahuciad[oa] desemplead* trans
      no_binari[oae] de_avanzada_edad de_edad_avanzada de_edad de_cierta_edad de_la_tercera_edad entrad[oa]_en_anos
      (mayor|menor)(es)?_de_edad de_corta_edad recien_llegad[oa] no_nativ[oa] =¶_{muy}_(mayor|mayores|viej[oa]s?)
      a_(sus|mis)_*_anos =,_{ya}_{muy}_mayor_=, {paciente}_oncologic[oa] de_{unos}_(\\d\\d|[a-z]+nta|veinti*|veinte)_anos_!de extracomunitari* en_estado_de_buena_esperanza`,
    conditions: `interpretes? traductor(a|es)? traduccion mediador(a)?_(inter)?cultural (lengua|lenguaje)_de_(signos|senas) braille analfabetismo
      (lengua|idioma)_(matern[oa]|nativ[oa]|natal) barrera_(idiomatica|linguistica) lectoescritura (mes|meses|semanas?|trimestre)_{\\d+}_de_(embarazo|gestacion) estado_de_gestacion baja_(por|de)_maternidad baja_maternal desahucio jubilacion parto cesarea matrona tercera_edad embarazo gestacion lactancia
      diabetes epilepsia asma hipertension autismo asperger esquizofrenia psicosis dislexia vih sida hepatitis cancer tumor leucemia
      alzheimer parkinson demencia esclerosis fibromialgia artrosis artritis reuma* osteoporosis lupus epoc ela tdah ictus
      cardiopatia arritmia insuficiencia_* cataratas glaucoma miopia polio* distrofia* paralisis_cerebral sindrome_de_* obesidad
      enfermedad(es)? dolencias? patologias? trastornos?_* deterioro_cognitivo retraso_(mental|madurativo) salud_mental
      [a-z]{4,}(patia|plejia|itis|osis|algia|fobia) migranas? anemia alergias? dialisis quimio* radioterapia insulina marcapasos metadona oxigeno trasplante adiccion alcoholismo
      discapacidad* minusvalia* diversidad_funcional invalidez (grado|ley|situacion)_de_dependencia incapacidad_(permanente|total|absoluta)
      curatela perro_(guia|lazarillo) implante_coclear audifonos? sonotone tartamudez vejez (avanzada|su|mi)_edad edad_avanzada
      (permiso|autorizacion)_para_(residir|trabajar|vivir|estar) (permiso|tarjeta|autorizacion|certificado)_de_(residencia|trabajo|estancia|extranjer*|residente) residencia_(legal|permanente|temporal)
      situacion_(administrativa|irregular|migratoria|documental) estancia_irregular asilo proteccion_(internacional|subsidiaria|temporal)
      visado (estatuto|condicion)_de_§ arraigo extranjeria tarjeta_roja (orden|expediente)_de_expulsion regularizacion nacionalidad situacion_de_calle
      sinhogarismo exclusion_social servicios_sociales comedor(es)?_social* ingreso_minimo renta_minima banco_de_alimentos`,
    predicates: [
      `${NOT} ~ ${SPEAK} !que|*_que|si ~ <${LANGUAGE}>`,
      `${SPEAKS} ~ <${LANGUAGE}>`,
      `${NOT}|${HARD}|${TROUBLE} puede|puedo|sabe|se|logra|consigue|es_capaz|para ~ en {el|nuestr[oa]} <${LANGUAGE}>`,
      `solo|unicamente|solamente ~ ${SPEAK} ~ <${LANGUAGE}>`,
      `desconoc*|ignora|aprend*|estudia*|${HARD}|${TROUBLE}|nivel|dominio|conocimientos?|nociones|comprension|manejo|palabras|frases ~ <${LANGUAGE}>`,
      `su|mi|cuy[oa] {propi[oa]|primer[a]?|unic[oa]} <${LANGUAGE}> =es|no|era|resulta|materna`,
      `<${LANGUAGE}> no es su|mi ~ lengua|idioma`,
      `${NOT}|${HARD}|${TROUBLE} {sab*|se|pued*|poder|aprendi*|es_capaz|ha_aprendido} {ni|a|de|para|al|bien|casi|apenas}+ <leer|escribir|firmar|lee|leo|escribe|escribo|lectura|escritura> !el|la|los|las|su`,
      `${NOT} conoce|conozco|sabe|distingue las <letras>`,
      `${NOT} {se|me} <entera|entero|expresa|expreso|explica> bien|mucho`,
      `${NOT}|nadie ~ ensen*|aprendi* a <leer|escribir>`,
      `${NOT} sabe|se ~ su|mi <nombre|firma>`,
      '<lee|leo|escribe|escribo> ~ dificultad|mal|despacio|poco',
      `${NOT}|${HAS}|dejo|abandono ~ <estudios|escolariz*|escolaridad|alfabetiz*|formacion|instruccion>`,
      `${NOT} {ha|he|pudo} fue|fui|ido|ir|asisti*|piso ~ <escuela|colegio>`,
      'dejo|deje|abandono|abandone el|la|los <escuela|colegio|estudios>',
      'firma* con ~ <huella|aspa|cruz|dedo>',
      `${HARD}|${TROUBLE} {mucho|para|de|al|en|a_la_hora_de}+ <expresarse|expresarme|expresion|comunicarse|comunicarme|comunicacion|comprension|aprendizaje|entender>`,
      'que {se} le|me|lo <lean?|escriban?|repitan?>',
      '<traduc*|tradujo>',
      'esta|estoy|estaba|estar|estando|encuentr[ao]|encontraba|encontrarse en {avanzado} <estado> !de_(shock|nervi*|ansiedad|embriaguez|panico)|ebri*',
      '<espera|espero|esperando> {a} un|una|su|mi|gemelos|mellizos {primer*|segund*|tercer*} =hij[oa]|bebe|nin[oa]|para|\\. !a|en',
      '<espera|espero|esperando|esperaba> un|una bebe|hij[oa]',
      'va|voy a ser <madre|mama>',
      '<tendra|tendre|tener|tenido> un|una|su|mi {primer} bebe',
      'tiene|tengo una|cierta|mucha|poca <edad>',
      '<nacio|naci> con|sin',
      'dar|dara|dado|dio|di a <luz>',
      'sale|salgo|salir|sali[od]* de <cuentas>',
      'esta|estoy de * <meses|semanas>',
      `${HAS}|cumpl*|supera|ronda|pasa {ya|casi|solo|con|de|los|mas_de|unos}+ ${NUMBER} <anos> !de_(garantia|antiguedad|uso)`,
      'es|soy|ser|siendo|esta|estoy {ya|muy|bastante|una|un|persona|mujer|hombre|senora?|demasiado|todavia|aun}+ <mayor|menor|joven|viej[oa]|ancian[oa]|adolescente|*genari[oa]|nin[oa]> !que|de_lo',
      `<cumplido|cumple|cumplo|cumplio|cumpli> {ya} los ${NUMBER}`,
      'se|me {ha|he} <jubil*|prejubil*>',
      'es|soy|ser|siendo {un|una} <mujer|hombre|varon> =\\.|,|y',
      '<nacio|naci|nacid[oa]|natural|originari[oa]|oriund[oa]|procede|procedente|proviene> {el_dia|el|en_el_ano|en|de|del}+ @|§|\\d*',
      'no <es|soy> de aqui',
      '<es|soy> de @ =\\.|,|y',
      `${NOT}|${HAS}|arregl*|tramit*|esper* {${HAS}} {de|los|sus|aun|todavia|trabajo_ni}+ <papeles> !del?`,
      `${NOT}|${HAS} ~ <documentacion|documentos|papeles|residencia|permiso> ~ regla|vigor|espanol*|legal|caducad*|tramite`,
      `${NOT}|carec* {${HAS}} {de|el|la} <nie|tie|residencia|papeles> =\\.|,|y|ni|por`,
      'carece|carezco|carecer|careciendo de <documentacion|permiso|residencia|ingresos|recursos|medios|trabajo|empleo>',
      `${LIVES}|esta|estoy|encuentr[ao]|entr[oe]|permanece ~ {forma|manera} <irregular*|ilegal*|legalmente|clandestin*>`,
      '<lleg[oa]|llegue|vin[eo]> {de|desde|a} @ hace * anos?|mes|meses',
      'duerm[eo]|viv[eo] donde <puede|puedo>',
      `${NOT}|arregl*|consig*|consegui* ~ <papeles> !del?`,
      'devuelvan|manden|expulsen|echen ~ <pais>',
      'su|mi situacion ~ <regular|legal|irregular|ilegal>',
      '<regulariz*|empadron*|nacionaliz*|deportad[oa]|emigr[oe]|inmigr[oe]>',
      'lleg*|vin[eo]|entr[oe] ~ <patera|cayuco>',
      'llev[ao]|lleg[oa]|llegue|vin[eo]|viv[eo]|resid[eo] ~ <pais|espana> {desde} {hace}',
      `<${LIVES}> {por_las?_noches?|de_noche|actualmente} ~ ${SHELTER}`,
      `<${LIVES}> ~ la_calle|las_calles|parques?|puentes? !@|\\d*|de_@|del_@|donde`,
      `pasa|paso {la|las} <noches?> ~ ${SHELTER}|calle|parque`,
      'esta|estoy|encuentr[ao] en la <calle> =desde|\\.|tras',
      'quedo|quede|quedado|acabo|echaron|dejaron en|a la <calle> =\\.|,|y|tras|hace|desde|sin|cuando|el_(ano|invierno|verano|mes)',
      'lleva|llevo ~ en la <calle> =\\.|,|y|sin',
      `${NOT} ${HAS} ~ para <dormir|vivir>`,
      'echaron|echado de|del {su|mi} <piso|casa|habitacion>',
      'perdio|perdi|perdido|quedo_sin|quede_sin {el|la|su|mi} <piso|casa|vivienda|trabajo|empleo>',
      `${NOT}|carec*|carezco {${HAS}} {de|un|una}+ <domicilio|hogar|techo|vivienda|casa|alojamiento|residencia|ingresos|recursos|empleo> {fij[oa]|estable|conocido|propi[oa]}`,
      `${NOT} ${HAS} {un_sitio|un_lugar|sitio} donde <vivir|dormir|alojarse|quedarse>`,
      'cobr[ao]|percib[eo]|recib[eo]|viv[eo]|beneficiari[oa] ~ <pension|subsidio|prestacion|paro|caridad|limosnas?|mendicidad|ayudas>',
      'pide|pido|ejerce {la} <limosna|mendicidad>',
      'esta|estoy|encuentr[ao] en {el} <paro|desempleo>',
      `${NOT} {le|me} funcion*|respond* {bien} el|la|los|las|un <corazon|rinon(es)?|higado|pulmon(es)?|cabeza|piernas|memoria>`,
      'con|a|por los|sus|mis <anos> =que_(tiene|tengo)',
      '<padec*|padezco|aquejad[oa]|diagnostic*>',
      'toma|tomo|necesita|precisa|sigue|recibe|esta|estoy|bajo ~ <medicacion|medicamentos|pastillas|tratamiento|terapia|antidepresivos>',
      `${TROUBLE}|enferm[oa]|delicad[oa]|sufre|operad[oa]|mal de|del|en {el|la|los|las} <salud|corazon|rinon(es)?|higado|pulmon(es)?|huesos|tiroides|nervios|cabeza|piernas|rodillas|caderas?|espalda|columna|ojos|estomago|tension|circulacion>`,
      `<${TROUBLE}> cardiac*|respiratori*|mental(es)?|psiquiatric*|psicologic*|cognitiv*|renal(es)?|neurologic*|intelectual(es)?`,
      'es|soy|persona {una|persona|totalmente|gran}+ <dependiente|vulnerable> !de|en',
      'necesita|precisa|requiere|tiene|depende ~ <cuidador(a|es)?|tutora?|cuidados>',
      'necesita|precisa|requiere {de} <ayuda|asistencia|apoyo> para|permanente|diaria|constante',
      'lleva|usa|viste|utiliza {el} <velo|hiyab|hijab|kipa|turbante|burka>',
      '<profesa|practica> {la|el} religion|fe|§',
    ],
  },
  bodily: {
    states: `sord[oa]s? cieg[oa]s? invidentes? mud[oa]s? tuert[oa]s? coj[oa]s? manc[oa]s? discapacitad* minusvalid* invalid[oa]s? paralitic*
      (para|tetra|hemi)plejic* impedid[oa] amputad[oa] hipoacusic* enferm[oa]s? dur[oa]_de_oido cort[oa]_de_vista encamad[oa] depresiv[oa]`,
    conditions: `sordera ceguera hipoacusia cojera paralisis amputacion afasia protesis andador(es)? tacataca muletas? baston(es)? silla_de_ruedas
      silla_(electrica|motorizada) pierna_ortopedica movilidad_(reducida|limitada) (baja|poca|mala|escasa)_(vision|vista|audicion|movilidad|memoria)
      mal_oido depresion ansiedad_(cronica|generalizada) dolor(es)?_cronicos? vertigos`,
    predicates: [
      `no|ni|apenas|tampoco {puede|puedo} <ve|veo|oye|oigo|escucha|ver|oir> {ni_(ve|veo|oye|oigo|ver|oir)} {muy|demasiado|nada} ${BADLY} !a|al|el|la|lo|los|las|si|quien|que`,
      'no|ni|apenas|tampoco <ve|veo|oye|oigo|habla|anda|camina> {nada} =\\.|,|ni|y|sin|desde|por_lo',
      `<ve|veo|oye|oigo|anda|ando|camina|camino|mueve|desplaza|habla> {muy|bastante} mal|poco|fatal|despacio|borroso|con_(mucha_|gran_)?dificultad*`,
      `${TROUBLE}|perdid*|perdio|perdi|perdiendo|falla|mal|reducid[oa]|limitad[oa] {graves?|severa|serios|parcial|total|casi|toda|mucha|gran|parte|de|del|en|la|el}+ <${SENSES}>`,
      `<${TROUBLE}> {graves?|severas?} auditiv*|visual(es)?|motor*|motric*|fisic*|sensorial(es)?`,
      `${HARD}|${TROUBLE}|${NOT} {puede|puedo|mucho|para|al|de}+ <${MOVE}>`,
      `${HARD}|${TROUBLE} {mucho|para|al|de}+ <ver|oir|hablar> !a|al|el|la|lo|si`,
      'caminaba|andaba|desplazaba|movia|iba con|en {ayuda_de} {un|una|su} <andador|muletas?|baston|silla> {de_ruedas} =\\.|,|y',
      '<sufre|sufro>',
      `${NOT} ${HAS} buen|buena <${SENSES}|salud>`,
      'medio <cuerpo>',
      `${NOT} {${HAS}} <fuerzas?|sensibilidad|movilidad> en`,
      '<cojea|cojeo|tartamudea|renquea>',
      '<falta|faltan|amputaron|perdio|perdi> {un|una|el|la|los|las|dos|ambas|varios} piernas?|brazos?|manos?|ojo|dedos|pie !de',
      'lee|leer|leo los <labios>',
      'usa|uso|necesita|necesito|utiliza|precisa <gafas|lentillas|lentes> !de_sol',
    ],
  },
  aftermath: [
    'consecuencia|consecuencias|resultas|raiz|causa|resultado|culpa|debido|tras|desde|despues|por {de|del|a|al} {el|la|los|las|est[aeo]s?|dich[oa]s?} golpes?|agresion|hechos?|caida|robo|atraco|ataque|asalto|empujon|tiron|paliza|lesion(es)?|heridas?|punetazos?|patadas?|ello|ocurrido|sucedido|incidente|forcejeo|impacto',
    'con el|la tobillo|rodilla|pie|pierna|brazo hinchad*|roto|rota|torcid*|asi',
    'del|de|por {el|la|los} susto|miedo|impresion|nervios|panico',
    'desde_que|porque ~ golpe*|peg*|agredi*|empuj*|tir[oa]*|atac*|cayo',
    'tras|al|despues_de caer*|ser_(golpead|agredid|empujad)*',
    'dio|dieron|da con',
    'tendra|tendre|debera|debere {que} llevar|usar|ir|andar',
    'desde aquello|entonces|ese_dia|aquel_dia',
    'le|me|la|lo {ha|han} caus*|provoc*|produj*|producido|ocasion*|dej(o|aron|ado)',
    'ahora|temporalmente',
  ],
  related: `culto misa reza* denuncia declaracion comparecencia diligencia preguntas miedo ayud* acompan* asist* apoy* cuid* atiend* necesit* precis[ao] requier* depend* comunic* entend* entiend* comprend* expres* habl[ao]r?
    lee leer leo leid* lectura escri* firm* gestos signos idioma lengua despacio dificultad* cuesta salud medic* tratamiento revision*
    pastillas reposo riesgo parto nacimiento nin[oe]z infancia sol[oa] viv[eo] resid* trabaj* estudi* pension ingresos
    tramit* solicit* renov* cita resolucion pais familia* hij[oa]s? niet[oa]s? social* caritas ong cruz_roja edad anos meses desplaz*`,
  lead: `{apoyad[oa]|apoyandose|ayudad[oa]|ayudandose|valiendose|sirviendose|sentad[oa]|asistid[oa]|acompanad[oa]|provist[oa]|aquejad[oa]|afectad[oa]|enferm[oa]|usuari[oa]|solicitante|portadora?|paciente} con|en|sin|por|mediante|usando|utilizando|dad[oa]|(con_ayuda|con_la_ayuda|a_causa|a_pesar|por_culpa|por_medio|a_traves|en_presencia|por_razon|por_motivos?|en_situacion|en_(avanzado_)?estado|en_tramites?)_del?|(debido|pese|gracias)_al?|(?<=(d[oa]|dose|ante|ente|ari[oa]|erm[oa]|dora?)_)del? {el|la|los|las|un|una|su|sus|mi|mis} {grave|leve|sever[oa]|avanzad[oa]|fuerte}`,
  tail: `{grave|leve|sever[oa]|cronic[oa]|avanzad[oa]|profund[oa]|total|parcial|permanente|reconocida|fisica|psiquica|intelectual|mental|visual|auditiva|motora|electrica|blanco|jurad[oa]|oficial|irregular|legal|senil|multiple|degenerativa|terminal|§|de_§|(de|desde)_(el_)?nacimiento|desde_(nin[oa]|pequen[oa]|la_infancia)|(de|desde_hace)_*_(meses|semanas|anos)|del?_(un_)?\\d*_(%|por_ciento)|tipo_*|en_(vigor|tramite|regla)|de_(un|ambos|los_dos)_*}+`,
  degree: '{muy|algo|medio|casi|bastante|totalmente|completamente|parcialmente|practicamente|visiblemente|ya|un_poco}+',
};

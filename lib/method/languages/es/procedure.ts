// Model-written.
import type { FormPhrases } from '../form-phrases.js';
import { words } from '../words.js';

export const procedure: Pick<FormPhrases, 'officialWords' | 'semiOfficialWords'> = {
  officialWords: words(`
    (la|el|las|los)_presentes? este_acto acta diligencias? atestado comparecencia declaracion instructora? instruccion
    secretari[oa] autoridad judicial(es)? juzgado juez fiscal(ia)? tribunal competente procedimiento proceso
    actuaciones acciones (civil|penal|legal)(es)? leye?s? normativa reglamento codigo vigente articulos? delitos?
    infraccion derechos obligacion(es)? responsabilidad firma(n|r|ndo|da|do|s)? suscribe[n]? rubrica leid[oa]s? lee
    lectura conformidad conforme ratific[a-z]+ const(e|ar|ancia) certific[ao] renuncia indemnizacion personarse
    procurador letrad[oa] (informad|advertid|enterad|instruid|apercibid|citad|notificad|requerid)[oa]s? informamos
    se_(informa|advierte|comunica|hace_saber|remite|remitira|cierra|expide|entrega) le_(recordamos|rogamos)
    tratamiento fichero privacidad confidencial(es|idad)? consentimiento cesion finalidad veracidad fraude formulario
    impreso folleto est[ae]_(oficina|unidad|documento|comisaria|copia|escrito|parte|entidad)
    (a|para)_los_(efectos|fines) oportun[oa]s? a_instancia`),
  semiOfficialWords: words(`
    denunciante compareciente declarante dicente interesad[oa] perjudicad[oa] (el|la|del|al)_asegurad[oa] victimas? usted denuncia
    copia datos informacion document(o|acion) tramit[a-z]+ plazo oficina dependencias agente aseguradora compania poliza
    deber[a]?n? debe[n]? podran? puede seran? caso solicit[a-z]+ manifest[a-z]+ anadir nada_mas correspond[a-z]+
    cualquier asistencia atencion horario terminad[oa] finalizad[oa] dispuesto previsto establecido compromete`),
};

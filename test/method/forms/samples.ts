// Fictional, model-written forms. The statement is what stands between ⟦ and ⟧.

export const SAMPLES = {
  es: {
    'a station report with warnings, a question and a stamp': `DIRECCIÓN GENERAL DE LA POLICÍA
Atestado nº: 7781/26          Instructor: 000001
Dependencia: VILLAFICTICIA-OESTE

-- En Villaficticia, siendo las 18 horas 40 minutos del día 5 de mayo de 2026, ante el Instructor y Secretario arriba mencionados.
-- COMPARECE: En calidad de DENUNCIANTE, quien mediante DNI nº 00000000T acredita ser FULANA DE TAL, nacida en Villaficticia el día 02/02/1990, con domicilio en Calle Inventada 3, y:
-- MANIFIESTA: Que denuncia los hechos que se detallan a continuación, ocurridos a las 23:00 horas del día 04/05/2026, en Vía pública urbana.
-- Que ha sido informada de la obligación legal que tiene de decir la verdad (Art. 433 de L.E.Cr.) y de la posible responsabilidad penal en la que puede incurrir.
-- Que una vez informada de lo anteriormente expuesto, MANIFIESTA:
-- ⟦Que anoche cerraba la tienda cuando un chico le tiró del bolso.⟧
-- ⟦Que no podría reconocer al autor.⟧
-- Que PREGUNTADA si hay cámaras en la zona, MANIFIESTA: ⟦que cree que no.⟧
-- Que en este acto es informada de los derechos que le asisten. Podrá solicitar copia en cualquier momento.
-- Que no tiene más que decir, firmando su declaración en prueba de conformidad, en unión del Instructor. CONSTE Y CERTIFICO.
Documento firmado electrónicamente. CSV: ABCD-1234`,
    'a court record of questions': `JUZGADO DE INSTRUCCIÓN Nº 9 DE VILLAFICTICIA
Diligencias Previas 455/2026
DECLARACIÓN DEL PERJUDICADO
En Villaficticia, a 3 de junio de 2026.
Ante S.Sª, con mi asistencia, comparece quien acredita llamarse Mengano de Cual, con DNI 00000000T.
S.Sª le hace saber la obligación que tiene de ser veraz y las penas del falso testimonio.
Preguntado por las generales de la ley, dice que no le afectan.
A preguntas de S.Sª, manifiesta: ⟦Que iba en bicicleta y un coche le cerró el paso. Que se bajaron dos hombres.⟧
A preguntas del Ministerio Fiscal responde ⟦que no les vio la cara.⟧
Preguntado si reclama, manifiesta que sí.
Leída y hallada conforme, la firma con S.Sª; doy fe.`,
    'a written complaint': `AL JUZGADO DE GUARDIA

Dña. Zutana de Tal, mayor de edad, con DNI 00000000T y domicilio en la calle Inventada 4, comparece y como mejor proceda en Derecho, DIGO:

Que por medio del presente escrito formulo denuncia con base en los siguientes

HECHOS

PRIMERO.- ⟦El día 2 salí del trabajo y un desconocido me empujó contra un coche.⟧

SEGUNDO.- ⟦Se llevó mi cartera y huyó por la avenida.⟧

FUNDAMENTOS DE DERECHO

Los hechos pudieran ser constitutivos de un robo con violencia.

SUPLICO AL JUZGADO que tenga por presentado este escrito.`,
    'a claim form': `SEGUROS FICTICIOS - DECLARACIÓN DE SINIESTRO
1. DATOS DEL ASEGURADO
Nombre y apellidos: Fulano de Tal
Nº de póliza: 000-111
Fecha del siniestro: 02/03/2026
2. DESCRIPCIÓN DE LOS HECHOS (sea lo más preciso posible)
⟦Dejé el coche en el garaje y por la mañana tenía la ventanilla rota. Faltaba el portátil.⟧
3. OTROS SEGUROS
¿Tiene otra póliza que cubra el robo? No
4. DECLARACIÓN
Declaro que los datos anteriores son ciertos.
Sus datos personales serán tratados por la compañía. Puede escribir a la dirección indicada.
Firma del asegurado`,
    'labelled questions': `ACTA DE DECLARACIÓN
Denunciante: Fulano de Tal
P: ¿Cuál es su nombre?
R: Fulano de Tal.
P: ¿Qué ocurrió? ¿Dónde estaba usted?
R: ⟦Estaba en el andén y me quitaron el móvil.⟧
Pregunta: ¿Había gente?
Respuesta: ⟦No.⟧
P: ¿Desea añadir algo más?
R: ⟦Sí, el autor llevaba una gorra.⟧
Fdo.: Fulano de Tal`,
    'a request': `D. Fulano de Tal, con NIF 00000000T, vecino de Villaficticia,
E X P O N E
⟦Que el lunes le forzaron el trastero y se llevaron dos bicicletas.⟧
SOLICITA
Que se abra expediente y se le abone su valor.
En Villaficticia, a 4 de abril de 2026`,
    'a head with no opener': `Nombre: Fulano de Tal
DNI: 00000000T
Teléfono: 600000000

⟦Ayer por la tarde esperaba el autobús y dos chicos me quitaron la mochila. No hay testigos.⟧

Atentamente,
Fulano de Tal`,
    'an unmarked verb': `ATESTADO 12/26
Comparece Fulano de Tal, con DNI 00000000T.
El denunciante manifiesta ⟦que el jueves paseaba por la playa y le quitaron el reloj de un tirón.⟧
Y para que conste, firma.`,
    'a page break inside a sentence': `MANIFIESTA:
⟦Que volvía a casa por el parque cuando un hombre le pidió la hora y le agarró del⟧
Página 1 de 2
⟦brazo. Que cree que es del barrio.⟧
Firma del denunciante`,
    'a story with a case number': `Atestado nº 55/26
⟦Mi vecino dice que la puerta está siempre abierta y que nadie la vigila.⟧`,
    'a story with a closing formula': `⟦Que le quitaron el bolso en el mercado. Que no hubo testigos.⟧ Y para que conste, firma la presente.`,
    'a story that runs into its closing formula': `⟦Que le quitaron el bolso en el mercado y no vio a nadie,⟧ y para que conste firma la presente`,
    'a story that reports speech': `⟦Que salía del bar con su hermano cuando un hombre se les acercó y le dijo: dame todo. Que su hermano manifiesta que lo conoce. Que preguntado por el lugar, responde que fue junto al río. Que le pidieron sus datos personales. Que el banco le informó de un cargo. Que solicita copia para el seguro.⟧`,
    'a form that was left empty': `COMISARÍA FICTICIA
Atestado nº: 1/26
Comparece Fulano de Tal, con DNI 00000000T, nacido el 01/01/1980.
Se le informa de sus derechos. Esta oficina atiende todos los días de nueve a dos, y los sábados solo por la mañana con cita.
Y para que conste se extiende la presente.`,
    'a heading with nothing below it': `PARTE DE SINIESTRO
Descripción de los hechos:
______________________
Firma: ________`,
  },
  it: {
    'an oral complaint': `LEGIONE CARABINIERI FITTIZIA
Stazione di Borgofinto
OGGETTO: Verbale di ricezione di denuncia orale sporta da TIZIO Caio, nato a Borgofinto il 01/01/1980.
L'anno 2026, addì 7 del mese di aprile, alle ore 10:20, negli uffici della Stazione, innanzi al sottoscritto Ufficiale di P.G., è presente la persona in oggetto generalizzata, la quale, resa edotta delle conseguenze penali di chi dichiara il falso, denuncia quanto segue:
"⟦Ieri sera tornavo a casa quando un uomo mi ha strappato la borsa. Non l'ho visto in faccia.⟧"
A.D.R.: ⟦Non ho sospetti su alcuno.⟧
A.D.R.: Non ho altro da aggiungere.
La persona offesa viene informata della facoltà di nominare un difensore ai sensi dell'art. 90 bis c.p.p.
Fatto, letto, confermato e sottoscritto in data e luogo di cui sopra.
Il denunciante          Il verbalizzante`,
    'a written complaint': `Alla Procura della Repubblica di Borgofinto
Il sottoscritto Tizio Caio, nato a Borgofinto il 01/01/1980 e residente in via Finta 2,
ESPONE QUANTO SEGUE
⟦Il 3 marzo ho parcheggiato lo scooter sotto casa e al mattino non c'era più.⟧
Tutto ciò premesso, chiede che si proceda contro ignoti.
Borgofinto, 5 marzo 2026
In fede`,
    'a record of questions': `QUESTURA DI BORGOFINTO
Verbale di sommarie informazioni
Domanda: Che cosa ha visto?
Risposta: ⟦Ho visto due ragazzi che correvano.⟧
D.: Saprebbe riconoscerli?
R.: ⟦No, era buio.⟧
A domanda risponde: ⟦Erano le dieci.⟧
D: Ha altro da aggiungere?
R: No.
L.C.S.`,
    'a claim form': `MODULO DI DENUNCIA SINISTRO
Contraente: Tizio Caio
Polizza n. 000111
Descrizione dell'accaduto:
⟦Al ritorno dalle ferie ho trovato la finestra forzata. Mancavano due orologi.⟧
Importo richiesto: 900 euro
Il sottoscritto dichiara che quanto sopra corrisponde al vero.
INFORMATIVA PRIVACY
I dati sono stati raccolti per gestire la pratica.
Luogo e data`,
    'a verb with its conjunction': `Il sottoscritto Tizio Caio, nato a Borgofinto, DICHIARA che ⟦ieri gli hanno rubato lo zaino sul treno.⟧ Letto, confermato e sottoscritto.`,
  },
  en: {
    'a witness statement': `WITNESS STATEMENT
Criminal Justice Act 1967, s. 9
URN: 00/AA/00001/26
Statement of: Jo Example
Age if under 18: Over 18     Occupation: Baker
This statement (consisting of 2 pages each signed by me) is true to the best of my knowledge and belief and I make it knowing that, if it is tendered in evidence, I shall be liable to prosecution if I have wilfully stated in it anything which I know to be false, or do not believe to be true.
Signature: J Example     Date: 14/03/2026
I am the above named person and live at an address known to police.
⟦On Friday I was walking home when a man grabbed my bag.⟧
Signature: J Example     Signature witnessed by: PC 0001
Page 1 of 2
Continuation of statement of Jo Example
⟦He ran towards the canal. I would not know him again.⟧
I am willing to attend court.
Signed: J Example`,
    'a court statement': `IN THE COUNTY COURT AT MADEUPTON
Claim No. X00YZ001
I, Jo Example, of 1 Invented Road, WILL SAY AS FOLLOWS:
1. The facts in this statement are within my own knowledge.
2. ⟦On 2 May I left my van outside the depot.⟧
3. ⟦When I came back the tools were gone.⟧
STATEMENT OF TRUTH
I believe that the facts stated in this witness statement are true.
Dated: 9 May 2026`,
    'a claim form': `Example Mutual Insurance - Theft Claim Form
Section A: Your details
Full name: Jo Example
Policy number: P-000111
Section B: The loss
Please describe what happened in as much detail as possible.
⟦I left my bicycle locked at the station. When I got back it had gone.⟧
Were the police informed? Yes
Value claimed: 400
Declaration
I declare that the information given is true and complete.
We may share your information with other insurers.`,
    'an interview': `MADEUPTON POLICE DEPARTMENT
Case No: 26-000123
Q. Please state your full name.
A. Jo Example.
Q. What happened?
A. ⟦Two men took my wallet. They had a knife.⟧
Q. Were you hurt? A: ⟦No.⟧
Q. Is there anything else you wish to add?
A. No, that is all.
End of statement.`,
    'an incident report': `INCIDENT REPORT
Case number: 26-77
Victim: Jo Example
NARRATIVE
⟦The victim was leaving the gym when someone snatched her phone.⟧
OFFICER'S NOTES
The victim seemed calm and was given a leaflet.`,
    'a review with labels of its own': `⟦We stayed for two nights and the staff were kind to us from the moment we arrived.
Location: great.
Details: the bed was hard. The manager states that it is new.⟧`,
  },
};

export const withoutMarks = (sample) => sample.replace(/[⟦⟧]/g, '');
export const markedIn = (sample) => [...sample.matchAll(/⟦([^⟧]*)⟧/g)].map(([, statement]) => statement).join(' ');

/** As a page of `width` characters would break it. */
export const wrapped = (text, width) =>
  text.replace(new RegExp(`(?![^\\n]{1,${width}}$)([^\\n]{1,${width}}) `, 'gm'), '$1\n');

// Fictional, model-written forms. The statement is what stands between ⟦ and ⟧.

export const it = {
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
  'lines filled with dashes': `QUESTURA DI X
Ufficio Denunce
VERBALE DI DENUNCIA DI FURTO
Il giorno 03/02/2026 alle ore 10:00 davanti a noi è comparso Tizio Caio, nato a X il 01/01/1980, il quale dichiara quanto segue:---//
⟦Ieri mi hanno rubato il portafoglio sul tram.⟧---//
⟦Non so indicare chi sia stato.⟧---//
Si rilascia copia per gli usi consentiti dalla legge.---//
Il presente verbale, previa lettura, viene sottoscritto.`,
  'a request for punishment': `Oggetto: denuncia di rapina
Io sottoscritta Tizia Caia, nata a X,
DENUNCIO
⟦Sabato sera due ragazzi mi hanno spinto e preso il telefono.⟧
Chiedo che i responsabili siano perseguiti a norma di legge e di essere avvisata in caso di archiviazione.
Firma`,
  'notices in the past tense': `DICHIARA:
⟦Sabato sera due ragazzi mi hanno spinto e preso il telefono.⟧
Il denunciante è stato avvertito che chi denuncia il falso commette reato.
Ai sensi del Regolamento UE 2016/679 i dati sono usati solo per il procedimento.
Letto e sottoscritto.`,
  'a claim with witnesses': `DENUNCIA DI SINISTRO
DESCRIZIONE DEL SINISTRO
⟦Ho trovato la cantina aperta e la bici sparita.⟧
TESTIMONI
Nessuno
Dichiaro che le informazioni fornite sono veritiere e complete.
Data 03/02/2026 Firma ______`,
  'a spaced verb': `COMMISSARIATO DI P.S. CENTRO
Verbale n. 12/2026
È presente Tizio Caio, nato a X il 1/1/80, che, avvertito delle conseguenze penali, D I C H I A R A:
⟦Ieri mi hanno rubato il portafoglio sul tram.⟧
La persona offesa può nominare un avvocato e chiedere informazioni sullo stato del procedimento.
Copia del presente atto è consegnata all'interessato.
Letto, approvato e firmato.`,
  'a claim with a prompt': `RICHIESTA DI RISARCIMENTO
Assicurato: Tizio
Come si è verificato il sinistro?
⟦Ho lasciato l'auto in strada e hanno rotto il vetro.⟧
Sono intervenute le autorità? Sì
Autorizzo il trattamento dei miei dati.
Firma dell'assicurato`,
  'questions on one line': `Verbale di denuncia
DOMANDA: Ci racconti i fatti. RISPOSTA: ⟦Mi hanno rubato la bici.⟧ DOMANDA: Vuole aggiungere qualcosa? RISPOSTA: No, nient'altro.
Del che è verbale.`,
  'a complaint in one paragraph': `Il sottoscritto Tizio, nato a X, residente a Y, denuncia quanto segue. ⟦Ieri mi hanno rubato il portafoglio sul tram.⟧ Per i fatti sopra esposti sporge formale denuncia contro ignoti. Si riserva di produrre ulteriore documentazione.`,
  'doubled quotation marks': `LEGIONE CARABINIERI FITTIZIA
Stazione di Borgofinto
VERBALE di ricezione della denuncia orale sporta da:
TIZIO Caio, nato a Borgofinto il 01/01/1970, ivi residente in via Finta 1, identificato mediante carta d'identità n. AA0000000.
Il giorno 05/03/2026 alle ore 10:15, negli uffici del Comando in intestazione, avanti al sottoscritto Mar. Sempronio, è presente la persona in oggetto indicata, la quale per ogni effetto di legge denuncia quanto segue:---//
""⟦Ieri sera verso le 19 uscivo dal supermercato quando un giovane mi strappava il borsello e fuggiva su uno scooter. Non sono in grado di riconoscerlo. Non sono assicurato.⟧""---//
A.D.R.: ⟦Non c'erano telecamere.⟧---//
Non ho altro da aggiungere né da modificare.---//
Si dà atto che copia del presente viene rilasciata all'interessato per gli usi consentiti dalla legge.---//
Fatto, letto, confermato e sottoscritto in data e luogo di cui sopra.---//
IL DENUNCIANTE        L'UFFICIALE DI P.G.`,
  'a claim with an informal prompt': `Assicurazioni Finte S.p.A. - Modulo di apertura sinistro
Numero polizza 000111
Contraente Tizia Caia
Data evento 04/04/2026
Racconta cosa è successo
⟦Ho lasciato la bici legata davanti alla palestra e dopo un'ora non c'era più. Il lucchetto era tagliato per terra.⟧
Beni danneggiati o sottratti
Bicicletta 600 euro
Coordinate per il rimborso
IT00X0000000000000000000000
Con la firma confermo che quanto indicato corrisponde al vero e acconsento all'uso dei miei dati per la gestione della pratica.
Luogo e data ________ Firma ________`,
  'a complaint with premises': `ALLA PROCURA DELLA REPUBBLICA PRESSO IL TRIBUNALE DI BORGOFINTO
ATTO DI DENUNCIA-QUERELA
Il sottoscritto Caio Tizio, nato a Borgofinto il 2.2.1982, C.F. TZICAI82B02X000X,
PREMESSO CHE
- ⟦in data 3 maggio rientravo a casa e trovavo la porta forzata;⟧
- ⟦dalla camera mancavano due orologi e del contante;⟧
Tutto ciò premesso, il sottoscritto
SPORGE FORMALE QUERELA
nei confronti di ignoti e ne chiede la punizione. Chiede di essere avvisato ex art. 408 c.p.p.
Con osservanza.`,
  'spelled-out questions': `QUESTURA DI BORGOFINTO
Verbale di sommarie informazioni rese da persona informata sui fatti
L'anno 2026 addì 7 del mese di luglio, innanzi a noi sottoscritti è presente Caia Tizia, in oggetto generalizzata, che avvertita dell'obbligo di rispondere secondo verità, riferisce:
DOMANDA: Dove si trovava sabato?
RISPOSTA: ⟦Ero al bar con mia sorella.⟧
DOMANDA: Cosa ha visto?
RISPOSTA: ⟦Due uomini che litigavano. Uno ha preso la borsa dell'altro.⟧
DOMANDA: Ha altro da aggiungere?
RISPOSTA: No.
Il verbale viene chiuso alle ore 12.
L.C.S.`,
  'a declaration': `COMANDO POLIZIA LOCALE DI BORGOFINTO
Prot. 123/2026
Oggetto: denuncia di rapina
Il/La sottoscritto/a Caia Tizia, nata il 3.3.1990, consapevole delle sanzioni penali previste in caso di dichiarazioni mendaci,
D I C H I A R A
⟦di essere stata avvicinata da due ragazzi che le hanno strappato la collana e sono fuggiti a piedi.⟧
Allega copia del documento di identità.
Informativa ai sensi del Reg. UE 2016/679: i dati saranno trattati per finalità di polizia.
Borgofinto, lì 5.5.2026
Firma`,
  "an assessor's notes": `DENUNCIA DI SINISTRO
Polizza n. 999
DINAMICA DELL'EVENTO
⟦Mentre ero fermo al semaforo un uomo ha aperto la portiera e ha preso lo zaino dal sedile.⟧
AUTORITÀ INTERVENUTE
Carabinieri di Borgofinto
NOTE DEL LIQUIDATORE
L'assicurato ha già denunciato due furti simili.`,
  'answers by chapter': `TRIBUNALE DI BORGOFINTO
Verbale di udienza
Viene introdotto il teste, il quale legge la formula di impegno e declina le generalità: sono Caio Tizio, nato a Borgofinto il 1.1.1960.
Sul capitolo 1: ⟦È vero, ero presente quando la signora è caduta.⟧
Sul capitolo 2: ⟦Non ricordo se pioveva.⟧
Il Giudice rinvia all'udienza del 3 ottobre.`,
};

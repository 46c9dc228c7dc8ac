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
};

// What the training set should be after a series of actions, worked out in memory from the rules in docs/cases.md.

export class SimpleModel {
  /** `{ text, number, station, id?, arrivals: [{ batch?, place }] }` */
  reports = [];
  /** `{ report, outcome, batch? }`, oldest first. */
  labels = [];
  /** `{ id, kind, sheet, place, isWithdrawn, replaces? }` */
  batches = [];
  erasedTexts = new Set();
  erasedCases = new Set();
  clock = 0;

  isReplaced = (batch) =>
    this.batches.some((other) => other.replaces === batch && (!other.isWithdrawn || this.isReplaced(other)));
  stands = (batch) => !batch || (!batch.isWithdrawn && !this.isReplaced(batch));
  caseOf = (report) => (report.number ? `${report.number} ${report.station}` : report);
  versionsOf = (report) => this.reports.filter((other) => this.caseOf(other) === this.caseOf(report));

  currentOf(reports) {
    let [current, lastOfSheet, corrected] = [];
    for (const label of this.labels.filter(({ report }) => reports.includes(report))) {
      if (!label.batch) [current, corrected] = [label, lastOfSheet];
      else if (this.stands(label.batch) && (label.outcome !== corrected || current?.batch)) current = label;
      if (label.batch) lastOfSheet = label.outcome;
    }
    return current;
  }

  placeOf = (report) => report.arrivals.find(({ batch }) => this.stands(batch))?.place;

  isVisible(report) {
    const current = this.currentOf([report]);
    const isKept =
      current &&
      !current.batch &&
      !report.arrivals.some(({ batch }) => batch && !batch.isWithdrawn && this.isReplaced(batch));
    return this.placeOf(report) !== undefined || !!isKept;
  }

  inOrder(reports) {
    const place = (report) => this.placeOf(report) ?? 1e9 + report.arrivals[0].born;
    return reports.filter((report) => this.isVisible(report)).sort((a, b) => place(a) - place(b));
  }

  trained() {
    const cases = new Map(this.reports.map((report) => [this.caseOf(report), this.versionsOf(report)]));
    return [...cases.values()]
      .flatMap((versions) => {
        const [original] = this.inOrder(versions);
        const outcome = this.currentOf(versions)?.outcome;
        return original && outcome ? `${outcome === 'false' ? 'deceptive' : 'truthful'} ${original.text}` : [];
      })
      .sort();
  }

  /** Undefined if the same sheet is in already. */
  openBatch(id, kind, sheet, replaces = undefined) {
    const twin = this.batches.findLast((batch) => batch.sheet === sheet);
    const addsNothing =
      twin &&
      !twin.isWithdrawn &&
      (!replaces || replaces === twin || (replaces === twin.replaces && !this.isReplaced(twin)));
    if (addsNothing) return undefined;
    const born = 100 * ++this.clock;
    const batch = { id, kind, sheet, replaces, born, place: replaces?.place ?? born, isWithdrawn: false };
    this.batches.push(batch);
    return batch;
  }

  importRows(batch, rows) {
    for (const [at, { outcome, ...row }] of rows.entries()) {
      if (this.erasedTexts.has(row.text) || this.erasedCases.has(this.caseOf(row))) continue;
      const known = this.reports.find(({ text, isImported }) => isImported && text === row.text);
      const report = known ?? { ...row, isImported: true, arrivals: [] };
      if (!known) this.reports.push(report);
      report.arrivals.push({ batch, place: batch.place + at, born: batch.born + at });
      // A label that repeats the replaced sheet's, or the last corpus's, takes that one's place.
      const earlier = this.labels.filter((label) => label.report === report && label.batch?.kind === 'corpus');
      const repeated = [earlier.findLast((label) => label.batch === batch.replaces), earlier.at(-1)].find(
        (label) => label?.outcome === outcome,
      );
      this.labels.splice(repeated ? this.labels.indexOf(repeated) + 1 : this.labels.length, 0, {
        report,
        outcome,
        batch,
      });
    }
  }

  upload(row, id) {
    const place = 100 * ++this.clock;
    this.reports.push({ ...row, id, arrivals: [{ place, born: place }] });
  }

  /** A case, and the copies of its texts. Returns what went. */
  erase(report) {
    const versions = this.versionsOf(report);
    const gone = this.reports.filter((other) => versions.some(({ text }) => text === other.text));
    for (const { text } of gone) this.erasedTexts.add(text);
    this.erasedCases.add(this.caseOf(report));
    this.reports = this.reports.filter((other) => !gone.includes(other));
    return gone;
  }
}

/** Counts of the cases followed up so far. */
export interface Progress {
  /** False reports. */
  found: number;
  /** True complainants. */
  troubled: number;
}

/** What came of replaying a corpus: following up by rank, against as many cases a day by lot. */
export interface Simulation {
  settings: {
    falseRate: number;
    knownFalse: number;
    archive: number;
    capacity: number;
    days: number;
    retrainEvery: number;
    seeds: number;
    gate: boolean;
  };
  /** The incoming reports, with the archive. */
  reports: number;
  falseReports: number;
  /** Means over the seeds. */
  days: { day: number; ranked: Progress; lot: Progress }[];
  /** The last day of each seed. */
  replays: { ranked: Progress; lot: Progress }[];
  /** The models that were trained, those that went live, and how many each of the gate's checks stopped. */
  nights: { candidates: number; published: number; stoppedBy: Record<string, number> };
}

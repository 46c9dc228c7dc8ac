/** A weight for each variable. */
export interface LinearRule {
  form: 'linear';
  intercept: number;
  weights: number[];
}

/** A weight for each centre, times exp(-Σ scale · (value - centre)²). A centre lists its non-zero variables. */
export interface RadialRule {
  form: 'radial';
  intercept: number;
  weights: number[];
  scales: number[];
  centres: [variable: number, value: number][][];
}

export type Rule = LinearRule | RadialRule;

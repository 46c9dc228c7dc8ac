import { forEachTerm } from '../../features/channels.js';
import { categoriser } from '../../features/dictionary.js';
import type { Passage } from '../../features/passage.js';
import { DENOMINATORS, type Statistic, statisticsOf, transformed, variableName } from '../../features/variables.js';
import type { Span } from '../../forms/span.js';
import type { RadialRule, Rule } from '../../learners/rule.js';
import type { Attribution, Explainer } from './recipe.js';
import type { VariablePredictor } from './variable-predictor.js';

interface Shares {
  intercept: number;
  /** Each variable's part of the log-odds. */
  shares: number[];
}

/**
 * Splits an RBF model's output among the variables. The intercept is the output for an all-zero input. Each non-zero
 * variable multiplies a centre's kernel by its own factor, and the kernel's change is divided among the variables in
 * proportion to the logarithms of those factors.
 */
function radialShares({ intercept, weights, scales, centres }: RadialRule, values: number[]): Shares {
  const result = { intercept, shares: values.map(() => 0) };
  const present = [...values.keys()].filter((j) => values[j] !== 0);
  const dense = new Float64Array(values.length);
  centres.forEach((centre, c) => {
    for (const [j, value] of centre) dense[j] = value;
    const exponents = present.map((j) => scales[j] * values[j] * (2 * dense[j] - values[j]));
    for (const [j] of centre) dense[j] = 0;
    const atEmpty = -centre.reduce((total, [j, value]) => total + scales[j] * value ** 2, 0);
    const change = exponents.reduce((total, exponent) => total + exponent, 0);
    const slope =
      Math.abs(change) < 1e-8 ? Math.exp(atEmpty) : (Math.exp(atEmpty + change) - Math.exp(atEmpty)) / change;
    result.intercept += weights[c] * Math.exp(atEmpty);
    for (const [i, j] of present.entries()) result.shares[j] += weights[c] * slope * exponents[i];
  });
  return result;
}

const sharesOf = (rule: Rule, values: number[]): Shares =>
  rule.form === 'radial'
    ? radialShares(rule, values)
    : { intercept: rule.intercept, shares: values.map((value, j) => value * rule.weights[j]) };

/** Where a passage has each lemma n-gram, tag n-gram and word category that a model asks about. */
function spanFinder({ variables, categories = {} }: VariablePredictor): (passage: Passage) => Map<string, Span[]> {
  const categorise = categoriser(categories);
  const order = variables.reduce(
    (most, { term, kind }) => Math.max(most, kind === 'statistic' ? 1 : term.split(' ').length),
    1,
  );
  return (passage) => {
    const { words } = passage;
    const spans = new Map(variables.map(({ kind, term }): [string, Span[]] => [`${kind} ${term}`, []]));
    for (const kind of ['lemma', 'tag'] as const) {
      forEachTerm(passage, kind, order, (term, first, length) => {
        spans.get(`${kind} ${term}`)?.push({ start: words[first].start, end: words[first + length - 1].end });
      });
    }
    for (const word of Object.keys(categories).length > 0 ? words : []) {
      for (const category of categorise(word))
        spans.get(`category ${category}`)?.push({ start: word.start, end: word.end });
    }
    return spans;
  };
}

/** One contribution for each thing counted, whichever transforms of it the model has. Its value is the count. */
export function variableExplainer(predictor: VariablePredictor): Explainer {
  const { variables, rule } = predictor;
  const findSpans = spanFinder(predictor);
  return (passage) => {
    const statistics = statisticsOf(passage.words, passage.sentences);
    const spansByName = findSpans(passage);
    const spans = variables.map(({ kind, term }) => spansByName.get(`${kind} ${term}`) ?? []);
    const counts = variables.map(({ kind, term }, j) =>
      kind === 'statistic' ? statistics[term as Statistic] : spans[j].length,
    );
    const values = variables.map(({ kind, transform }, j) =>
      transformed(transform, counts[j], statistics[DENOMINATORS[kind]]),
    );
    const { intercept, shares } = sharesOf(rule, values);
    const contributions = new Map<string, Attribution>();
    variables.forEach((variable, j) => {
      if (shares[j] === 0) return;
      const feature = variableName(variable);
      const logOdds = shares[j] + (contributions.get(feature)?.logOdds ?? 0);
      contributions.set(feature, { feature, value: counts[j], logOdds, spans: spans[j] });
    });
    return { intercept, contributions: [...contributions.values()] };
  };
}

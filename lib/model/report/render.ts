import type { Evaluation } from '../../evaluate/evaluation.js';
import type { ModelCard } from '../model.js';

export function renderReport({ evaluation }: { title: string; evaluation: Evaluation; card?: ModelCard }): string {
  return `<!doctype html><title>Evaluation</title><p>Accuracy ${evaluation.accuracy}</p>`;
}

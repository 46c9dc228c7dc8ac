// Which of a gate's checks stopped a model.
import type { Gate } from './models.js';

export const objectionsOf = (gate: Gate | undefined): Gate['checks'] =>
  gate?.checks.filter(({ result }) => result === 'hold' || result === 'refuse') ?? [];

/** Waiting for a person, where promotion is manual, is no fault of the model's. */
export const faultsOf = (gate: Gate | undefined): Gate['checks'] =>
  objectionsOf(gate).filter(({ check }) => check !== 'promotion');

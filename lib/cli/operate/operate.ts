import { switchScoring } from '../../store/services/functions.js';
import { redrive, requeueMissed } from '../../use-cases/scoring/requests.js';
import { print } from '../terminal/output.js';
import { connect, type TargetOptions } from './connect.js';

export async function redriveQueue(options: TargetOptions & { missed?: boolean }): Promise<void> {
  const backend = await connect(options);
  const deadLetters = await redrive(backend);
  const missed = options.missed ? await requeueMissed(backend) : undefined;
  const more = missed === undefined ? '' : `, and ${missed} uploads that have no result`;
  print(options, { deadLetters, missed }, () => `Sent ${deadLetters} dead letters back to the scorer${more}.`);
}

export async function pause(options: TargetOptions): Promise<void> {
  await switchScoring(await connect(options), false);
  print(options, { scoring: 'paused' }, () => 'Scoring is paused. Uploads wait in the queue until veripol resume.');
}

export async function resume(options: TargetOptions): Promise<void> {
  await switchScoring(await connect(options), true);
  print(options, { scoring: 'on' }, () => 'Scoring is on.');
}

import type { Construct } from 'constructs';
export function acknowledgeFindings(_veripol: Construct): void {}

/** The top of the bucket. The stack grants access by these. */
export const PREFIX = {
  incoming: 'incoming/',
  reports: 'reports/',
  models: 'models/',
  packs: 'packs/',
  runs: 'runs/',
  imports: 'imports/',
  settings: 'settings.json',
} as const;

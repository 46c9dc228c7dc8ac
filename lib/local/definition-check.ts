import { VeripolError } from '../errors.js';

export interface Definition {
  States: Record<string, { Type: string; Resource?: string; ItemProcessor?: Definition }>;
}

/** The emulator silently ignores other fields, such as ItemBatcher, ItemReader, JSONata and tolerated failures. */
const SUPPORTED_FIELDS = new Set([
  ...['Type', 'Comment', 'Next', 'End', 'InputPath', 'OutputPath', 'Parameters', 'ResultPath', 'ResultSelector'],
  ...['Resource', 'TimeoutSeconds', 'Retry', 'Catch', 'Choices', 'Default', 'Error', 'Cause', 'Seconds'],
  ...['ItemsPath', 'ItemSelector', 'ItemProcessor', 'MaxConcurrency'],
]);

/** Each Task's resource, by the state's name. Throws on a field that the emulator would not honour. */
export function tasksOf({ States }: Definition): [state: string, resource: string][] {
  return Object.entries(States).flatMap(([name, state]): [string, string][] => {
    const ignored = Object.keys(state).find((field) => !SUPPORTED_FIELDS.has(field));
    if (ignored) throw new VeripolError(`Local mode cannot run the field ${ignored} of the state "${name}".`);
    if (state.ItemProcessor) return tasksOf(state.ItemProcessor);
    return state.Type === 'Task' ? [[name, state.Resource ?? '']] : [];
  });
}

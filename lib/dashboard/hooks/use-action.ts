import { useRef, useState } from 'preact/hooks';

export interface Action {
  isBusy: boolean;
  error?: unknown;
  /** Does nothing while earlier work is going on, so a double click acts once. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** The state of an action that the user starts: whether it is running, and its error. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ isBusy: false });
  const isRunning = useRef(false);
  const run = async (work: () => Promise<unknown>): Promise<void> => {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    const error = await work().then(
      () => undefined,
      (failure) => failure,
    );
    isRunning.current = false;
    setState({ isBusy: false, error });
  };
  return { ...state, run };
}

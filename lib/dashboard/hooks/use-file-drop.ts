import { useLayoutEffect, useState } from 'preact/hooks';

/** Takes files that are dropped anywhere on the page, and says whether some are being dragged over it. */
export function useFileDrop(onDrop: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const stop = new AbortController();
    const onFiles = (type: 'dragover' | 'dragleave' | 'drop', handle: (files: FileList) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle(event.dataTransfer.files);
      };
      addEventListener(type, listener, { signal: stop.signal });
    };
    onFiles('dragover', () => setOver(true));
    onFiles('dragleave', () => setOver(false));
    onFiles('drop', (files) => {
      setOver(false);
      onDrop([...files]);
    });
    return () => stop.abort();
  }, [onDrop]);
  return isOver;
}

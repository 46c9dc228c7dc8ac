import { useLayoutEffect, useState } from 'preact/hooks';

/** A folder gives its entries a hundred at a time. */
async function entriesOf(reader: FileSystemDirectoryReader): Promise<FileSystemEntry[]> {
  const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  return some.length > 0 ? [...some, ...(await entriesOf(reader))] : [];
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile)
    return [await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))];
  const entries = await entriesOf((entry as FileSystemDirectoryEntry).createReader());
  return (await Promise.all(entries.map(filesIn))).flat();
}

/** The items can be asked for only during the event. A folder that cannot be read fails as a file, under its name. */
async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile() ?? []];
    return entry?.isDirectory ? filesIn(entry).catch(() => file) : file;
  });
  return (await Promise.all(found)).flat();
}

/** Takes files and folders that are dropped anywhere on the page, and says whether some are being dragged over it. */
export function useFileDrop(onDrop: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const stop = new AbortController();
    const onFiles = (type: 'dragover' | 'dragleave' | 'drop', handle: (data: DataTransfer) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle(event.dataTransfer);
      };
      addEventListener(type, listener, { signal: stop.signal });
    };
    onFiles('dragover', () => setOver(true));
    onFiles('dragleave', () => setOver(false));
    onFiles('drop', (data) => {
      setOver(false);
      void droppedFiles(data).then(onDrop);
    });
    return () => stop.abort();
  }, [onDrop]);
  return isOver;
}

// The part of Tesseract's C++ interface that is used. The package has no types.
declare module 'tesseract.js-core/tesseract-core-simd-lstm.js' {
  export type Pix = Record<'get_w' | 'get_h' | 'get_d' | 'get_wpl' | 'get_data', () => number> & {
    get_colormap(): object;
  };

  export interface Api {
    Init(dataPath: null, languages: string, engineMode: number): number;
    SetPageSegMode(mode: number): void;
    /** Reads the file `/input`. */
    SetImageFile(exifOrientation: number, radians: number): number;
    GetInputImage(): Pix;
    FindLines(): number;
    GetGradient(): number;
    Recognize(monitor: null): number;
    GetJSONText(): string;
  }

  export interface Core {
    FS: { writeFile(path: string, bytes: Uint8Array): void; unlink(path: string): void };
    TessBaseAPI: new () => Api;
    getValue(pointer: number, type: 'i32'): number;
    getPointer(object: object): number;
  }

  export default function createCore(options: {
    wasmBinary: Uint8Array;
    print(line: string): void;
    printErr(line: string): void;
  }): Promise<Core>;
}

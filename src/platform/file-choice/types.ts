export interface ChosenFile {
  name: string;
  sizeBytes: number;
  read(): Promise<ArrayBuffer>;
}

/** Resolves to nothing if the person backs out. Undefined where the platform has no picker. */
export type ChooseFile = ((extensions: string[]) => Promise<ChosenFile | undefined>) | undefined;

import type { ComponentType } from 'react';
import type { MaterialFormat } from '@contract/materials';
import type { PdfProps } from '../player/types';

export interface OfferedDocument {
  /** An address that needs no token, and answers with an attachment. */
  url: string;
  fileName: string;
  format: MaterialFormat;
}

/** Resolves to how the document reached the person. Rejects when it did not. */
export type HandOverDocument = (offered: OfferedDocument) => Promise<'downloaded' | 'opened'>;

/** Null where handing a document over already shows it. */
export type Preview = ComponentType<PdfProps> | null;

import { Image } from '@tiptap/extension-image';
import { TableKit } from '@tiptap/extension-table';
import { TextAlign } from '@tiptap/extension-text-align';
import { BackgroundColor, Color, TextStyle } from '@tiptap/extension-text-style';
import { StarterKit } from '@tiptap/starter-kit';
import { Subscript, Superscript } from './scripts';

/** What the editor keeps is what `server/runtime/rich-text.ts` lets through. */
export const EXTENSIONS = [
  StarterKit.configure({
    link: { openOnClick: false, defaultProtocol: 'https' },
    // It would add a paragraph on the first click, which a form takes for an edit.
    trailingNode: false,
  }),
  TextStyle,
  Color,
  BackgroundColor,
  Subscript,
  Superscript,
  TextAlign.configure({ types: ['heading', 'paragraph'] }),
  TableKit,
  Image.configure({ inline: true }),
];

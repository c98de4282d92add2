import type { ContentScene } from '@server/modules/platforms';

/** What a person wants to publish. */
export interface Content {
  authorId: string;
  /** The record that it belongs to: the account for a name, the post for a post. */
  subjectId: string;
  text: string;
  /** Public image files. */
  imageIds: string[];
}

export interface ContentKind {
  /** Stored with waiting content, so a released name never changes. */
  name: string;
  /** What staff and the author call it, such as 昵称. */
  label: string;
  /** Where it appears. WeChat judges each scene by rules of its own. */
  scene: ContentScene;
  /** Publishes it, at once or after a wait. Runs once, in a transaction. */
  approve(content: Content): Promise<void>;
  /** Runs once, in a transaction, when content that waited is rejected. */
  reject?(content: Content, reason: string): Promise<void>;
}

const kinds = new Map<string, ContentKind>();

/** Call it at the top level of a file, so that every instance knows the kind from its start. */
export function defineContentKind(kind: ContentKind): ContentKind {
  if (kinds.has(kind.name)) throw new Error(`Two kinds of content are named ${kind.name}`);
  kinds.set(kind.name, kind);
  return kind;
}

export function kindNamed(name: string): ContentKind {
  const kind = kinds.get(name);
  if (!kind) throw new Error(`No module defines the kind of content named ${name}`);
  return kind;
}

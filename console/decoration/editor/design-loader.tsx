import { Result } from 'antd';
import type { ComponentType, ReactElement } from 'react';
import type { Design } from '@contract/decoration-staff';
import type { ContentOf, DesignContent } from '@contract/designs';
import { useApiQuery } from '../../lib/queries';
import { QueryView } from '../../ui/query-view';
import { narrowed, type Part } from './part';
import { useDraft, type Draft } from './use-draft';

export interface EditorProps<Kind extends DesignContent['kind']> {
  design: Design;
  draft: Draft;
  part: Part<ContentOf<Kind>>;
}

interface DesignLoaderProps<Kind extends DesignContent['kind']> {
  kind: Kind;
  Editor: ComponentType<EditorProps<Kind>>;
}

function OpenDesign<Kind extends DesignContent['kind']>({
  design,
  kind,
  Editor,
}: DesignLoaderProps<Kind> & { design: Design }): ReactElement {
  const draft = useDraft(design);
  if (design.draft.kind !== kind) return <Result status="warning" title="页面不存在" />;
  const part = narrowed(draft.root, draft.root.value as ContentOf<Kind>);
  return <Editor design={design} draft={draft} part={part} />;
}

/** Loads a design by its id or role, and hands its draft to the editor of its kind. */
export function DesignLoader<Kind extends DesignContent['kind']>({
  id,
  ...editor
}: DesignLoaderProps<Kind> & { id: string }): ReactElement {
  const query = useApiQuery('GET /api/admin/designs/{id}', { params: { id } });
  return (
    <QueryView query={query}>
      {(design) => <OpenDesign key={design.id} design={design} {...editor} />}
    </QueryView>
  );
}

import type { UseQueryResult } from '@tanstack/react-query';
import { useApiQuery } from '@app/lib/queries';
import type { SubjectNode } from '@contract/subjects';

export function useSubjectTree(): UseQueryResult<SubjectNode[]> {
  return useApiQuery('GET /api/consumer-pc/KnowledgeSystemApp/GetKnowledgeSystemList');
}

export function findSubject(tree: SubjectNode[], id: string | null): SubjectNode | undefined {
  for (const node of tree) {
    const found = node.id === id ? node : findSubject(node.children, id);
    if (found) return found;
  }
  return undefined;
}

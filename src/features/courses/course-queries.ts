import type { UseQueryResult } from '@tanstack/react-query';
import { useApiQuery } from '@app/lib/queries';
import type { CatalogueChapter, CourseInfo, CourseStage } from '@contract/courses';

export function useCourseInfo(id: string): UseQueryResult<CourseInfo> {
  return useApiQuery('GET /api/consumer-pc/Curriculum/courseinfo', { query: { id } });
}

export function useCatalogue(courseId: string): UseQueryResult<CatalogueChapter[]> {
  return useApiQuery('GET /api/consumer-pc/Curriculum/cataloglist', { query: { courseId } });
}

export function useCourseStages(courseId: string): UseQueryResult<CourseStage[]> {
  return useApiQuery('GET /api/consumer-pc/Curriculum/courseInfoStageList', {
    query: { courseId },
  });
}

// Everything in this folder is pure and free of Node, so that a browser can plan a folder too.

import { CHINESE_NUMERAL } from './chinese-numerals';
import { classifyFiles, compareFormats, type PlannedLesson, type SortedFiles } from './classify';
import { compareNames } from './name-order';
import { folderTitle, shortenTitle } from './names';

const CHAPTER_TITLE = new RegExp(
  `^(第\\s*(\\d+|${CHINESE_NUMERAL})\\s*([章节讲课]|单元)|(chapter|lesson|unit)\\s*\\d)`,
  'i',
);
const ONLY_STAGE = { path: '', title: '第一阶段' };

/** A stage or a chapter. Its `path` names it from one import to the next. */
export interface PlannedGroup {
  path: string;
  title: string;
}

export interface PlannedChapter extends PlannedGroup {
  stage: PlannedGroup;
  lessons: PlannedLesson[];
}

export interface CoursePlan extends SortedFiles {
  /** In the order of study, as are the plan's `lessons`. */
  chapters: PlannedChapter[];
}

interface Folder extends PlannedGroup {
  children: (Folder | PlannedLesson)[];
}

const isFolder = (child: Folder | PlannedLesson): child is Folder => 'children' in child;

/** Only folders that lead to a lesson appear. */
function buildTree(path: string, title: string, lessons: PlannedLesson[]): Folder {
  const prefix = path && `${path}/`;
  const children: Folder['children'] = [];
  const byFolder = new Map<string, PlannedLesson[]>();
  for (const lesson of lessons) {
    const [name = '', ...deeper] = lesson.path.slice(prefix.length).split('/');
    if (deeper.length === 0) children.push(lesson);
    else byFolder.set(name, [...(byFolder.get(name) ?? []), lesson]);
  }
  for (const [name, inside] of byFolder) {
    children.push(buildTree(prefix + name, folderTitle(name), inside));
  }
  children.sort((a, b) => compareNames(a.title, b.title) || compareFormats(a.path, b.path));
  return { path, title, children };
}

function looseTitle(folder: Folder, lessons: PlannedLesson[], isFirst: boolean): string {
  if (!folder.children.some(isFolder)) return '课程内容';
  if (lessons.length === 1 && lessons[0]) return lessons[0].title;
  return isFirst ? '开篇' : '补充内容';
}

/**
 * Each run of files between folders is a chapter, named by the folders that lead to it, as in
 * 第一章 · 第二节. `trail` is empty in the course's or a stage's own folder.
 */
function chaptersIn(folder: Folder, stage: PlannedGroup, trail: string[]): PlannedChapter[] {
  const chapters: PlannedChapter[] = [];
  let run: PlannedLesson[] = [];
  let previousFolder: Folder | undefined;

  function endRun(): void {
    if (run.length === 0) return;
    const title = trail.join(' · ') || looseTitle(folder, run, !previousFolder);
    const path = previousFolder ? `${previousFolder.path}/..` : folder.path;
    chapters.push({ path, title: shortenTitle(title), stage, lessons: run });
    run = [];
  }

  for (const child of folder.children) {
    if (isFolder(child)) {
      endRun();
      chapters.push(...chaptersIn(child, stage, [...trail, child.title]));
      previousFolder = child;
    } else {
      run.push(child);
    }
  }
  endRun();
  return chapters;
}

/** The top folders are stages when each holds folders and none calls itself a chapter. */
function planChapters(root: Folder): PlannedChapter[] {
  const folders = root.children.filter(isFolder);
  const hasStages = folders.every(
    ({ title, children }) =>
      children.some(isFolder) && !CHAPTER_TITLE.test(title.normalize('NFKC')),
  );
  const [first] = folders;
  if (!first || !hasStages) return chaptersIn(root, ONLY_STAGE, []);

  // A file beside the stages is a chapter of the stage before it.
  let stage: PlannedGroup = { path: first.path, title: first.title };
  return root.children.flatMap((child) => {
    const { path, title } = child;
    if (!isFolder(child)) return [{ path, title, stage, lessons: [child] }];
    stage = { path, title };
    return chaptersIn(child, stage, []);
  });
}

/** Plans a course from its files' paths, which are relative to its folder and use `/`. */
export function planCourse(paths: readonly string[]): CoursePlan {
  const files = classifyFiles(paths);
  const chapters = planChapters(buildTree('', '', files.lessons));
  return { ...files, chapters, lessons: chapters.flatMap((chapter) => chapter.lessons) };
}

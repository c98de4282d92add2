import fs from 'node:fs/promises';
import path from 'node:path';
import { featureOfPage } from '@contract/feature-pages';
import type { Release } from '@contract/mini-programs';
import { currentSchool } from '@server/runtime/context';
import { unavailable } from '@server/runtime/errors';
import { packagePath } from '@server/runtime/package-path';

/** By their paths within the project. */
type Files = Record<string, Buffer>;

interface AppJson {
  pages: string[];
  subPackages: { root: string; pages: string[] }[];
  tabBar: { list: { pagePath: string }[] };
}

async function readBuild(platform: string): Promise<Files> {
  const root = packagePath('dist', platform);
  const entries = await fs.readdir(root, { recursive: true, withFileTypes: true }).catch(() => {
    throw unavailable(`小程序还没有构建，请在服务器上运行 npm run build -- ${platform}`);
  });
  const files: Files = {};
  for (const entry of entries.filter((candidate) => candidate.isFile())) {
    const file = path.join(entry.parentPath, entry.name);
    files[path.relative(root, file).replaceAll(path.sep, '/')] = await fs.readFile(file);
  }
  return files;
}

const readJson = <Value>(file: Buffer | undefined): Value => JSON.parse(String(file)) as Value;
const asJson = (value: unknown): Buffer => Buffer.from(JSON.stringify(value, null, 2));

/** A reviewer at the platform rejects a page for which the school has no category, reachable or not. */
function withoutFeatures(files: Files, features: Release['omittedFeatures']): Files {
  const isKept = (page: string): boolean =>
    !features.some((feature) => feature === featureOfPage(`/${page}`));
  const app = readJson<AppJson>(files['app.json']);
  const packages = app.subPackages.map((subPackage) => ({
    ...subPackage,
    pages: subPackage.pages.filter((page) => isKept(`${subPackage.root}/${page}`)),
  }));
  const allPages = [
    ...app.pages,
    ...app.subPackages.flatMap(({ root, pages }) => pages.map((page) => `${root}/${page}`)),
  ];
  const removed = [
    ...allPages.filter((page) => !isKept(page)).map((page) => `${page}.`),
    ...packages.filter(({ pages }) => pages.length === 0).map(({ root }) => `${root}/`),
  ];
  return {
    ...Object.fromEntries(
      Object.entries(files).filter(([name]) => !removed.some((start) => name.startsWith(start))),
    ),
    'app.json': asJson({
      ...app,
      pages: app.pages.filter(isKept),
      subPackages: packages.filter(({ pages }) => pages.length > 0),
      tabBar: { ...app.tabBar, list: app.tabBar.list.filter(({ pagePath }) => isKept(pagePath)) },
    }),
  };
}

/** The built mini-program, made the current school's own. */
export async function buildProject({
  platform,
  appId,
  origin,
  omittedFeatures,
}: Release): Promise<Files> {
  const files = withoutFeatures(await readBuild(platform), omittedFeatures);
  const { slug } = currentSchool();
  const project = readJson<object>(files['project.config.json']);
  return {
    ...files,
    'project.config.json': asJson({
      ...project,
      appid: appId,
      projectname: slug,
      miniprogramRoot: './',
    }),
    'server.config.js': Buffer.from(
      `module.exports = ${JSON.stringify({ origin, school: slug })};\n`,
    ),
  };
}

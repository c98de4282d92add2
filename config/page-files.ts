import path from 'node:path';
import type { Compiler, WebpackPluginInstance } from 'webpack';
import type { PageFiles } from '../contract/first-screen';

const APP_CONFIG = /app\.config\.ts$/;

/** Writes `pages.json`, from which the server, the app and the size budgets know each page's files. */
export class PageFilesPlugin implements WebpackPluginInstance {
  apply({ hooks, webpack }: Compiler): void {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
    hooks.thisCompilation.tap('page-files', (compilation) => {
      compilation.hooks.processAssets.tap({ name: 'page-files', stage }, () => {
        const list: PageFiles = { entry: [], pages: {} };
        for (const group of compilation.chunkGroups) {
          if (group.isInitial()) list.entry.push(...group.getFiles());
          for (const { module, request } of group.origins) {
            if (!APP_CONFIG.test(module?.nameForCondition() ?? '')) continue;
            list.pages[path.posix.join('/', request)] = group.getFiles();
          }
        }
        compilation.emitAsset('pages.json', new webpack.sources.RawSource(JSON.stringify(list)));
      });
    });
  }
}

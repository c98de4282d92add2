import { createHash } from 'node:crypto';
import type { FirstScreen } from '@contract/first-screen';
import type { AppBuild } from './build';

const BASE = '/wxw/';
const APP_ELEMENT = '<div id="app">';
const ENTRY_SCRIPTS = /<script defer.*<\/script>/;
const ENTRY_STYLES = /<link href="[^"]+\.css" rel="stylesheet">/g;

/**
 * On a slow network, what shares the line is all late. So the first picture comes alone, then the
 * app, which fetches the other pictures. A tab that remembers another school than the one drawn drops the drawing.
 */
const STARTER = `(() => {
  const drawing = document.getElementById('first-screen');
  let scripts = document.getElementById('first-screen-scripts');
  const start = () => {

    if (scripts) document.head.append(document.importNode(scripts.content, true));
    scripts = null;
  };
  try {
    if (sessionStorage.getItem('school') && !/[?&]school=/.test(location.search)) drawing.remove();
  } catch (error) {}
  const picture = drawing.querySelector('img:not([loading])');
  if (!picture) drawing.removeAttribute('data-waiting');
  if (!picture || picture.complete || !drawing.isConnected) return start();
  picture.onload = picture.onerror = start;
  setTimeout(start, 1000);
})()`;

/** What lets it run under the content security policy. */
export const STARTER_HASH = `'sha256-${createHash('sha256').update(STARTER).digest('base64')}'`;

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

const isStyle = (file: string): boolean => file.endsWith('.css');

const preloadsOf = (files: string[]): string =>
  files
    .map(
      (file) =>
        `<link rel="preload" as="${isStyle(file) ? 'style' : 'script'}" href="${BASE}${file}">`,
    )
    .join('');

/** The app alone. Naming the page's files saves the round trip in which it would find them. */
export function plainDocument({ shell, files }: AppBuild, page: string): string {
  const preloads = Object.hasOwn(files.pages, page) ? preloadsOf(files.pages[page] ?? []) : '';
  return shell.replace('</head>', () => `${preloads}</head>`);
}

function shareTags(
  { title, description, imageUrl }: FirstScreen,
  origin: string | undefined,
): string {
  const image = origin && imageUrl && new URL(imageUrl, origin).href;
  const tags = Object.entries({ title, description, image }).map(([name, content]) =>
    content
      ? `<meta property="og:${name}" itemprop="${name}" content="${escapeHtml(content)}">`
      : '',
  );
  return `<title>${escapeHtml(title)}</title>${tags.join('')}`;
}

/** `origin` is where other sites can fetch the school's pictures, if the installation says. */
export function drawnDocument(
  build: AppBuild,
  screen: FirstScreen,
  origin: string | undefined,
): string {
  const { shell, files } = build;
  const ofPage = files.pages[screen.page] ?? [];
  // webpack takes a style with a file's address for that file, and does not fetch it again.
  const styles = [...files.entry, ...ofPage]
    .filter(isStyle)
    .map((file) => `<style data-href="${BASE}${file}">${build.read(file)}</style>`);
  const scripts =
    ENTRY_SCRIPTS.exec(shell)?.[0] + preloadsOf(ofPage.filter((file) => !isStyle(file)));
  const answers = JSON.stringify(screen.answers).replaceAll('<', '\\u003c');
  const body = [
    `<div id="first-screen" data-waiting>${screen.markup}</div>`,
    `${APP_ELEMENT}</div>`,
    `<script id="first-screen-answers" type="application/json">${answers}</script>`,
    `<template id="first-screen-scripts">${scripts}</template>`,
    `<script>${STARTER}</script>`,
  ];

  const [top = '', bottom = ''] = shell
    .replace(ENTRY_SCRIPTS, '')
    .replace(ENTRY_STYLES, '')
    .split(`${APP_ELEMENT}</div>`);
  const head = top.replace(/<title>.*<\/title>/, () => shareTags(screen, origin) + styles.join(''));
  return head + body.join('') + bottom;
}

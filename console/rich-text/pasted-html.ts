const WORD_LIST_STYLE = /mso-list:\s*l\d+/i;
const NUMBERED = /^\s*[(（]?[\da-z一二三四五六七八九十]+[.)）、．]/i;
const EMBEDDED_PICTURE = /^data:(image\/\w+);base64,(.*)$/s;
const REACHABLE_PICTURE = /^(https?:\/\/|\/[^/]|blob:)/i;

/** Word writes a list as paragraphs that each begin with a typed-out marker. */
function rebuildWordLists(page: Document): void {
  const rebuilt = new Set<Element>();
  for (const paragraph of page.querySelectorAll('p[style]')) {
    if (!WORD_LIST_STYLE.test(paragraph.getAttribute('style') ?? '')) continue;
    const marker = paragraph.querySelector('[style*="Ignore" i]');
    const tag = NUMBERED.test(marker?.textContent ?? '') ? 'ol' : 'ul';
    marker?.remove();

    const previous = paragraph.previousElementSibling;
    const continues = previous && rebuilt.has(previous) && previous.localName === tag;
    const list = continues ? previous : page.createElement(tag);
    rebuilt.add(list);
    if (!continues) paragraph.before(list);
    list.appendChild(page.createElement('li')).append(paragraph);
  }
}

/** The server keeps colours only as numbers, and Word writes `red`. */
function spellOutColours(page: Document): void {
  const palette = document.createElement('canvas').getContext('2d');
  if (!palette) return;
  for (const { style } of page.querySelectorAll<HTMLElement>('[style]')) {
    for (const property of ['color', 'background-color']) {
      const colour = style.getPropertyValue(property);
      if (!/^[a-z]+$/i.test(colour) || /^(inherit|initial|unset|transparent)$/.test(colour))
        continue;
      palette.fillStyle = colour;
      style.setProperty(property, palette.fillStyle);
    }
  }
}

function embeddedFile(src: string): File | undefined {
  const [, type, base64] = EMBEDDED_PICTURE.exec(src) ?? [];
  if (!base64) return undefined;
  try {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    return new File([bytes], '插图', { type });
  } catch {
    return undefined;
  }
}

/**
 * Puts HTML from Word or a web page in the editor's terms. `adopt` gives an embedded picture an
 * address. Pictures that only point at the writer's own disk are lost, and counted.
 */
export function tidyPastedHtml(
  html: string,
  adopt: (picture: File) => string,
): { html: string; lostPictures: number } {
  const page = new DOMParser().parseFromString(html, 'text/html');
  rebuildWordLists(page);
  spellOutColours(page);
  for (const block of page.querySelectorAll<HTMLElement>('p[align]')) {
    block.style.textAlign ||= block.getAttribute('align') ?? '';
  }

  let lostPictures = 0;
  for (const image of page.querySelectorAll('img')) {
    const src = image.getAttribute('src') ?? '';
    const file = embeddedFile(src);
    if (file) {
      image.src = adopt(file);
    } else if (!REACHABLE_PICTURE.test(src)) {
      image.remove();
      lostPictures++;
    }
  }
  return { html: page.body.innerHTML, lostPictures };
}

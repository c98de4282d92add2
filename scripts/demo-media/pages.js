const { illustration } = require('./illustrations');
const { COURSES } = require('./themes');

const MAX_TITLE_VH = 17;
const COVER_TITLE_WIDTH_VH = 93;

function poster({
  course,
  exam,
  title = course,
  subtitle,
  footer = '启航网校 · 演示课程',
  titleVh,
}) {
  const { colours, drawing } = COURSES[course];
  const size = titleVh ?? Math.min(MAX_TITLE_VH, COVER_TITLE_WIDTH_VH / title.length);
  return `<div class="poster" style="${colours};--title-size:${size}vh">
    ${illustration(drawing)}
    <div class="exam">${exam}</div><h1>${title}</h1><p>${subtitle}</p><footer>${footer}</footer>
  </div>`;
}

function slide({ course, title }, { heading, points }) {
  const rows = points.map(
    ([term, text]) => `<div class="point"><b>${term}</b><span>${text}</span></div>`,
  );
  return `<div class="slide" style="${COURSES[course].colours}">
    <h2>${heading}</h2>${rows.join('')}
    <footer><span>${course} · ${title}</span><span>启航网校 · 演示 · 合成语音</span></footer>
  </div>`;
}

function handout({ course, title }, sections) {
  const tables = sections.map(({ heading, points }) => {
    const rows = points.map(([term, text]) => `<tr><td>${term}</td><td>${text}</td></tr>`);
    return `<section><h2>${heading}</h2><table>${rows.join('')}</table></section>`;
  });
  return `<title>${title}</title><div class="handout" style="${COURSES[course].colours}">
    <h1>${title}</h1><p>启航网校 · ${course} · 演示资料</p>${tables.join('')}
  </div>`;
}

/** A sailing boat whose hull is an open book. */
const logo =
  () => `<svg viewBox="0 0 256 256" style="display:block;background:linear-gradient(135deg,#3d95ff,#0e55bc)">
  <path class="paper" d="M134 38q66 50 66 120h-66z"/>
  <path style="color:#ffd666" d="M122 72v86h-60q38-34 60-86z"/>
  <path class="paper" d="M40 172q52-8 88 12 36-20 88-12l-20 34q-40-6-68 12-28-18-68-12z"/>
</svg>`;

module.exports = { handout, logo, poster, slide };

// A page's small picture and its badge, as the grid, the strip and the plan show them.

import { fill, h, icon } from "./dom.js";
import { findingsOn, kindOf, pictureOf, project } from "./project.js";
import { t } from "./words.js";

export function aspect() {
  const { width, height } = project.outline.canvas;
  return `${width} / ${height}`;
}

export function thumbnail() {
  const blank = h("span.blank");
  const image = h("img", {
    alt: "",
    loading: "lazy",
    draggable: "false",
    onload: () => (blank.textContent = ""),
    onerror: () => (blank.textContent = t("unreadable")),
  });
  const node = h("div.thumb", {}, image, blank);
  function update(page) {
    node.style.aspectRatio = aspect();
    node.classList.toggle("missing", !page.digest);
    if (!page.digest) {
      image.removeAttribute("src");
      blank.textContent = t("notDrawn");
    } else if (image.getAttribute("src") !== pictureOf(page)) image.src = pictureOf(page);
  }
  return { node, update };
}

export function badges() {
  const node = h("span.badges");
  function update(page) {
    const kinds = (page.digest && findingsOn(page)?.map(kindOf)) || [];
    const counts = ["error", "warning"].map((kind) => [kind, kinds.filter((each) => each === kind).length]);
    fill(node, [counts, page.note], () => [
      page.note !== null && h("span.badge.note", { title: t("notesWaiting") }, icon("note")),
      counts.map(([kind, n]) => n && h(`span.badge.${kind}`, { title: t(`count.${kind}`, { n }) }, String(n))),
    ]);
  }
  return { node, update };
}

// A page's small picture and its badge, as the grid, the strip and the plan show them.

import { fill, h, icon } from "./dom.js";
import { findingsOn, kindOf, pictureOf, project } from "./project.js";
import { t } from "./words.js";

export function aspect() {
  const { width, height } = project.outline.canvas;
  return `${width} / ${height}`;
}

// The browser's own lazy loading fetches several screens ahead, and those in sight would wait behind them.
const onSight = new WeakMap();
const sight = new IntersectionObserver(
  (entries) => entries.forEach((entry) => onSight.get(entry.target)(entry.isIntersecting)),
  { scrollMargin: "80px" },
);

export function thumbnail() {
  const blank = h("span.blank");
  const image = h("img", {
    alt: "",
    draggable: "false",
    onload: () => (blank.textContent = ""),
    onerror: () => (blank.textContent = t("unreadable")),
  });
  const node = h("div.thumb", {}, image, blank);
  let [wanted, inSight] = [null, false];
  function load() {
    if (!wanted) image.removeAttribute("src");
    else if (inSight && image.getAttribute("src") !== wanted) image.src = wanted;
  }
  function update(page) {
    node.style.aspectRatio = aspect();
    node.classList.toggle("missing", !page.digest);
    if (!page.digest || !wanted) blank.textContent = page.digest ? "" : t("notDrawn");
    wanted = page.digest && pictureOf(page);
    load();
  }
  onSight.set(node, (seen) => ((inSight = seen), load()));
  sight.observe(node);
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

// What is known of the project, kept current, and the requests that change it.

import { toast } from "./dom.js";
import { t } from "./words.js";

export const project = { outline: null, progress: null, run: {}, trouble: "" };

let changed = () => {};
const outlines = { asked: 0, shown: 0 };
let gating = null;
let awaited = null;

export const address = (path, query) => `${path}?${new URLSearchParams(query)}`;
export const pictureOf = (page) => address("picture", { page: page.id, stamp: page.stamp });
export const linkTo = (page) => `#pages/${encodeURIComponent(page.id)}`;
export const get = (name, query = {}) => request(address(`api/${name}`, query));

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function request(url, options) {
  const response = await fetch(url, options).catch(() => null);
  if (!response || response.status === 403) throw new Error(t("offline"));
  if (response.ok) return response.json();
  if (response.status === 409) throw new Error(t("stale"));
  throw new Error((await response.json().catch(() => ({}))).message ?? response.statusText);
}

// `shown` is the digest of the file as the person saw it.
export async function change(name, shown, values = {}) {
  try {
    await request(`api/change/${name}`, { method: "POST", body: JSON.stringify({ shown, ...values }) });
  } finally {
    await loadOutline().catch(() => {});
  }
}

// Whether it worked. The person is told either way.
export async function attempt(work, done) {
  try {
    await work;
  } catch (error) {
    toast(error.message, "error");
    return false;
  }
  if (done) toast(done);
  return true;
}

// With a suffix, the result of that kind is downloaded when the run ends.
export function run(name, suffix) {
  const started = request(`api/run/${name}`, { method: "POST" }).then(({ number }) => {
    awaited = { number, suffix };
    announce();
  });
  return attempt(started);
}

function announce() {
  const { number, running, state, message, notices, warnings, results } = project.run;
  if (running || number !== awaited?.number) return;
  const finished = ["finished", "partial"].includes(state);
  const file = finished && awaited.suffix && results.find((each) => each.endsWith(awaited.suffix));
  const lacking = finished && awaited.suffix && !file;
  awaited = null;
  // In one, since only two toasts are shown at a time.
  if (notices.length) toast(notices.join("\n"));
  if (lacking) toast(warnings.join("\n"), "error");
  else toast(finished ? t(`state.${state}`) : message, ["blocked", "open"].includes(state) ? "error" : "plain");
  if (file) {
    const href = address("download", { name: file.split("/").pop() });
    Object.assign(document.createElement("a"), { href, download: "" }).click();
  }
}

async function loadOutline() {
  const mine = ++outlines.asked;
  const outline = await get("outline");
  if (mine < outlines.shown) return;
  outlines.shown = mine;
  Object.assign(project, { outline, trouble: "" });
  changed();
}

async function picturesInSight() {
  // They are asked for once the next frame has shown which they are.
  await Promise.race([new Promise(requestAnimationFrame), pause(200)]);
  await pause(20);
  const awaited = [...document.images].filter((image) => !image.complete);
  await Promise.race([Promise.allSettled(awaited.map((image) => image.decode())), pause(2000)]);
}

// The gates take longer than the pictures, so they run behind them, and never two at once.
async function loadProgress() {
  if (gating) return void (gating.again = true);
  gating = {};
  await picturesInSight();
  project.progress = await get("progress").catch(() => project.progress);
  const { again } = gating;
  gating = null;
  changed();
  if (again) loadProgress();
}

export async function watch(listener) {
  changed = listener;
  addEventListener("pagehide", () => fetch("api/leave", { method: "POST", keepalive: true }));
  for (let after = ""; ; ) {
    try {
      const pulse = await get("pulse", { after });
      if (pulse.stamp === after) continue;
      after = pulse.stamp;
      project.run = pulse.run;
      await loadOutline();
      announce();
      loadProgress();
    } catch (error) {
      after = "";
      project.trouble = error.message;
      changed();
      await pause(1000);
    }
  }
}

// What the gates found in exactly this version of the page; null until they have seen it.
export function findingsOn(page) {
  const { report, digests } = project.progress ?? {};
  if (!report || digests[page.file] !== page.digest) return null;
  return faultsIn(report).filter((each) => each.file === page.file);
}

// That a page has a note, or was edited by hand, is no fault of it.
export const faultsIn = (report) => report.findings.filter((each) => !each.code.startsWith("work."));

export const kindOf = (finding) => (finding.accepted ? "accepted" : finding.severity);

export const needsConfirming = () =>
  project.outline.plan?.confirmable === true && !project.outline.plan.confirmed;

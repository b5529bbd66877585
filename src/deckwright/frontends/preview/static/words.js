// The interface's words. An entry is [English, Chinese].

import WORDS from "./dictionary.js";

const LANGUAGES = ["en", "zh-CN"];
let chinese = (localStorage.getItem("language") ?? navigator.language).startsWith("zh");

export const language = () => LANGUAGES[Number(chinese)];

export function switchLanguage() {
  chinese = !chinese;
  localStorage.setItem("language", language());
}

// `otherwise` is for names that a project or a later version may add, such as a stage's.
export function t(key, values = {}, otherwise = key) {
  return WORDS[key]?.[Number(chinese)].replace(/\{(\w+)\}/g, (_, name) => values[name]) ?? otherwise;
}

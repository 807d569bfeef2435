// Chooses the page's language, and says how the loading goes. It is inlined in
// the page, so that it can still speak when no other file arrives.
"use strict";

const texts = {
  en: {
    loading: "Loading…",
    starting: "Starting…",
    stalled: "The server is not answering. You can wait, or try again.",
    wasm: "This browser has no WebAssembly, which Gemfall needs. Try a current Chrome, Firefox or Safari.",
    webgl: "This browser has no WebGL 2, which Gemfall needs. Turn on hardware acceleration, or try another browser.",
    download: "The game could not be downloaded. Check your connection.",
    crashed: "The game has stopped.",
    retry: "Try again",
    switch: "Screen reader mode",
    pointer: "The game. To play with a screen reader, press the first button on this page.",
  },
  ru: {
    loading: "Загрузка…",
    starting: "Запуск…",
    stalled: "Сервер не отвечает. Можно подождать или повторить.",
    wasm: "В этом браузере нет WebAssembly, без него игра не работает. Попробуйте свежий Chrome, Firefox или Safari.",
    webgl: "В этом браузере нет WebGL 2, без него игра не работает. Включите аппаратное ускорение или откройте другой браузер.",
    download: "Не удалось скачать игру. Проверьте соединение.",
    crashed: "Игра остановилась.",
    retry: "Повторить",
    switch: "Режим чтения с экрана",
    pointer: "Игра. Чтобы играть с программой чтения с экрана, нажмите первую кнопку на этой странице.",
  },
};

const [loader, heading, track, bar, message, retry] = ["loader", "heading", "track", "bar", "message", "retry"].map((id) => document.getElementById(id));
let text, stallTimer;

// Storage may be denied, full or damaged. The game says so; the page does without.
function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(`gemfall/${name}`)) || {};
  } catch (error) {
    return {};
  }
}

function remember(name, value) {
  try {
    localStorage.setItem(`gemfall/${name}`, JSON.stringify(value));
  } catch (error) {}
}

// The last ?lang= is kept, with whether the player has chosen a language since.
const recallAsked = () => stored("asked-language.json");
const rememberAsked = (asked) => remember("asked-language.json", asked);

function askedLanguage() {
  const code = (new URLSearchParams(location.search).get("lang") || "").toLowerCase();
  if (!Object.keys(texts).includes(code)) return { overruled: false };
  if (recallAsked().code !== code) rememberAsked({ code });
  return { code, overruled: recallAsked().overruled === true };
}

// speak turns the page to the first of some locales that it has texts in.
function speak(...locales) {
  const language = locales.map((locale) => String(locale).toLowerCase().split(/[-_]/)[0]).find((code) => Object.keys(texts).includes(code)) || "en";
  text = texts[language];
  document.documentElement.lang = language;
  document.title = heading.textContent = heading.dataset[language];
  for (const id of ["retry", "switch", "pointer"]) document.getElementById(id).textContent = text[id];
}

function say(words) {
  clearTimeout(stallTimer);
  message.textContent = words;
  retry.hidden = true;
}

// progress says how a download is going, and offers a way out if no more is heard of it.
function progress(words) {
  say(words);
  stallTimer = setTimeout(() => (say(text.stalled), (retry.hidden = false)), 15000);
}

function fail(reason, detail = "") {
  say(`${text[reason]} ${detail}`);
  loader.className = "";
  loader.hidden = retry.hidden = false;
  track.hidden = true;
}

const asked = askedLanguage();
speak(asked.overruled ? "" : asked.code, (stored("store.json").settings || {}).language, ...navigator.languages);
retry.onclick = () => location.reload();
progress(text.loading);

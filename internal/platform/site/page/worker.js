// Keeps one whole build for offline play. The page itself always comes from
// the network when that answers, and names its build's files, so an old build
// is never pinned.
"use strict";

const build = "{{.Build}}";
const family = `gemfall ${registration.scope} `;
const cacheName = family + build;
const wasm = self.DecompressionStream ? "gemfall.wasm.gz" : "gemfall.wasm";

addEventListener("install", (event) => {
  const files = [new Request("./", { cache: "no-cache" }), "manifest.webmanifest", "icon-192.png", "icon-512.png"];
  const versioned = [wasm, "wasm_exec.js", "loader.js", "reader.js"{{if .Pack}}, "levels.zip"{{end}}].map((name) => `${name}?v=${build}`);
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll([...files, ...versioned])).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const stale = (name) => name.startsWith(family) && name !== cacheName;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(stale).map((name) => caches.delete(name)))).then(() => clients.claim()));
});

const cached = (key) => caches.match(key, { cacheName, ignoreVary: true });

// page returns the server's page or, if the server fails or is slow, the kept one.
async function page(request) {
  const patience = 3000;
  const kept = await cached("./");
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const whole = fresh.then(async (response) => {
    if (response.status >= 500) return kept;
    await response.clone().arrayBuffer(); // a server can also hang half way
    return response;
  });
  return Promise.race([whole.catch(() => kept), new Promise((resolve) => setTimeout(resolve, patience, kept))]);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode !== "navigate") {
    event.respondWith(cached(request).then((response) => response || fetch(request)));
  } else if (request.url.replace(/(index\.html)?([?#].*)?$/s, "") === registration.scope) {
    event.respondWith(page(request));
  }
});

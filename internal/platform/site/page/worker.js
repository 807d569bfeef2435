// Keeps one whole build for offline play. The page itself always comes from
// the network when there is one, and names its build's files, so an old build
// is never pinned.
"use strict";

const build = "{{.Build}}";
const family = `gemfall ${registration.scope} `;
const cacheName = family + build;
const wasm = self.DecompressionStream ? "gemfall.wasm.gz" : "gemfall.wasm";

addEventListener("install", (event) => {
  const files = [new Request("./", { cache: "no-cache" }), "manifest.webmanifest", "icon-192.png", "icon-512.png"];
  const versioned = [wasm, "wasm_exec.js", "loader.js"].map((name) => `${name}?v=${build}`);
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll([...files, ...versioned])).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const stale = (name) => name.startsWith(family) && name !== cacheName;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(stale).map((name) => caches.delete(name)))).then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const cached = (key) => caches.match(key, { cacheName, ignoreVary: true });
  if (request.mode === "navigate") {
    event.respondWith(fetch(request, { cache: "no-cache" }).catch(async () => (await cached("./")) || Response.error()));
  } else {
    event.respondWith(cached(request).then((response) => response || fetch(request)));
  }
});

// Downloads and starts the game, and gives it window.gemfall. It builds on
// status.js, which is part of the page itself.
"use strict";

window.gemfall = {
  shown() {
    loader.className = "done";
    offerReader();
    setTimeout(() => (loader.hidden = loader.className === "done"), 300);
    // Only now, so that the worker finds the download in the browser's cache.
    try {
      navigator.serviceWorker.register("worker.js").catch(() => {});
    } catch {
      // Offline play is a bonus: some pages may not have a worker.
    }
  },
  crashed: (detail) => fail("crashed", detail),
  languageOverruled: asked.overruled,
  languageChosen(code) {
    rememberAsked({ ...recallAsked(), overruled: true });
    speak(code);
  },
  address: location.href.replace(/[?#].*/s, ""),
  forgetLink() {
    const code = new URLSearchParams(location.search).get("lang");
    history.replaceState(history.state, "", gemfall.address + (code ? `?${new URLSearchParams({ lang: code })}` : ""));
  },
  hasFullscreen: Boolean(
    (document.fullscreenEnabled && loader.requestFullscreen) || (document.webkitFullscreenEnabled && loader.webkitRequestFullscreen),
  ),
  async copy(contents) {
    if (navigator.clipboard && await navigator.clipboard.writeText(contents).then(() => true, () => false)) return true;
    // Plain HTTP has only the old way, and a frame such as itch.io's refuses the new one.
    const fill = (event) => (event.clipboardData.setData("text/plain", contents), event.preventDefault());
    addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    removeEventListener("copy", fill);
    return copied;
  },
  // Some browsers give an error for a clipboard that has no text.
  paste: async () => navigator.clipboard?.readText?.().catch((error) => (["NotFoundError", "DataError"].includes(error.name) ? "" : null)),
  // pick gives the File that the player chooses, or null.
  pick(accept) {
    const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    // A phone greys out every file whose ending it does not know, such as .toml.
    if (accept === "image/*" || !matchMedia("(pointer: coarse)").matches) picker.accept = accept;
    document.body.append(picker); // Safari forgets one that is not in the page
    return new Promise((done) => {
      picker.onchange = picker.oncancel = () => (picker.remove(), done(picker.files[0] ?? null));
      picker.click();
    });
  },
  // pickPicture is pick for a picture, which it shrinks to a square PNG. If the file is none, it gives its name.
  async pickPicture(side) {
    const file = await this.pick("image/*");
    if (!file) return null;
    try {
      const image = await createImageBitmap(file);
      const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
      const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
      const photo = !/png|gif|webp/.test(file.type); // it has no clear parts, so its middle becomes a tile
      if (photo && pen.roundRect) pen.roundRect(side * 0.04, side * 0.04, side * 0.92, side * 0.92, side * 0.16), pen.clip();
      const scale = side / (photo ? Math.min : Math.max)(image.width, image.height);
      const [width, height] = [image.width * scale, image.height * scale];
      pen.drawImage(image, (side - width) / 2, (side - height) / 2, width, height);
      return new File([await new Promise((done) => canvas.toBlob(done))], file.name);
    } catch {
      return file.name;
    }
  },
  // claimDrop takes a drop that has no file entries from Ebitengine, which would
  // ignore it or panic, and gives what it holds. It gives null for any other.
  claimDrop(event) {
    const data = event.dataTransfer;
    const items = [...(data?.items ?? [])].filter((item) => item.kind === "file");
    if (!data || (items.length > 0 && items.every((item) => item.webkitGetAsEntry?.()))) return null;
    event.preventDefault();
    event.stopPropagation();
    return { files: items.map((item) => item.getAsFile()).filter(Boolean), text: data.getData("text/uri-list") || data.getData("text/plain") };
  },
  read: (file) => file.arrayBuffer().then((buffer) => new Uint8Array(buffer), () => null),
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  },
};

async function get(name) {
  const response = await fetch(`${name}?v=${loader.dataset.build}`);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

// download returns the wasm's bytes. The packed copy keeps the download small
// on a host that does not compress; one that does may have unpacked it already.
async function download(name) {
  const response = await get(name);
  const chunks = [];
  const packed = () => chunks[0][0] === 0x1f;
  let received = 0;
  for (const reader = response.body.getReader(); ; ) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    received += value.length;
    const percent = Math.min(100, Math.floor((100 * received) / loader.dataset[packed() ? "packed" : "size"]));
    bar.style.width = `${percent}%`;
    track.setAttribute("aria-valuenow", percent);
    progress(`${text.loading} ${percent}%`);
  }
  const stream = new Blob(chunks).stream();
  return new Response(packed() ? stream.pipeThrough(new DecompressionStream("gzip")) : stream).arrayBuffer();
}

// Ebitengine reads the pixel density once. When a zoom or another monitor
// changes it, the body grows by as much and is scaled back, to stay sharp.
function followDensity() {
  const first = devicePixelRatio;
  const follow = () => {
    const ratio = devicePixelRatio / first;
    const size = `${100 * ratio}%`;
    Object.assign(document.body.style, { position: "fixed", width: size, height: size, transformOrigin: "0 0", transform: `scale(${1 / ratio})` });
  };
  const watch = () => matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => (follow(), watch()), { once: true });
  addEventListener("resize", follow);
  watch();
}

// Ebitengine asks for every animation frame, even with nothing to draw, and that
// keeps the browser awake. So it starts with a way of asking that waits out a nap.
function withNaps(run) {
  const request = requestAnimationFrame;
  let napping = false, held;
  window.requestAnimationFrame = (frame) => void (napping ? (held = frame) : request(frame));
  gemfall.nap = (on) => {
    if (!(napping = on) && held) {
      request(held);
      held = undefined;
    }
  };
  const running = run();
  window.requestAnimationFrame = request;
  return running;
}

async function start() {
  if (typeof WebAssembly !== "object") return fail("wasm");
  if (!document.createElement("canvas").getContext("webgl2")) return fail("webgl");
  if (!window.Go) return fail("download");
  let go, instance;
  try {
    const plain = () => download("gemfall.wasm");
    const bytes = await (window.DecompressionStream ? download("gemfall.wasm.gz").catch(plain) : plain());
    if ("pack" in loader.dataset) {
      gemfall.pack = { name: loader.dataset.pack, zip: new Uint8Array(await (await get("levels.zip")).arrayBuffer()) };
    }
    say(text.starting);
    go = new Go();
    ({ instance } = await WebAssembly.instantiate(bytes, go.importObject));
  } catch (error) {
    return fail("download", `(${error.message})`);
  }
  followDensity();
  await withNaps(() => go.run(instance)).catch(() => {});
  if (!track.hidden) fail("crashed");
}

start();

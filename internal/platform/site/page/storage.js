// The store's files. Text is in localStorage under gemfall/NAME. Bytes are in
// IndexedDB, with an empty item under gemfall-bytes/NAME that says so. That item is
// set last and removed first, so localStorage alone says which files there are.
"use strict";

window.gemfallStorage = (() => {
  const [textKey, bytesKey] = ["gemfall/", "gemfall-bytes/"];
  let connection, askedToPersist;

  const connect = () =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open("gemfall", 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  // transact settles only once the browser has committed, or has given up.
  async function transact(mode, act) {
    try {
      const transaction = (await (connection ??= connect())).transaction("files", mode, { durability: "strict" });
      const request = act(transaction.objectStore("files"));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      connection = undefined; // the browser may have closed it
      throw error;
    }
  }

  const hasBytes = (name) => localStorage.getItem(bytesKey + name) !== null;

  function removeBytes(name) {
    if (!hasBytes(name)) return;
    localStorage.removeItem(bytesKey + name);
    transact("readwrite", (files) => files.delete(name)).catch(() => {});
  }

  // A browser may delete what it has not been asked to keep. Some put the
  // question to the player, so it waits until there is more than settings to keep.
  function persist(name) {
    if (askedToPersist || name.endsWith("store.json")) return;
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }

  // answering makes a method give {value} or {fault}, or a promise of that, and never throw.
  const answering = (method) => (...values) => {
    const [done, failed] = [(value) => ({ value }), (error) => ({ fault: error?.name ?? "UnknownError" })];
    try {
      const value = method(...values);
      return value instanceof Promise ? value.then(done, failed) : done(value);
    } catch (error) {
      return failed(error);
    }
  };

  return {
    read: answering((name) => localStorage.getItem(textKey + name) ?? (hasBytes(name) && transact("readonly", (files) => files.get(name)))),
    writeText: answering((name, text) => {
      localStorage.setItem(textKey + name, text);
      removeBytes(name);
      persist(name);
    }),
    writeBytes: answering(async (name, bytes) => {
      await transact("readwrite", (files) => files.put(bytes, name));
      localStorage.setItem(bytesKey + name, "");
      localStorage.removeItem(textKey + name);
      persist(name);
    }),
    remove: answering((name) => {
      removeBytes(name);
      localStorage.removeItem(textKey + name);
    }),
    list: answering((folder) => {
      const keys = Object.keys(localStorage);
      const under = (prefix) => keys.filter((key) => key.startsWith(`${prefix}${folder}/`)).map((key) => key.slice(prefix.length));
      return [...new Set([...under(textKey), ...under(bytesKey)])];
    }),
  };
})();

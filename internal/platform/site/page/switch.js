// The page's first control, which turns the mode for screen readers on and off.
// The mode itself is reader.js, which is not even fetched until it is wanted.
"use strict";

const offerReader = (() => {
  const button = document.getElementById("switch");
  const asked = new URLSearchParams(location.search).get("reader");
  let on = asked === null ? stored("reader.json").on === true : asked !== "0";
  let canvas, mode, untouched = true;

  function turn(wanted) {
    on = wanted;
    remember("reader.json", { on });
    follow();
  }

  async function follow() {
    button.setAttribute("aria-pressed", on);
    if (!canvas || (!on && !mode)) return;
    try {
      mode ??= await import(`./reader.js?v=${loader.dataset.build}`);
    } catch (error) {
      return fail("download", `(${error.message})`);
    }
    mode.turn(on, canvas);
  }

  // This listens before the game does, which would take every key for itself.
  addEventListener("keydown", (event) => {
    const tab = event.key === "Tab";
    if (on && mode) return mode.key(event);
    if (event.target === button && (tab || event.key === "Enter" || event.key === " ")) {
      event.stopImmediatePropagation();
    } else if (tab && untouched && canvas) {
      // The canvas keeps the focus once it has it, so the first Tab of a visit leads here.
      event.stopImmediatePropagation();
      event.preventDefault();
      button.focus();
    }
    untouched &&= event.key === "Shift";
  }, true);
  // A screen reader's click comes with a pointer's events, which the game would take for a second click.
  for (const name of ["pointerdown", "pointermove", "pointerup"]) {
    addEventListener(name, (event) => {
      untouched &&= name !== "pointerdown";
      if (event.target.closest?.("#switch, #reader")) event.stopImmediatePropagation();
    }, true);
  }
  button.onclick = () => turn(!on);
  if (asked === null) follow();
  else turn(on);

  // The loader calls this once the game is up.
  return () => {
    canvas = Object.assign(document.querySelector("canvas"), { tabIndex: 0, role: "img" });
    canvas.setAttribute("aria-labelledby", "pointer");
    follow();
  };
})();

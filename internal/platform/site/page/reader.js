// The mode for screen readers: it lays the game's description of the screen over
// the canvas as real elements, and hands back what is done to them. What they say
// is all decided in the game, in scenes/reader.

const make = (tag, properties = {}) => Object.assign(document.createElement(tag), properties);
const root = make("main", { id: "reader" });
// A live region must be in the page before its text changes, so it outlasts the screens.
const live = make("div", { id: "announcements" });
live.setAttribute("aria-live", "polite");
root.append(live);

let screen, section, elements = new Map(), cells = [], cursor, drawing = false, messages = 0;

export function turn(on, canvas) {
  if (on === root.isConnected) return;
  const viewport = document.querySelector("meta[name=viewport]");
  viewport.dataset.fixed ??= viewport.content;
  viewport.content = on ? "width=device-width, initial-scale=1" : viewport.dataset.fixed;
  // With no tabindex, the canvas cannot take the focus back at a click.
  set(canvas, { tabindex: on ? null : 0, "aria-hidden": on || null });
  // If the canvas alone filled the screen, all else would be out of a reader's reach.
  for (const name of ["requestFullscreen", "webkitRequestFullscreen"]) {
    if (canvas[name]) canvas[name] = () => document.documentElement[name]();
  }
  screen = undefined;
  if (on) canvas.before(root);
  else root.remove(), live.replaceChildren();
  gemfall.listen(on ? (page) => show(JSON.parse(page)) : null);
}

// set touches only what differs, as a screen reader may speak of any change.
function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
}

function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function show(page) {
  drawing = true;
  const hadFocus = root.contains(document.activeElement);
  if (page.Screen !== screen) open(page);
  write(section.firstChild, page.Title);
  arrange(page);
  // A dialog reads its texts out as it opens, unless they are too many to sit through.
  const texts = [...section.querySelectorAll("p")];
  const brief = page.Dialog && texts.length > 0 && texts.reduce((sum, p) => sum + p.textContent.length, 0) < 600;
  set(section, { "aria-describedby": brief ? texts.map((p) => p.id).join(" ") : null });

  const lost = hadFocus && !root.contains(document.activeElement);
  const target = elements.get(page.Focus || (lost && page.Elements?.find((e) => e.Focused)?.Key)) ?? (lost && section.firstChild);
  if (target?.role === "grid" || (!target && cells.includes(document.activeElement))) cursor.focus();
  else if (target) target.focus();
  // The same words twice would not be spoken again, so every other message ends differently.
  if (page.Say) live.replaceChildren(make("p", { textContent: page.Say + (messages++ % 2 ? "\u00a0" : "") }));
  drawing = false;
}

function open(page) {
  section?.remove();
  [screen, section, elements, cells] = [page.Screen, make("div"), new Map(), []];
  set(section, { role: page.Dialog ? "dialog" : "region", "aria-labelledby": "reader-title" });
  section.append(make("h1", { id: "reader-title", tabIndex: -1 }));
  live.before(section);
}

// arrange keeps every element that it can, so that the focus and a reader's own cursor stay put.
function arrange(page) {
  const wanted = new Map((page.Elements ?? []).map((e) => [e.Key, e]));
  for (const [key, element] of elements) {
    if (wanted.get(key)?.Role !== element.dataset.role) element.remove(), elements.delete(key);
  }
  let before = section.firstChild;
  for (const e of wanted.values()) {
    if (!elements.has(e.Key)) elements.set(e.Key, create(e));
    const element = elements.get(e.Key);
    if (before.nextSibling !== element) before.after(element);
    before = element;
    place(element, e.Rect, page.Size);
    kinds[e.Role].update(element, e, page);
  }
}

const percent = (part, whole) => `${(100 * part) / (whole || 1)}%`;

function place(element, rect, size) {
  Object.assign(element.style, { left: percent(rect.X, size.X), top: percent(rect.Y, size.Y), width: percent(rect.W, size.X), height: percent(rect.H, size.Y) });
}

let made = 0;
function create(e) {
  const element = make(kinds[e.Role].tag, { id: `reader-${made++}` });
  Object.assign(element.dataset, { key: e.Key, role: e.Role });
  set(element, kinds[e.Role].attributes ?? {});
  return element;
}

const label = (element, e) => set(element, { "aria-label": e.Name, "aria-disabled": e.Disabled || null });

const kinds = {
  paragraph: { tag: "p", update: (element, e) => write(element, e.Name) },
  heading: { tag: "h2", update: (element, e) => write(element, e.Name) },
  button: {
    tag: "button",
    update(element, e) {
      write(element, e.Name);
      set(element, { "aria-pressed": e.Toggles ? e.On : null, "aria-current": (!e.Toggles && e.On) || null, "aria-disabled": e.Disabled || null });
    },
  },
  switch: { tag: "button", attributes: { role: "switch" }, update: (element, e) => (label(element, e), set(element, { "aria-checked": e.On })) },
  slider: {
    tag: "div",
    attributes: { role: "slider", tabindex: 0 },
    update(element, e) {
      const now = parseInt(e.Value) || 0;
      label(element, e);
      set(element, { "aria-valuenow": now, "aria-valuemax": Math.max(now, 100), "aria-valuetext": e.Value });
    },
  },
  combobox: {
    tag: "select",
    update(element, e) {
      label(element, e);
      element.length = e.Options.length;
      e.Options.forEach((text, i) => (write(element[i], text), set(element[i], { value: i })));
      if (element.value !== e.Value) element.value = e.Value;
    },
  },
  textbox: {
    tag: "input",
    attributes: { autocomplete: "off" },
    update(element, e) {
      label(element, e);
      if (element.value !== e.Value) element.value = e.Value;
    },
  },
  application: { tag: "div", attributes: { role: "application", tabindex: 0 }, update: (element, e) => (label(element, e), write(element, e.Value)) },
  grid: { tag: "div", attributes: { role: "grid" }, update: updateGrid },
};

function updateGrid(grid, e, { Grid: g, Labels: labels }) {
  label(grid, e);
  if (grid.childElementCount !== g.Rows || cells.length !== g.Columns * g.Rows) {
    cells = Array.from({ length: g.Columns * g.Rows }, (_, i) => {
      const cell = make("div", { tabIndex: -1, style: `--x: ${i % g.Columns}; --y: ${Math.floor(i / g.Columns)}` });
      set(cell, { role: "gridcell", "data-cell": i });
      return cell;
    });
    grid.replaceChildren(...Array.from({ length: g.Rows }, (_, y) => {
      const row = make("div");
      set(row, { role: "row" });
      row.append(...cells.slice(y * g.Columns, (y + 1) * g.Columns));
      return row;
    }));
  }
  labels?.forEach((text, i) => write(cells[i], text));
  if (cursor !== cells[g.Cursor]) cursor?.setAttribute("tabindex", -1);
  set((cursor = cells[g.Cursor]), { tabindex: 0 });
  const selected = grid.querySelector("[aria-selected]");
  if (selected !== cells[g.Selected]) selected?.removeAttribute("aria-selected"), cells[g.Selected]?.setAttribute("aria-selected", true);
  // Each cell lies over its picture, for a finger that explores the screen.
  const { X, Y, W, H } = e.Rect, side = Math.hypot(g.Across.X, g.Across.Y);
  const measures = {
    left: percent(g.First.X - side / 2 - X, W), top: percent(g.First.Y - side / 2 - Y, H), width: percent(side, W), height: percent(side, H),
    "across-x": percent(g.Across.X, W), "across-y": percent(g.Across.Y, H), "down-x": percent(g.Down.X, W), "down-y": percent(g.Down.Y, H),
  };
  for (const [name, value] of Object.entries(measures)) grid.style.setProperty(`--${name}`, value);
}

function act(event, verb, value = event.target.dataset.cell ?? "") {
  const key = event.target.closest("[data-key]")?.dataset.key;
  if (key && !drawing) gemfall.act(key, verb, value, event.timeStamp);
}

root.addEventListener("focusin", (event) => act(event, "focus"));
root.addEventListener("click", (event) => event.target.matches("button, [role=gridcell], [role=slider]") && act(event, "press"));
root.addEventListener("input", (event) => event.isComposing || act(event, "set", event.target.value));
root.addEventListener("compositionend", (event) => act(event, "set", event.target.value));

const steps = { ArrowRight: "more", ArrowUp: "more", ArrowLeft: "less", ArrowDown: "less" };

// key shares the keyboard out. What the focused element has a use for is kept
// from the game, and the rest is the game's, as it would be on the canvas.
export function key(event) {
  const { key, target } = event;
  const is = (selector) => target.matches?.(selector);
  const take = (verb) => (event.preventDefault(), act(event, verb));
  if (key === "Escape" || (!is("input") && (event.ctrlKey || event.metaKey || event.altKey))) return;
  if (is("[role=slider]") && steps[key]) take(steps[key]);
  else if (is("input") && key === "Enter" && !event.isComposing) take("press");
  else if (is("button") && (key === "Enter" || key === " ")) event.repeat && event.preventDefault();
  else if (key !== "Tab" && !is("input, select")) return void (/^F(5|12)$/.test(key) || event.preventDefault());
  event.stopImmediatePropagation();
}

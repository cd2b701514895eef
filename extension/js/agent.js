// The agent in a page: it takes snapshots and acts on numbered elements, and decides nothing.
// The snapshot's format is described in core/src/read/document.rs.

/**
 * @typedef {{ name: string, media_type: string, base64: string }} Upload
 * @typedef {{ do: string, node: number, nodes: number[], value: string, file: Upload }} Action
 * @typedef {{ ask: string, replaced?: number, first: number, revision: number, action: Action }} Question
 */

(() => {
  if ("viceversaAgent" in globalThis) return;
  Object.assign(globalThis, { viceversaAgent: true });

  // What changes

  /** A page that said it was leaving and is still here after this many milliseconds has stayed. */
  const LEAVING_FOR = 1000;
  const CHANGES = { subtree: true, childList: true, attributes: true, characterData: true };

  const documentId = 1 + Math.floor(Math.random() * 2 ** 20);
  let revision = documentId * 2 ** 32;
  let changedAt = 0;
  let leftAt = -Infinity;
  let fieldValues = "";
  /** @type {(() => void)[]} */
  const waiting = [];
  /** @type {Set<Document | ShadowRoot>} */
  const roots = new Set();
  const observer = new MutationObserver(changed);

  function changed() {
    revision += 1;
    changedAt = performance.now();
    for (const wake of waiting.splice(0)) wake();
  }

  function leaving() {
    leftAt = performance.now();
  }

  /** @param {Event} event */
  function loaded(event) {
    if (/** @type {Element} */ (event.target).localName === "iframe") changed();
  }

  /** @param {Document | ShadowRoot} root */
  function watch(root) {
    if (roots.has(root)) return;
    roots.add(root);
    observer.observe(root, CHANGES);
    root.addEventListener("load", loaded, true);
    addEventListener("beforeunload", leaving);
  }

  /** Leaves the person's page as it was before the audit. */
  function release() {
    observer.disconnect();
    for (const root of roots) root.removeEventListener("load", loaded, true);
    roots.clear();
    removeEventListener("beforeunload", leaving);
    changed();
  }

  /** Takes in what the observer has not told yet, and what it never tells: values set by a script. */
  function catchUp() {
    const fields = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("input, textarea, select"));
    const values = Array.from(fields, (field) => (field.checked ? "on" : field.value)).join("\n");
    if (observer.takeRecords().length > 0 || values !== fieldValues) changed();
    fieldValues = values;
  }

  function navigationTiming() {
    return /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType("navigation")[0]);
  }

  /** @returns {Promise<unknown> | undefined} */
  function parsed() {
    if (document.readyState === "complete" || navigationTiming()?.domContentLoadedEventStart) return undefined;
    return new Promise((resolve) => {
      document.addEventListener("DOMContentLoaded", resolve);
      document.addEventListener("readystatechange", () => document.readyState === "complete" && resolve(undefined));
    });
  }

  // Snapshots

  const LEFT_OUT = new Set(["script", "style", "noscript", "template"]);
  const LEFT_OUT_ATTRIBUTE = /^(?:data-vv|=|checked$|selected$|srcdoc$)/;
  const DEEPEST = 400;
  const FEWEST_IN_A_LIST = 3;
  const LONGEST_DATA_ADDRESS = 200;
  /** @type {Record<string, string>} */
  const ESCAPES = { "&": "&amp;", "<": "&lt;", '"': "&quot;" };

  /** @type {WeakMap<Element, number>} */
  const numbers = new WeakMap();
  /** @type {Map<number, Element>} */
  const elements = new Map();
  let nextNumber = 1;

  /** @param {string} text */
  function escaped(text) {
    return /[&<"]/.test(text) ? text.replace(/[&<"]/g, (character) => ESCAPES[character] ?? "") : text;
  }

  /** @param {Element} element */
  function numberOf(element) {
    let number = numbers.get(element);
    if (number === undefined) numbers.set(element, (number = nextNumber++));
    elements.set(number, element);
    return number;
  }

  /** @param {Element} element @param {string} tag */
  function attributesOf(element, tag) {
    const field = /** @type {HTMLInputElement & HTMLOptionElement} */ (element);
    const hasValue = tag === "input" || tag === "textarea" || tag === "select";
    let markup = "";
    for (const name of element.getAttributeNames()) {
      if (LEFT_OUT_ATTRIBUTE.test(name) || (hasValue && name === "value")) continue;
      let value = element.getAttribute(name) ?? "";
      if (value.length > LONGEST_DATA_ADDRESS && value.startsWith("data:")) value = "data:,";
      // A frame's links are relative to the frame, and will be read as part of the page.
      if (name === "href" && element.ownerDocument !== document) value = URL.parse(value, element.baseURI)?.href ?? "";
      markup += ` ${name}="${escaped(value)}"`;
    }
    if (hasValue && field.type !== "password") markup += ` value="${escaped(field.value ?? "")}"`;
    if (tag === "input" && field.checked) markup += " checked";
    if (tag === "option" && field.selected) markup += " selected";
    return markup;
  }

  /**
   * What a person sees inside an element: its shadow tree, what its slot holds, its frame's page, or its children.
   * @param {Element} element @param {string} tag @param {number} depth @param {boolean} shown @param {boolean} pointer
   */
  function contentOf(element, tag, depth, shown, pointer) {
    if (tag === "svg") return "";
    if (tag === "textarea") return escaped(/** @type {HTMLTextAreaElement} */ (element).value ?? "");
    if (depth > DEEPEST) return escaped(element.textContent ?? "");
    let markup = "";
    if (tag === "slot") {
      const assigned = /** @type {HTMLSlotElement} */ (element).assignedNodes?.() ?? [];
      for (const node of assigned) markup += markupOf(node, depth + 1, shown, pointer);
      if (assigned.length > 0) return markup;
    }
    const framed = tag === "iframe" || tag === "frame" ? /** @type {HTMLIFrameElement} */ (element).contentDocument : null;
    const root = framed ?? element.shadowRoot;
    if (root) watch(root);
    const parent = framed?.body ?? root ?? element;
    const moved = shown && parent.childElementCount >= FEWEST_IN_A_LIST ? rearranged(element, parent) : undefined;
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      markup += markupOf(moved?.get(node) ?? node, depth + 1, shown, pointer);
    }
    return markup;
  }

  /**
   * Recycled rows and grids sorted by a style are not shown in the order of their markup.
   * @param {Element} holder @param {Element | ShadowRoot} parent Where its children are.
   * @returns {Map<Node, Element> | undefined} For a child, the one that is seen in its place.
   */
  function rearranged(holder, parent) {
    const style = getComputedStyle(holder);
    const isPlaced = (/** @type {Element} */ child) => getComputedStyle(child).position === "absolute";
    const second = parent.firstElementChild?.nextElementSibling;
    /** @type {(child: Element) => [number, number]} */
    let place;
    let children;
    if (second && isPlaced(second)) {
      children = Array.from(parent.children).filter((child) => child.localName === second.localName && isPlaced(child));
      place = (child) => {
        const box = child.getBoundingClientRect();
        return [Math.round(box.top), style.direction === "rtl" ? -box.right : box.left];
      };
    } else if (/flex|grid/.test(style.display)) {
      const reversed = style.display.includes("flex") && style.flexDirection === "column-reverse";
      children = Array.from(parent.children);
      if (reversed) return pairs(children, children.toReversed());
      place = (child) => [Number(getComputedStyle(child).order), 0];
    } else return undefined;
    if (children.length < FEWEST_IN_A_LIST) return undefined;
    const places = children.map((child) => ({ child, at: place(child) }));
    places.sort((one, other) => one.at[0] - other.at[0] || one.at[1] - other.at[1]);
    return pairs(children, places.map(({ child }) => child));
  }

  /** @param {Element[]} written @param {Element[]} seen */
  function pairs(written, seen) {
    return new Map(written.map((child, index) => [child, seen[index] ?? child]));
  }

  /**
   * @param {Node} node @param {number} depth
   * @param {boolean} shown Whether the parent is. Styles cost most of a snapshot, and are read only then.
   * @param {boolean} pointer Whether an ancestor has the pointing hand, which all inside it inherits.
   * @returns {string}
   */
  function markupOf(node, depth, shown, pointer) {
    const type = node.nodeType;
    if (type === Node.TEXT_NODE) return escaped(node.nodeValue ?? "");
    if (type !== Node.ELEMENT_NODE) return "";
    const element = /** @type {Element} */ (node);
    // A form's fields shadow its properties by name.
    if (typeof element.localName !== "string") return "";
    const tag = element.localName;
    const isData = tag === "script" && /ld\+json/i.test(element.getAttribute("type") ?? "");
    if (LEFT_OUT.has(tag) && !isData) return "";

    let marks = "";
    const style = shown && tag !== "head" && !isData ? getComputedStyle(element) : null;
    const visible = style !== null && isVisible(element, tag, style);
    if (style && !visible) marks += " data-vv-hidden";
    const pressable = visible && !pointer && style.cursor === "pointer";
    if (pressable) marks += " data-vv-pointer";
    const content = contentOf(element, tag, depth, visible, pointer || pressable);
    if (visible && content && style.textDecorationLine.includes("line-through")) marks += " data-vv-struck";
    return `<v-${tag} data-vv="${numberOf(element)}"${marks}${attributesOf(element, tag)}>${content}</v-${tag}>`;
  }

  /** @param {Element} element @param {string} tag @param {CSSStyleDeclaration} style */
  function isVisible(element, tag, style) {
    if (element.checkVisibility({ visibilityProperty: true })) return true;
    // These have no box of their own, and yet are shown.
    return tag === "option" || tag === "optgroup" ? style.display !== "none" : style.display === "contents";
  }

  /** @param {number} first Numbers below this belong to the tab's earlier documents. */
  function snapshot(first) {
    const began = performance.now();
    nextNumber = Math.max(nextNumber, first);
    elements.clear();
    const html = document.documentElement ? markupOf(document.documentElement, 0, true, false) : "";
    const resources = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource"));
    const requests = resources.filter(({ initiatorType }) => /^(?:fetch|xmlhttprequest)$/.test(initiatorType));
    // persona.js, in the page's own world, objects to this event if its overrides are in force.
    const disguised = !dispatchEvent(new Event("viceversa-persona", { cancelable: true }));
    return { html, nextNumber, disguised, requests: requests.map(({ name }) => name), took: performance.now() - began };
  }

  // Actions

  const BUBBLING = { bubbles: true, cancelable: true, composed: true };
  const OUTLINE = { outline: "3px solid #e8590c", outlineOffset: "-2px", boxShadow: "0 0 0 6px #e8590c44" };
  /** @type {Animation[]} */
  let outlines = [];

  /** @param {HTMLElement} element */
  function focus(element) {
    element.focus?.({ preventScroll: true });
    // A window in the background moves the focus without telling the page.
    if (document.hasFocus() || !element.matches(":is(input, textarea, select, button, a, [tabindex])")) return;
    element.dispatchEvent(new FocusEvent("focus"));
    element.dispatchEvent(new FocusEvent("focusin", BUBBLING));
  }

  /** Keeps what a link or form opens in this tab. @param {HTMLElement} element */
  function keepInTab(element) {
    const opener = element.closest("a[href], area[href]") ?? /** @type {HTMLInputElement} */ (element).form;
    const target = opener?.getAttribute("target") ?? document.querySelector("base")?.target;
    const frames = Array.from(document.querySelectorAll("iframe, frame"), (frame) => frame.getAttribute("name"));
    if (target && !["_top", "_parent", ...frames].includes(target)) opener?.setAttribute("target", "_self");
    element.removeAttribute("formtarget");
  }

  /** @param {HTMLElement} element */
  function click(element) {
    const select = element.localName === "option" ? element.closest("select") : null;
    if (select) return fill(select, /** @type {HTMLOptionElement} */ (element).value);
    const box = element.getBoundingClientRect();
    const at = { ...BUBBLING, view: window, clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
    /** @param {string} phase @param {MouseEventInit} [more] */
    const send = (phase, more) => {
      const pointer = { ...at, ...more, pointerId: 1, pointerType: "mouse", isPrimary: true };
      element.dispatchEvent(new PointerEvent(`pointer${phase}`, pointer));
      return element.dispatchEvent(new MouseEvent(`mouse${phase}`, { ...at, ...more }));
    };
    keepInTab(element);
    send("over");
    send("enter", { bubbles: false });
    send("move");
    if (send("down", { buttons: 1, detail: 1 })) focus(element);
    send("up", { detail: 1 });
    // press.js, where the background has put it in the page's own world, makes the click instead.
    if (element.dispatchEvent(new Event("viceversa-press", BUBBLING))) {
      element.dispatchEvent(new MouseEvent("click", { ...at, detail: 1 }));
    }
  }

  /** @param {HTMLElement} element @param {string} value */
  function fill(element, value) {
    const typed = element.localName !== "select";
    keepInTab(element);
    focus(element);
    if (typed) element.dispatchEvent(new KeyboardEvent("keydown", { ...BUBBLING, key: "Unidentified" }));
    // This world does not see the setter that React puts on a field, so React takes the value for typed.
    if (element.isContentEditable) element.textContent = value;
    else /** @type {HTMLInputElement} */ (element).value = value;
    element.dispatchEvent(new InputEvent("input", { ...BUBBLING, inputType: "insertText", data: value }));
    if (typed) element.dispatchEvent(new KeyboardEvent("keyup", { ...BUBBLING, key: "Unidentified" }));
    element.dispatchEvent(new Event("change", BUBBLING));
  }

  /** @param {HTMLElement} element */
  function enter(element) {
    const key = { ...BUBBLING, key: "Enter", code: "Enter", keyCode: 13, which: 13 };
    const form = element.localName === "input" ? /** @type {HTMLInputElement} */ (element).form : null;
    keepInTab(element);
    focus(element);
    const unhandled =
      element.dispatchEvent(new KeyboardEvent("keydown", key)) &&
      element.dispatchEvent(new KeyboardEvent("keypress", { ...key, charCode: 13 }));
    if (unhandled && form) HTMLFormElement.prototype.requestSubmit.call(form);
    element.dispatchEvent(new KeyboardEvent("keyup", key));
  }

  /** The nearest thing around an element that scrolls. @param {Element} element */
  function scrollerOf(element) {
    const page = element.ownerDocument.scrollingElement ?? element.ownerDocument.documentElement;
    /** @param {Element} inner @returns {Element | undefined} */
    const parentOf = (inner) => inner.assignedSlot ?? inner.parentElement ?? /** @type {ShadowRoot} */ (inner.parentNode)?.host;
    for (let outer = parentOf(element); outer && outer !== page; outer = parentOf(outer)) {
      if (outer.scrollHeight > outer.clientHeight && /auto|scroll/.test(getComputedStyle(outer).overflowY)) return outer;
    }
    return page;
  }

  /** Lets scroll listeners and intersection observers see where a scroller is. @param {Element} scroller */
  function noticed(scroller) {
    if (document.hidden) {
      // A hidden page draws no frames and so gets no scroll events.
      const page = scroller.ownerDocument;
      (scroller === page.scrollingElement ? page : scroller).dispatchEvent(new Event("scroll", { bubbles: true }));
      return undefined;
    }
    return new Promise((resolve) => {
      requestAnimationFrame(() => requestAnimationFrame(resolve));
      setTimeout(resolve, 500);
    });
  }

  /** @param {HTMLElement} element */
  async function scroll(element) {
    const scroller = scrollerOf(element);
    const before = scroller.scrollTop;
    const boxed = element.getClientRects().length > 0 ? element : (element.firstElementChild ?? element);
    boxed.scrollIntoView({ block: "start", inline: "nearest", behavior: "instant" });
    if (scroller.scrollTop === before && before > 0) {
      // Nothing fires for a scroll that goes nowhere, so go away and come back.
      scroller.scrollTo({ top: before - 2 * scroller.clientHeight, behavior: "instant" });
      await noticed(scroller);
      scroller.scrollTo({ top: before, behavior: "instant" });
    }
    await noticed(scroller);
  }

  /** @param {HTMLElement} element @param {Upload} file */
  function upload(element, file) {
    const bytes = Uint8Array.from(atob(file.base64), (character) => character.charCodeAt(0));
    const transfer = new DataTransfer();
    transfer.items.add(new File([bytes], file.name, { type: file.media_type }));
    /** @type {HTMLInputElement} */ (element).files = transfer.files;
    element.dispatchEvent(new Event("input", BUBBLING));
    element.dispatchEvent(new Event("change", BUBBLING));
  }

  /** An animation changes no markup, and no content security policy forbids it. @param {Element[]} chosen */
  function outline(chosen) {
    for (const old of outlines) old.cancel();
    outlines = chosen.map((element) => element.animate([OUTLINE, OUTLINE], { duration: 1, fill: "forwards" }));
  }

  /** @param {Action} action @returns {Promise<object>} */
  async function act(action) {
    if (action.do === "highlight") {
      const chosen = action.nodes.flatMap((number) => elements.get(number) ?? []);
      outline(chosen);
      chosen[0]?.scrollIntoView({ block: "center", behavior: "instant" });
      return {};
    }
    const element = /** @type {HTMLElement | undefined} */ (elements.get(action.node));
    if (!element?.isConnected || !element.ownerDocument.defaultView) return { gone: true };
    if (action.do === "click") click(element);
    if (action.do === "fill") fill(element, action.value);
    if (action.do === "enter") enter(element);
    if (action.do === "upload") upload(element, action.file);
    if (action.do === "scroll") await scroll(element);
    return {};
  }

  /** Whether a click would follow a `javascript:` link, which only the page's own world may. @param {Action} action */
  function needsPageWorld(action) {
    return action.do === "click" && Boolean(elements.get(action.node)?.closest("a[href^='javascript:' i]"));
  }

  // Pointing

  const SWALLOWED = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick", "auxclick"];
  /** @type {(element?: Element) => void} */
  let stopPointing = () => {};

  /** @returns {Promise<Element | undefined>} What the person clicks next, unless they press Escape. */
  function point() {
    stopPointing();
    const views = Array.from(roots).flatMap((root) => /** @type {Document} */ (root).defaultView ?? []);
    return new Promise((resolve) => {
      let done = false;
      /** @param {Event} event */
      const listener = (event) => {
        const target = /** @type {Element} */ (event.composedPath()[0]);
        if (event.type === "pointermove") return done || outline([target]);
        if (event.type === "keydown" && /** @type {KeyboardEvent} */ (event).key !== "Escape") return undefined;
        event.preventDefault();
        event.stopImmediatePropagation();
        if (event.type === "keydown") stopPointing();
        // A disabled field gets no click, only the pointer's own events.
        if (event.type === "pointerup" || event.type === "click") stopPointing(target.closest("svg") ?? target);
        return undefined;
      };
      const types = [...SWALLOWED, "pointermove", "keydown"];
      for (const view of views) for (const type of types) view.addEventListener(type, listener, true);
      const unlisten = () => views.forEach((view) => types.forEach((type) => view.removeEventListener(type, listener, true)));
      stopPointing = (element) => {
        done = true;
        stopPointing = () => {};
        outline([]);
        // The click that follows the pointer's release is still to be swallowed.
        setTimeout(unlisten, element ? 300 : 0);
        resolve(element);
      };
    });
  }

  // Questions from the background

  /** @param {Question} question @returns {Promise<object | void>} */
  async function carryOut(question) {
    switch (question.ask) {
      case "snapshot":
        return snapshot(question.first);
      case "change":
        return question.revision === revision ? new Promise((resolve) => waiting.push(() => resolve({}))) : {};
      case "act":
        return needsPageWorld(question.action) ? { needsPageWorld: true } : act(question.action);
      case "act-again":
        return act(question.action);
      case "point": {
        snapshot(question.first);
        const element = await point();
        return { pointed: element && numberOf(element), ...snapshot(question.first) };
      }
      case "stop-pointing":
        return stopPointing();
      case "release":
        return release();
      default:
        return {};
    }
  }

  /** @param {Question} question */
  async function answer(question) {
    const isLeaving = () => question.replaced === documentId || performance.now() - leftAt < LEAVING_FOR;
    await parsed();
    watch(document);
    catchUp();
    const result = isLeaving() ? { gone: true } : await carryOut(question);
    return {
      ...result,
      document: documentId,
      revision,
      url: location.href,
      status: navigationTiming()?.responseStatus || undefined,
      quietFor: Math.floor(performance.now() - changedAt),
      hidden: document.hidden,
      leaving: isLeaving(),
    };
  }

  chrome.runtime.onMessage.addListener((question, _sender, reply) => {
    answer(question).then(reply, (error) => reply({ error: String(error) }));
    return true;
  });
})();

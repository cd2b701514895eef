// Runs in the page's own world, for one click: the agent's world may not follow a `javascript:` link.
addEventListener(
  "viceversa-press",
  (event) => {
    event.preventDefault();
    event.composedPath()[0]?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, composed: true }));
  },
  { once: true, capture: true },
);

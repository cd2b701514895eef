// The browser wakes the background only for listeners that were added at once, and a click counts
// as the person's only until the first `await`. All else is in the WebAssembly module.
import init, { on_connect, on_disconnect, on_message, on_toolbar, start_background } from "./viceversa.js";

const ready = init().then(() => start_background());

chrome.action.onClicked.addListener((tab) => {
  const opened = chrome.sidePanel?.open({ windowId: tab.windowId }) ?? chrome.sidebarAction?.open();
  opened?.catch(console.error);
  const page = URL.parse(tab.url ?? "");
  const allowed = page?.protocol.startsWith("http")
    ? chrome.permissions.request({ origins: [`${page.protocol}//${page.hostname}/*`] }).catch(() => false)
    : Promise.resolve(false);
  void ready.then(() => on_toolbar(tab, allowed));
});

chrome.runtime.onConnect.addListener((port) => {
  // Only the extension's own pages may give commands; a script in a web page may not.
  if (!port.sender?.url?.startsWith(chrome.runtime.getURL(""))) {
    port.disconnect();
    return;
  }
  void ready.then(() => on_connect(port));
  port.onMessage.addListener((json) => void ready.then(() => on_message(port, String(json))));
  port.onDisconnect.addListener(() => void ready.then(() => on_disconnect(port)));
});

chrome.runtime.onInstalled.addListener(({ reason }) => {
  const driven = chrome.runtime.getManifest().host_permissions?.length;
  if (reason === "install" && !driven) void chrome.tabs.create({ url: "welcome.html" });
});

// Waking is all that the alarm is for: starting up clears away what an interrupted audit left.
chrome.alarms.onAlarm.addListener(() => {});

// Gives one working tab another language, place or device, before the page's own scripts run.
// The browser puts it in every tab of the site, so it acts only where the background left its marker.

/** @typedef {{ language?: string, location?: [number, number], userAgent?: string, fragment?: string }} Persona */

(() => {
  const KEY = "viceversa-persona";
  const SCREEN = { width: 412, availWidth: 412, height: 915, availHeight: 915 };

  /** The marker comes in the first address, and stays with the tab for its later pages. @returns {Persona | null} */
  function marker() {
    const fresh = location.hash.startsWith(`#${KEY}=`);
    const json = fresh ? new URLSearchParams(location.hash.slice(1)).get(KEY) : sessionStorage.getItem(KEY);
    if (!json) return null;
    /** @type {Persona} */
    const persona = JSON.parse(json);
    if (fresh) history.replaceState(null, "", location.href.split("#")[0] + (persona.fragment ?? ""));
    const keep = () => sessionStorage.setItem(KEY, json);
    keep();
    addEventListener("pagehide", keep);
    return persona;
  }

  /** @type {(() => boolean)[]} */
  const checks = [];

  /** @param {object} object @param {Record<string, unknown>} values */
  function override(object, values) {
    for (const [name, value] of Object.entries(values)) {
      Object.defineProperty(Object.getPrototypeOf(object), name, { get: () => value, configurable: true });
      checks.push(() => Reflect.get(object, name) === value);
    }
  }

  /** @param {string} userAgent */
  function bePhone(userAgent) {
    const appVersion = userAgent.replace("Mozilla/", "");
    override(navigator, { userAgent, appVersion, platform: "Linux armv81", maxTouchPoints: 5 });
    override(screen, SCREEN);
    const hints = Reflect.get(navigator, "userAgentData");
    if (!hints) return;
    const basic = { brands: hints.brands, mobile: true, platform: "Android" };
    override(hints, { ...basic, toJSON: () => basic, getHighEntropyValues: async () => ({ ...basic, model: "K" }) });
  }

  /** @param {[number, number]} place */
  function beAt([latitude, longitude]) {
    const unknown = { altitude: null, altitudeAccuracy: null, heading: null, speed: null };
    const coords = { latitude, longitude, accuracy: 10, ...unknown };
    /** @param {(position: object) => void} found */
    const locate = (found) => setTimeout(() => found({ coords, timestamp: Date.now() }));
    override(navigator.geolocation, { getCurrentPosition: locate, watchPosition: locate, clearWatch: clearTimeout.bind(window) });
    const query = navigator.permissions.query.bind(navigator.permissions);
    const granted = Object.assign(new EventTarget(), { name: "geolocation", state: "granted" });
    /** @param {PermissionDescriptor} asked */
    const allow = async (asked) => (asked.name === "geolocation" ? granted : query(asked));
    override(navigator.permissions, { query: allow });
  }

  const persona = marker();
  if (!persona) return;
  if (persona.language) override(navigator, { language: persona.language, languages: [persona.language] });
  if (persona.userAgent) bePhone(persona.userAgent);
  if (persona.location) beAt(persona.location);
  addEventListener(KEY, (event) => checks.every((holds) => holds()) && event.preventDefault());
})();

// Being an app: kept on the phone, updated, installed, awake, and not cleared away. Each needs HTTPS.
import { all, onClick } from "./dom.js";

const can = document.documentElement.classList;
can.toggle("insecure", !isSecureContext);
can.toggle("sharing", "canShare" in navigator);
can.add("unprotected");

let hasUpdate = false;
/** @type {(Event & { prompt(): void }) | undefined} */
let invitation;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let awake;

/** A browser may ask the bowler, so this waits until there is something to keep. */
export async function askToKeepStorage() {
  if (await navigator.storage?.persist?.()) can.remove("unprotected");
}

/** @param {boolean} wanted */
export async function keepAwake(wanted) {
  const held = await awake;
  if (!wanted) await held?.release();
  // A phone that is saving its battery refuses.
  else if (!held || held.released) awake = navigator.wakeLock?.request("screen").catch(() => undefined);
}

/** Whether a newer version is waiting, and nothing that is being entered would be lost by starting it. */
export const mayRestart = () => hasUpdate && all("dialog[open], [aria-pressed=true], input:focus").length === 0;

if (navigator.serviceWorker) {
  let wasKept = Boolean(navigator.serviceWorker.controller);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    hasUpdate = wasKept;
    wasKept = true;
  });
  // With no signal neither can be done now, and both are tried again.
  navigator.serviceWorker.register("worker.js").catch(() => undefined);
  void navigator.serviceWorker.ready.then((registration) => {
    can.add("offline");
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => undefined));
  });
}

void navigator.storage?.persisted?.().then((persisted) => can.toggle("unprotected", !persisted));

addEventListener("beforeinstallprompt", (event) => {
  invitation = /** @type {typeof invitation} */ (event);
  can.add("installable");
});
onClick("[data-install]", () => {
  invitation?.prompt();
  can.remove("installable");
});

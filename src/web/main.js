import { Alerts } from "./alerts.js";
import { App } from "./app.js";
import { loadCatalog } from "./gettext.js";
import { unlockSoundOnInput } from "./sound.js";
import { drawPage } from "./views/page.js";
import { keepPictures } from "./views/widgets.js";

/**
 * iOS lays its keyboard over the page, where others shrink the page. This fits it to what is seen.
 * @param {VisualViewport} viewport
 */
function fitToKeyboard(viewport) {
  const { style } = document.documentElement;
  const zoomed = viewport.scale > 1.01;
  style.setProperty("--seen-height", zoomed ? null : `${viewport.height}px`);
  style.setProperty("--seen-top", zoomed ? null : `${viewport.offsetTop}px`);
}

async function main() {
  document.documentElement.lang = await loadCatalog();
  const app = new App();
  const alerts = new Alerts();
  let frame = 0;
  let tick = 0;
  const draw = () => {
    frame = 0;
    drawPage(app);
    const left = (app.table?.deadline ?? app.party.tournament?.deadline ?? 0) - Date.now();
    clearTimeout(tick);
    if (left > 0) tick = setTimeout(() => app.update(), (left % 1000) + 1);
  };
  app.changed.connect(() => {
    alerts.update(app);
    frame ||= requestAnimationFrame(draw);
  });

  const viewport = window.visualViewport;
  for (const type of ["resize", "scroll"]) {
    viewport?.addEventListener(type, () => fitToKeyboard(viewport));
  }
  addEventListener("resize", () => app.update());
  // Another party's link, opened in this tab.
  addEventListener("hashchange", () => location.reload());
  unlockSoundOnInput();
  keepPictures();

  app.session.start();
  app.update();
}

main();

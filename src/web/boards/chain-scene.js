// Draws KEX, at rest and in a chain.

import { SETTLE_MS } from "./board.js";
import * as art from "./chain-art.js";
import { countOf, findWave, ownerOf, readWaves, withProton } from "./chain-trace.js";
import { LAST_MOVE, accent, drawBlast, drawRipple, effectsOf } from "./effects.js";
import { PI, circle, cos, fade, fillAndKeep, progress, sin, stroke } from "./paint.js";
import { EMPTY, NO_SQUARE, readSquare } from "./view.js";

/**
 * @typedef {import("./board.js").Scene} Scene
 * @typedef {import("./board.js").Seat} Seat
 * @typedef {import("./chain-trace.js").Wave} Wave
 */

/** How far into a wave its protons arrive. */
const LANDING = 0.68;
/** Scaled sprites are dear, blasts most of all, and in a storm nobody sees them. */
const LAVISH_BURSTS = 8;
const MAX_BLASTS = 4;
const LAVISH_MIN_MS = 50;
/** With more seats than this, colour and symbol are not enough to find one's own cells. */
const CROWD = 6;
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** @type {(scene: Scene, square: number) => number} */
const massOf = (scene, square) => Number(scene.view.masses?.[square]);

/** @type {(scene: Scene, square: number, cell: string, opacity?: number, bare?: boolean) => void} */
const drawCell = (scene, square, cell, opacity = 1, bare = false) => {
  const [count, owner, mass] = [countOf(cell), ownerOf(cell), massOf(scene, square)];
  const at = scene.grid.locate(square);
  if (count === 0) return scene.surface.draw(art.emptyTile(mass), at);

  scene.surface.draw(art.ownedCell(scene.seat(owner), bare ? 0 : count, count + 1 >= mass), at, {
    opacity,
  });
  if (owner === scene.own && scene.view.status.length > CROWD)
    scene.surface.draw(art.OWN_MARK, at, { opacity });
};

/**
 * Protons that have just been joined by another swell, and come to rest.
 * @type {(scene: Scene, square: number, cell: string, t: number) => void}
 */
const drawArrival = (scene, square, cell, t) => {
  const scale = 1 + 0.24 * (1 - t) * cos(t * 1.5 * PI);
  drawCell(scene, square, cell, 1, true);
  scene.surface.draw(
    art.protons(scene.seat(ownerOf(cell)), countOf(cell)),
    scene.grid.locate(square),
    { scale },
  );
};

/** @type {(scene: Scene, cells: string[], move: string, t: number) => void} */
const drawPlacing = (scene, cells, move, t) => {
  const placed = readSquare(scene.view, move);
  cells.forEach((cell, square) => square !== placed && drawCell(scene, square, cell));
  drawArrival(scene, placed, cells[placed], t);
  drawRipple(scene.surface, scene.grid.locate(placed), scene.seat(ownerOf(cells[placed])), t);
};

/** @type {(scene: Scene, square: number, seat: Seat, t: number, lavish: boolean) => void} */
const drawFlights = ({ surface, grid }, square, seat, t, lavish) => {
  const { x, y } = grid.locate(square);
  const way = 0.18 + 0.8 * sin((t * PI) / 2);
  DIRECTIONS.forEach(([dx, dy], direction) => {
    if (x + dx < 0 || x + dx > grid.width || y + dy < 0 || y + dy > grid.height) return;
    const sprite = lavish && way > 0.4 ? art.comet(seat, direction) : art.loneProton(seat);
    surface.draw(sprite, { x: x + dx * way, y: y + dy * way });
  });
};

/** @type {(scene: Scene, square: number, cell: string, t: number) => void} */
const drawBursting = (scene, square, cell, t) => {
  const [at, seat] = [scene.grid.locate(square), scene.seat(ownerOf(cell))];
  const rest = countOf(cell) - massOf(scene, square);
  scene.surface.draw(art.flash(seat, Math.ceil((1 - t) * art.FLASH_LEVELS)), at);
  if (rest > 0) scene.surface.draw(art.protons(seat, rest), at);
};

/** @type {(scene: Scene, square: number, wave: Wave, t: number) => void} */
const drawLanding = (scene, square, wave, t) => {
  const [before, after] = [wave.before[square], wave.after[square]];
  if (after === EMPTY || (after === before && !wave.bursts.has(square)))
    return drawCell(scene, square, after);

  drawArrival(scene, square, after, t);
  if (before !== EMPTY && ownerOf(before) !== ownerOf(after))
    drawCell(scene, square, before, 0.7 * (1 - t));
};

/** @type {(scene: Scene, wave: Wave, seat: Seat, t: number) => void} */
const drawWave = (scene, wave, seat, t) => {
  const lavish = wave.ms >= LAVISH_MIN_MS && wave.bursts.size <= LAVISH_BURSTS;
  const flying = t < LANDING;

  wave.before.forEach((cell, square) => {
    if (flying && wave.bursts.has(square)) drawBursting(scene, square, cell, t / LANDING);
    else if (!flying && lavish) drawLanding(scene, square, wave, progress(t, LANDING, 1));
    else drawCell(scene, square, flying ? cell : wave.after[square]);
  });
  for (const square of lavish && wave.bursts.size <= MAX_BLASTS ? wave.bursts : [])
    drawBlast(scene.surface, scene.grid.locate(square), seat, 2.5, t);
  for (const square of flying ? wave.bursts : [])
    drawFlights(scene, square, seat, t / LANDING, lavish);
};

/** @param {Seat} seat */
export const listSprites = (seat) => [...Object.values(effectsOf(seat)), ...art.listSprites(seat)];

/** @param {Scene} scene */
function drawAtRest(scene) {
  scene.cells.forEach((cell, square) => {
    const dim = scene.highlighted !== 0 && ownerOf(cell) !== scene.highlighted;
    if (dim) drawCell(scene, square, EMPTY);
    drawCell(scene, square, cell, dim ? 0.3 : 1);
  });
}

/**
 * Bands along a square's rank and file, which show around the finger that hides it.
 * @type {(scene: Scene, square: number) => void}
 */
export const drawCrosshairs = ({ surface, grid, seat, view }, square) => {
  const { x, y } = grid.locate(square);
  surface.paint({ x: 0, y: 0 }, (pen, look) => {
    pen.rect(0, y - 0.5, grid.width, 1);
    pen.rect(x - 0.5, 0, 1, grid.height);
    fillAndKeep(pen, fade(accent(seat(view.turn), look), 0.34), "evenodd");
    pen.beginPath();
    circle(pen, x, y, 0.85);
    stroke(pen, look.ink, 2.5 / look.cell);
  });
};

/**
 * @param {Scene} scene
 * @param {number} aim a square where the mover is about to play, or NO_SQUARE
 */
export function drawChain(scene, aim) {
  const { surface, grid, view, cells, playing, pending, settled } = scene;
  const { last } = view;

  if (playing?.last) {
    const waves = readWaves(playing);
    const { number, t } = findWave(playing, scene.elapsed);
    if (number === 0) drawPlacing(scene, waves[0].before, playing.last.move, t);
    else drawWave(scene, waves[number - 1], scene.seat(playing.last.seat), t);
    return;
  }
  if (pending) {
    const placed = withProton(cells, readSquare(view, pending.move), view.turn);
    return drawPlacing(scene, placed, pending.move, progress(pending.ms, 0, SETTLE_MS));
  }

  if (last?.waves?.length === 0 && settled < 1) drawPlacing(scene, cells, last.move, settled);
  else drawAtRest(scene);
  if (last) surface.draw(LAST_MOVE, grid.locate(readSquare(view, last.move)), { opacity: settled });
  if (aim === NO_SQUARE) return;
  if (cells[aim] === EMPTY) drawCell(scene, aim, `1:${view.turn}`, 0.55);
  surface.outline(grid.locate(aim), accent(scene.seat(view.turn), surface.look));
}

// Draws Laser Battle: at rest, with a piece in the hand, and as a move is played.

import { SETTLE_MS } from "./board.js";
import { LAST_MOVE, accent, drawBlast, drawCoordinates, effectsOf } from "./effects.js";
import * as art from "./laser-art.js";
import { between, drawAfterglow, drawPreview, drawShot, locatePlace } from "./laser-light.js";
import { endOf, findMove, halfOf, kindOf, readLastMove, seatOf } from "./laser-words.js";
import { PI, easeInOut, fade, progress, sin } from "./paint.js";
import { EMPTY, NO_SQUARE, readCells, withChanges, words } from "./view.js";

/**
 * @typedef {import("./board.js").Scene} Scene
 * @typedef {import("./view.js").View} View
 * @typedef {import("./laser-words.js").Move} Move
 * @typedef {import("./surface.js").Point} Point
 * @typedef {import("./surface.js").Pose} Pose
 * @typedef {{square: number, piece: string}} Ghost the piece that was destroyed last
 *
 * @typedef {object} Hand the piece that a person holds, and what they have done with it so far
 * @property {number} from
 * @property {boolean} split only half of a reinforced shield
 * @property {number} turns a quarter turn clockwise is 1, and one anticlockwise -1
 * @property {boolean} dragging
 * @property {Move | null} staged drawn as made, and waiting for Fire
 */

/** @type {(scene: Scene, piece: string) => string} */
const kindOnScreen = ({ grid }, piece) => {
  const facing = art.SHIPS.indexOf(kindOf(piece));
  return grid.turned && facing >= 0 ? art.SHIPS[(facing + 2) % 4] : kindOf(piece);
};

/** @type {(scene: Scene, piece: string, at: Point, pose?: Pose) => void} */
const drawPiece = (scene, piece, at, pose = {}) => {
  if (piece === EMPTY) return;
  const dim = scene.highlighted !== 0 && scene.highlighted !== seatOf(piece);
  const sprite = art.piece(kindOnScreen(scene, piece), scene.seat(seatOf(piece)));
  scene.surface.draw(sprite, at, dim ? { ...pose, opacity: 0.3 } : pose);
};

/** @type {(scene: Scene, cells: string[], ...except: number[]) => void} */
const drawPieces = (scene, cells, ...except) =>
  cells.forEach((piece, square) => {
    if (!except.includes(square)) drawPiece(scene, piece, scene.grid.locate(square));
  });

/** @type {(scene: Scene, cells: string[], ghost: Ghost | null, opacity?: number) => void} */
const drawGhost = (scene, cells, ghost, opacity = 1) => {
  if (!ghost || cells[ghost.square] !== EMPTY) return;
  const sprite = art.ghost(kindOnScreen(scene, ghost.piece), scene.seat(seatOf(ghost.piece)));
  scene.surface.draw(sprite, scene.grid.locate(ghost.square), { opacity });
};

/**
 * The pieces `t` of the way through a move.
 * @type {(scene: Scene, cells: string[], move: Move, t: number) => void}
 */
const drawMotion = (scene, cells, { kind, from, to }, t) => {
  const [start, end] = [scene.grid.locate(from), scene.grid.locate(to)];
  const mover = kind === "s" ? halfOf(cells[from]) : cells[from];
  const turns = Number(kind === "+") - Number(kind === "-");
  const joined = t === 1 && "cs".includes(kind) && cells[to] !== EMPTY;

  drawPieces(scene, cells, from, to);
  if (kind === "s") drawPiece(scene, mover, start);
  if (joined) return drawPiece(scene, seatOf(mover) === 1 ? "W" : "w", end);
  if (turns === 0) drawPiece(scene, cells[to], between(end, start, kind === "x" ? t : 0));
  drawPiece(scene, mover, between(start, end, t), {
    scale: 1 + 0.14 * sin(t * PI),
    angle: (turns * t * PI) / 2,
  });
};

/** @type {(scene: Scene, view: View, ghost: Ghost | null) => void} */
const drawPlaying = (scene, view, ghost) => {
  const { ms = 0, move_ms: fired = 0, beam_ms: travel = 0, was, seat = 1 } = view.last ?? {};
  const [move, after, shooter] = [readLastMove(view), readCells(view), scene.seat(seat)];
  const { elapsed } = scene;
  if (!move?.beam) return;

  const { beam } = move;
  if (!beam.hit || elapsed < fired + travel) {
    const before = withChanges(view, after, was);
    drawGhost(scene, before, ghost);
    drawMotion(scene, before, move, easeInOut(progress(elapsed, 0, fired)));
    if (elapsed >= fired)
      drawShot(scene, beam, shooter, progress(elapsed, fired, fired + travel), 1);
    return;
  }

  const t = progress(elapsed, fired + travel, ms);
  const square = endOf(view, beam);
  const at = scene.grid.locate(square);
  drawAfterglow(scene, beam, shooter);
  drawGhost(scene, after, { square, piece: beam.hit }, t);
  drawPieces(scene, after);
  drawShot(scene, beam, shooter, 1, 1 - progress(t, 0.4, 1));
  drawPiece(scene, beam.hit, at, { scale: 1 + 0.5 * t, opacity: 1 - progress(t, 0, 0.6) });
  drawBlast(scene.surface, at, scene.seat(seatOf(beam.hit)), kindOf(beam.hit) === "K" ? 5 : 2.6, t);
};

/** @type {(scene: Scene, hand: Hand, options: Move[]) => void} */
const drawHolding = (scene, hand, options) => {
  const { surface, grid, view, cells } = scene;
  const seat = scene.seat(view.turn);
  const home = grid.locate(hand.from);
  const held = hand.split ? halfOf(cells[hand.from]) : cells[hand.from];
  const aimed = options.find(({ to }) => to === grid.pointed);
  const beam = (hand.staged ?? aimed)?.beam ?? view.beams?.[0];

  for (const { to } of options.filter((move) => move.to !== hand.staged?.to))
    surface.draw(art.target(seat, cells[to] !== EMPTY), grid.locate(to));
  surface.outline(home, accent(seat, surface.look));
  if (hand.staged) drawMotion(scene, cells, hand.staged, 1);
  else drawPieces(scene, cells, hand.from);
  if (beam) drawPreview(scene, beam);
  if (hand.staged) return;

  if (hand.split || hand.dragging) drawPiece(scene, held, home, { opacity: hand.split ? 1 : 0.25 });
  if (aimed) drawPiece(scene, held, grid.locate(aimed.to), { opacity: 0.5 });
  // A finger would hide a piece of the usual size.
  if (hand.dragging) drawPiece(scene, held, grid.pointer, { scale: grid.touched ? 1.7 : 1.1 });
  else drawPiece(scene, held, home, { scale: hand.split ? 0.6 : 1.1 });
};

/**
 * @param {Scene} scene
 * @param {{hand: Hand | null, options: Move[], hovered: number, ghost: Ghost | null}} extras
 */
export function drawLaser(scene, { hand, options, hovered, ghost }) {
  const { surface, grid, view, cells, pending, settled } = scene;
  if (scene.playing) return drawPlaying(scene, scene.playing, ghost);

  const last = readLastMove(view);
  const shooter = scene.seat(view.last?.seat ?? 1);
  const chosen = pending && findMove(view, words(view.moves), pending.move);
  if (last?.beam) drawAfterglow(scene, last.beam, shooter);
  if (last) surface.draw(LAST_MOVE, grid.locate(last.to), { opacity: 0.55 * settled });
  drawGhost(scene, cells, ghost);
  if (hovered !== NO_SQUARE)
    surface.outline(grid.locate(hovered), fade(accent(scene.seat(view.turn), surface.look), 0.55));

  if (chosen) drawMotion(scene, cells, chosen, easeInOut(progress(pending.ms, 0, SETTLE_MS)));
  else if (hand) drawHolding(scene, hand, options);
  else drawPieces(scene, cells);
  // A miss ends as it leaves the board, too soon for the eye: let it fade.
  if (last?.beam && !last.beam.hit && settled < 1)
    drawShot(scene, last.beam, shooter, 1, 1 - settled);
}

/** @param {import("./board.js").Seat} seat */
export function listSprites(seat) {
  const { fireball, shock } = effectsOf(seat);
  return [art.spark(seat), fireball, shock];
}

/** @param {Scene} scene */
export function drawSky(scene) {
  const { surface, grid, view } = scene;
  surface.paint({ x: grid.width / 2, y: grid.height / 2 }, art.paintSky);
  [...(view.territory ?? "")].forEach((owner, square) =>
    surface.draw(art.square(owner === "0" ? null : scene.seat(Number(owner))), grid.locate(square)),
  );
  view.emitters?.forEach((place, index) => {
    const at = locatePlace(scene, place);
    surface.paint(at, (pen, look) => art.paintCannon(pen, look, scene.seat(index + 1), at.y > 0));
  });
  drawCoordinates(surface, grid, 0.3);
}

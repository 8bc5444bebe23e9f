// The star chart that turns, by a drag or the arrow keys. It needs no style sheet and no other script.
//
//   const chart = starChart(svg, data, view);    // the <svg> takes its size from the page
//   chart.update({ chosen: ["s07"] });           // changes the view, and draws again
//   svg.addEventListener("star", event => …);    // a star was clicked, and event.detail is its id
//
// data, as turning_chart.py makes it:
//   radius   in parsecs
//   stars    [{ id, name, type, at: [x, y, z] }], drawn with the page's <symbol id="star-TYPE">. The Gate's id is "gate".
//   trails   [{ points: [[x, y, z], …], old }]
//
// view, of which any key may be left out:
//   yaw, tilt   in degrees; a tilt of 90 looks down from above
//   glyph       the size of a star, in pixels
//   pad         [top, bottom], the pixels to keep clear
//   names       "all", "strong" or "none"; a name that has no room shows when its star is touched
//   chosen      ids that are ringed; with `measure`, two of them are joined by a line
//   strong      ids that are named in bold
//   lit         ids, or null for all; the other stars are dimmed
//   dots        stars with no name are plain dots
//   still       a thumbnail, which has no grid and does not turn
"use strict";

function starChart(svg, data, options = {}) {
  const view = { yaw: -12, tilt: 36, glyph: 26, pad: [0, 0], names: "all", chosen: [], strong: [], lit: null, ...options };
  const RED = "#d9301a", SPACE = "#111", MOST_NAMES = 60, LONGEST_NAME = 22, PLAIN = 1, STRONG = 2, CHOSEN = 3;
  const SIDES = [[1, 0, 0], [-1, 0, 1], [0, -1, 3], [0, 1, 4], [1, -1, 6], [-1, -1, 6], [1, 1, 7], [-1, 1, 7]];
  const pen = document.createElement("canvas").getContext("2d");
  const rim = Math.max(data.radius, ...data.stars.map(star => Math.hypot(...star.at)));
  const radians = degrees => degrees * Math.PI / 180;
  const each = (count, make) => Array.from({ length: count }, (_, i) => make(i));
  const around = (r, degrees) => [r * Math.cos(radians(degrees)), r * Math.sin(radians(degrees)), 0];
  const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
  const grown = (box, x, y) => [box[0] - x, box[1] - y, box[2] + x, box[3] + y];

  function add(parent, tag, attributes, text = "") {
    const element = parent.appendChild(document.createElementNS(svg.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.textContent = text;
    return element;
  }

  function projection(width, height) {
    const [top, bottom] = view.pad, yaw = radians(view.yaw), tilt = radians(view.tilt);
    const scale = Math.min(width / 2.2, (height - top - bottom) / 2.1) / rim, middle = (top + height - bottom) / 2;
    return ([x, y, z]) => [
      width / 2 + scale * (x * Math.cos(yaw) - y * Math.sin(yaw)),
      middle - scale * ((x * Math.sin(yaw) + y * Math.cos(yaw)) * Math.sin(tilt) + z * Math.cos(tilt)),
    ];
  }

  function plotted(star, at) {
    const [x, y] = at(star.at), dim = view.lit !== null && !view.lit.includes(star.id) && star.id !== "gate";
    const rank = view.chosen.includes(star.id) ? CHOSEN : star.id === "gate" || view.strong.includes(star.id) ? STRONG : PLAIN;
    const named = !view.still && (view.names === "all" ? !dim || rank > PLAIN : view.names === "strong" && rank > PLAIN);
    const dot = view.still || (view.dots && !named), small = star.type.length === 1 || star.type.endsWith("dwarf");
    const r = dot ? 3 : view.glyph * (rank === CHOSEN ? 0.7 : small ? 0.32 : 0.46);
    const letters = [...star.name], label = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : star.name;
    return { ...star, label, x, y, r, rank, named, dim, dot, box: [x - r, y - r, x + r, y + r] };
  }

  // Where a name could go, best first. `marks` are weighted points along the lines that it should keep off.
  function spotsFor(star, stars, marks, bounds) {
    pen.font = `${star.rank > PLAIN ? 700 : 400} 15px ${getComputedStyle(svg).fontFamily}`;
    const w = pen.measureText(star.label).width + (star.rank === CHOSEN ? 16 : 4), h = star.rank === CHOSEN ? 24 : 18;
    const reach = grown(star.box, w + 55, h + 40), spots = [];
    const others = stars.filter(other => other !== star && overlap(reach, other.box));
    const lines = marks.filter(([x, y]) => overlap(reach, [x, y, x, y]));
    for (const far of [0, 14, 28]) for (const [dx, dy, dislike] of SIDES) {
      const gap = (star.r + 3 + far) * (dx && dy ? 0.72 : 1), x = star.x + dx * gap, y = star.y + dy * gap;
      const left = x + (dx - 1) * w / 2, top = y + (dy - 1) * h / 2, box = [left, top, left + w, top + h];
      const covered = others.filter(other => overlap(box, other.box)).length;
      if (left < bounds[0] || top < bounds[1] || box[2] > bounds[2] || box[3] > bounds[3] || (covered && star.rank === PLAIN)) continue;
      let cost = dislike + far * 1.5 + covered * 60;
      for (const other of others) cost += 9 * overlap(grown(box, 20, 3), other.box) + 6 * overlap(grown(box, 3, 7), other.box);
      for (const [px, py, weight] of lines) cost += weight * overlap(box, [px, py, px, py]);
      spots.push({ box, cost, leader: far && [x, y] });
    }
    return spots.sort((a, b) => a.cost - b.cost);
  }

  // Each name takes its best free spot, and then may push others aside if that costs less in all.
  function placeNames(stars, marks, bounds) {
    const wanted = stars.filter(star => star.named).sort((a, b) => b.rank - a.rank);
    for (const star of wanted) star.spots = spotsFor(star, stars, marks, bounds);
    const named = wanted.filter(star => star.spots.length).slice(0, MOST_NAMES);
    const clashes = (star, { box }) => named.filter(other => other !== star && other.spot && overlap(grown(box, 5, 0), other.spot.box));
    const free = star => star.spots.find(spot => !clashes(star, spot).length);
    const cost = star => star.spot ? star.spot.cost : 200 * star.rank ** 2;
    for (const star of named) star.spot = free(star);
    for (let pass = 0; pass < 3; pass++) for (const star of named) for (const spot of star.spots) {
      if (spot.cost >= cost(star)) break;
      const moved = [star, ...clashes(star, spot)], was = moved.map(one => one.spot);
      const total = () => moved.reduce((sum, one) => sum + cost(one), 0), before = total();
      for (const one of moved) one.spot = null;
      for (const one of moved) one.spot = one === star ? spot : free(one);
      if (total() >= before) moved.forEach((one, i) => { one.spot = was[i]; });
    }
  }

  function drawStar(star) {
    const { x, y, r } = star, size = view.glyph;
    const group = add(svg, "g", { "data-star": star.id, opacity: star.dim ? 0.25 : 1, cursor: "pointer" });
    if (view.still) return add(group, "circle", { cx: x, cy: y, r: 1.6, fill: "#dcdcdc" });
    add(group, "title", {}, star.name);
    const ring = star.rank === CHOSEN ? { r, fill: SPACE, stroke: "#fff", "stroke-width": 2 } : { r: 14, fill: "#0000" };
    add(group, "circle", { cx: x, cy: y, ...ring });
    if (star.dot) return add(group, "circle", { cx: x, cy: y, r, fill: "#dcdcdc" });
    add(group, "use", { href: `#star-${star.type}`, x: x - size / 2, y: y - size / 2, width: size, height: size });
    if (/^([obf]|black-.*)$/.test(star.type)) { // their ink would be lost against the sky
      add(group, "circle", { cx: x, cy: y, r: size * 0.275, fill: "none", stroke: "#fff", "stroke-width": 1.4 });
    }
  }

  function drawName({ id, label, x, y, r, rank, spot: { box, leader } }) {
    const group = add(svg, "g", { "data-star": id, cursor: "pointer" });
    if (leader) {
      const share = r / Math.hypot(leader[0] - x, leader[1] - y);
      add(group, "path", { d: `M${x + (leader[0] - x) * share},${y + (leader[1] - y) * share}L${leader}`, stroke: "#bbb" });
    }
    if (rank === CHOSEN) add(group, "rect", { x: box[0], y: box[1], width: box[2] - box[0], height: 24, rx: 2, fill: "#fff" });
    const ink = rank === CHOSEN ? { fill: SPACE } : { fill: rank === STRONG ? "#fff" : "#dcdcdc", stroke: "#161616", "stroke-width": 4 };
    add(group, "text", {
      x: (box[0] + box[2]) / 2, y: (box[1] + box[3]) / 2 + 5.3, "text-anchor": "middle", "font-size": 15,
      "font-weight": rank > PLAIN ? 700 : 400, "stroke-linejoin": "round", "paint-order": "stroke", ...ink,
    }, label);
  }

  function draw() {
    const { width, height } = svg.getBoundingClientRect();
    if (!width || !height) return;
    const at = projection(width, height), stars = data.stars.map(star => plotted(star, at)), marks = [];
    const path = points => "M" + points.map(point => at(point).map(n => n.toFixed(1))).join("L");
    const ring = r => each(91, i => around(r, i * 4));
    const line = (points, weight, attributes) => {
      add(svg, "path", { d: path(points), fill: "none", "stroke-linejoin": "round", ...attributes });
      points.slice(1).forEach((point, i) => {
        const [ax, ay] = at(points[i]), [bx, by] = at(point), steps = Math.ceil(Math.hypot(bx - ax, by - ay) / 6);
        marks.push(...each(steps, k => [ax + (bx - ax) * k / steps, ay + (by - ay) * k / steps, weight]));
      });
    };
    const radius = data.radius, crowded = stars.length > MOST_NAMES;
    svg.replaceChildren();
    line(ring(radius), 0.3, { fill: "#1d1d1d", stroke: RED, "stroke-width": 1.5 });
    if (!view.still) {
      const grid = [...each(3, i => ring(radius * (i + 1) / 4)), ...each(2, i => [around(radius, i * 90), around(-radius, i * 90)])];
      const ticks = each(72, i => [around(radius, i * 5), around(radius * (i % 6 ? 1.018 : 1.04), i * 5)]);
      add(svg, "path", { d: grid.map(path).join(""), fill: "none", stroke: "#383838" });
      add(svg, "path", { d: ticks.map(path).join(""), stroke: RED });
      for (const star of stars.filter(one => one.at[2] && (!crowded || one.rank > PLAIN))) {
        const foot = [star.at[0], star.at[1], 0], [cx, cy] = at(foot), chosen = star.rank === CHOSEN;
        const opacity = star.dot || star.dim ? 0.4 : 1, dashes = star.at[2] < 0 ? "2 4" : "none";
        line([star.at, foot], chosen ? 3 : 0.7, { stroke: chosen ? "#fff" : "#707070", "stroke-dasharray": dashes, opacity });
        add(svg, "ellipse", { cx, cy, rx: 2.6, ry: 1.5, fill: "#707070", opacity });
      }
    }
    for (const { points, old } of data.trails) line(points, old ? 1 : 8, { stroke: old ? "#8c8c8c" : RED, "stroke-width": old ? 1.25 : 3 });
    const chosen = stars.filter(star => star.rank === CHOSEN);
    if (view.measure && chosen.length === 2) line(chosen.map(star => star.at), 20, { stroke: "#fff", "stroke-width": 2 });
    [...stars].sort((a, b) => a.rank - b.rank).forEach(drawStar);
    placeNames(stars, marks, [6, view.pad[0], width - 6, height - view.pad[1]]);
    stars.filter(star => star.spot).forEach(drawName);
  }

  let waiting = false;
  function update(changes) {
    Object.assign(view, changes);
    if (!waiting) requestAnimationFrame(() => { waiting = false; draw(); });
    waiting = true;
  }

  const turn = (across, down) => update({ yaw: view.yaw + across, tilt: Math.max(5, Math.min(90, view.tilt + down)) });

  function listen() {
    let press = null;
    svg.addEventListener("pointerdown", event => {
      press = { x: event.clientX, y: event.clientY, moved: 0, star: event.target.closest("[data-star]")?.dataset.star };
      svg.setPointerCapture(event.pointerId);
    });
    svg.addEventListener("pointermove", ({ clientX: x, clientY: y }) => {
      if (!press) return;
      press.moved += Math.hypot(x - press.x, y - press.y);
      if (press.moved > 6) turn((x - press.x) / 3, (y - press.y) / 3);
      Object.assign(press, { x, y });
    });
    svg.addEventListener("pointerup", () => {
      if (press?.star && press.moved <= 6) svg.dispatchEvent(new CustomEvent("star", { detail: press.star, bubbles: true }));
      press = null;
    });
    svg.addEventListener("pointercancel", () => { press = null; });
    svg.addEventListener("keydown", event => {
      const step = { ArrowLeft: [-5, 0], ArrowRight: [5, 0], ArrowUp: [0, -5], ArrowDown: [0, 5] }[event.key];
      if (!step) return;
      event.preventDefault();
      turn(...step);
    });
    Object.assign(svg.style, { cursor: "grab", touchAction: "none", userSelect: "none" });
  }

  if (!view.still) listen();
  draw();
  new ResizeObserver(() => update({})).observe(svg);
  document.fonts.ready.then(() => update({}));
  return { view, update };
}

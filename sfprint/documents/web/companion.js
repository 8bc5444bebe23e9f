// The companion can all be read without this, which adds the tabs, the turning chart and a memory for the boxes.

(() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const one = selector => document.querySelector(selector);
  const { chart: data, pace } = JSON.parse(one("#data").textContent);

  // A preview may run scripts and still refuse to store anything.
  const stored = key => { try { return JSON.parse(localStorage.getItem(`${document.title}/${key}`)); } catch { return null; } };
  const store = (key, value) => { try { localStorage.setItem(`${document.title}/${key}`, JSON.stringify(value)); } catch { /* kept until it closes */ } };

  // Tabs

  function reveal(target) {
    const tab = target.closest("main > section");
    for (const section of all("main > section")) section.hidden = section !== tab;
    for (const link of all("nav a")) link.ariaCurrent = link.hash === `#${tab.id}` ? "page" : null;
    for (const details of all("details")) details.open ||= details.contains(target);
    target.scrollIntoView();
  }

  document.addEventListener("click", event => {
    const link = event.target.closest("a[href^='#']");
    if (!link) return;
    event.preventDefault();
    reveal(one(link.hash));
  });

  // The chart: two taps measure, and a third starts again.

  function measure(chosen) {
    chart.update({ chosen });
    const stars = chosen.map(id => data.stars.find(star => star.id === id));
    one("#leg h2").textContent = stars.length ? `${stars[0].name} to ${stars[1]?.name ?? "…"}` : "Tap two stars";
    const tenths = stars[1] ? Math.round(10 * Math.hypot(...stars[0].at.map((x, axis) => x - stars[1].at[axis]))) : 0;
    const turns = Math.ceil(tenths * pace.turnsADay / (10 * pace.parsecsADay));
    const figures = [(tenths / 10).toFixed(1), (turns / pace.turnsADay).toFixed(1), turns];
    all("#leg dd").forEach((figure, at) => { figure.textContent = stars[1] ? figures[at] : "–"; });
    one("#leg button").disabled = !stars.length;
  }

  // The cards. Marks belong to the card as it was sent, so a newer companion starts from the GM's record.

  function recount(card) {
    const boxes = all(".health input", card), lost = boxes.filter(box => box.checked).length;
    const wounds = Math.max(0, lost - Number(card.dataset.radiation));
    const now = { health: boxes.length - lost, physique: Math.max(0, card.dataset.physique - Math.floor(wounds / 2)) };
    for (const [name, value] of Object.entries(now)) {
      all(`[data-now=${name}]`, card).forEach(figure => { figure.textContent = value; });
      all(`[data-save=${name}]`, card).forEach(figure => { figure.textContent = `${Math.max(3, 20 - value)}+`; });
    }
  }

  function keepMarks(card) {
    const boxes = all("input", card), sent = boxes.map(box => Number(box.defaultChecked)).join("");
    const key = `${card.dataset.name}/${document.body.dataset.clock}/${sent}`;
    stored(key)?.forEach((checked, at) => { boxes[at].checked = checked; });
    const changed = () => { recount(card); store(key, boxes.map(box => box.checked)); };
    card.addEventListener("change", changed);
    for (const button of all("[data-cross]", card)) button.addEventListener("click", () => {
      const cross = button.dataset.cross === "true", health = all(".health input", card);
      const box = (cross ? health.reverse() : health).find(each => each.checked !== cross);
      if (box) box.checked = cross;
      changed();
    });
    recount(card);
  }

  function choose(name) {
    const cards = all(".person"), mine = cards.find(card => card.dataset.name === name);
    for (const card of cards) card.hidden = card !== mine;
    one("#who").hidden = Boolean(mine);
    store("me", name);
  }

  document.documentElement.classList.add("scripted");
  reveal(one("#chart"));
  const sky = one("#sky svg"), chart = starChart(sky, data, { measure: true, glyph: 22, tilt: 42, pad: [44, 8] });
  sky.addEventListener("star", ({ detail: id }) => {
    const [first, second] = chart.view.chosen;
    measure(first && !second && first !== id ? [first, id] : [id]);
  });
  one("#leg button").addEventListener("click", () => measure([]));
  all("[data-marks]").forEach(keepMarks);
  all("[data-choose]").forEach(button => button.addEventListener("click", () => choose(button.dataset.choose)));
  choose(stored("me"));
})();

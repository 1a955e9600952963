// Plays pictures that Hanoi has drawn. It knows nothing of towers: PageRecording.java describes what it is given.
"use strict";

const byId = id => document.getElementById(id);
const {steps, shapes, framesPerSecond} = JSON.parse(byId("recording").textContent);
const slides = [...document.querySelectorAll("#slides section")];
const entries = [...document.querySelectorAll("#list button")];
const narrow = matchMedia("(max-width: 900px)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const last = steps.length - 1;

let current = 0;
let playing = false;
let animation;
let timer;

// Shapes to SVG

const SANS = "Inter, Arial, Helvetica, 'Liberation Sans', 'Microsoft YaHei', 'PingFang SC', 'Noto Sans CJK SC', sans-serif";
const CODE = "'JetBrains Mono', Menlo, 'DejaVu Sans Mono', 'Courier New', 'Microsoft YaHei', 'Noto Sans CJK SC', monospace";
const ruler = document.createElement("canvas").getContext("2d");

function element(name, attributes) {
  const made = document.createElementNS(byId("board").namespaceURI, name);
  Object.entries(attributes).forEach(([key, value]) => made.setAttribute(key, value));
  return made;
}

const painters = {
  rect: (fill, x, y, width, height, rx) => element("rect", {fill, x, y, width, height, rx}),
  polygon: (fill, ...points) => element("polygon", {fill, points}),
  line: (stroke, width, dash, ...points) =>
    element("polyline", {stroke, points, fill: "none", "stroke-width": width, "stroke-dasharray": dash}),
  text(fill, x, y, size, room, align, isBold, isCode, words) {
    const font = `${isBold ? "bold" : "normal"} ${size}px ${isCode ? CODE : SANS}`;
    const text = element("text", {fill, x, y, "text-anchor": ["start", "middle", "end"][align]});
    text.style.font = ruler.font = font;
    text.textContent = words;
    // The reader's fonts may be wider than those that the picture was laid out for.
    if (ruler.measureText(words).width > room) {
      text.setAttribute("textLength", room);
      text.setAttribute("lengthAdjust", "spacingAndGlyphs");
    }
    return text;
  },
};

function paint(svg, picture) {
  svg.classList.toggle("absent", !picture);
  const [width, height, ...runs] = picture ?? [0, 0];
  const elements = [];
  for (let i = 0; i < runs.length; i += 2) {
    for (const [kind, ...values] of shapes.slice(runs[i], runs[i] + runs[i + 1])) {
      elements.push(painters[kind](...values));
    }
  }
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  svg.replaceChildren(...elements);
}

// Showing a step

const picturesOf = index => steps[index][narrow.matches ? "narrow" : "wide"];

function show(index) {
  cancelAnimationFrame(animation);
  clearTimeout(timer);
  const step = steps[index];
  const {board, panel} = picturesOf(index);
  const isNewSlide = step.slide !== steps[current].slide;
  const hasNewWords = isNewSlide || step.revealed > steps[current].revealed;
  current = index;

  document.body.classList.toggle("narrow", narrow.matches);
  document.body.classList.toggle("words-only", !board);
  paint(byId("board"), board);
  paint(byId("panel"), panel);
  if (panel) {
    byId("panel").style.setProperty("--share", `${100 * panel[0] / (board[0] + panel[0])}%`);
  }

  // Hidden in this way, the other slides can still be found by the browser's search.
  slides.forEach((slide, i) => i === step.slide ? slide.removeAttribute("hidden") : slide.setAttribute("hidden", "until-found"));
  document.body.dataset.voice = step.voice;
  document.body.style.setProperty("--beside", step.beside);
  slides[step.slide]?.querySelectorAll("[data-pauses]").forEach(block =>
    block.classList.toggle("later", block.dataset.pauses > step.revealed));
  ["idea", "counter", "detail", "banner"].forEach(part => byId(part).textContent = step[part] ?? "");
  // Unlike textContent, innerText leaves out what a pause still hides.
  byId("spoken-slide").textContent = hasNewWords ? slides[step.slide]?.innerText ?? "" : "";
  if (isNewSlide && slides.length > 0) {
    scrollTo(0, 0);
  }

  entries.forEach((entry, i) => entry.setAttribute("aria-current", i === step.slide));
  byId("slider").value = index;
  byId("place").textContent = `${index} / ${last}`;
  byId("back").setAttribute("aria-disabled", index === 0);
  byId("forward").setAttribute("aria-disabled", index === last);
}

/** Shows the frames on the board one after another, then the board at rest, and then calls `landed`. */
function fly(frames, landed) {
  const start = performance.now();
  function nextFrame() {
    const frame = frames[Math.floor((performance.now() - start) / 1000 * framesPerSecond)];
    paint(byId("board"), frame ?? picturesOf(current).board);
    if (frame) {
      animation = requestAnimationFrame(nextFrame);
    } else {
      landed();
    }
  }
  nextFrame();
}

/** Goes one step forward (1) or back (-1). A step back is the same flight in reverse. */
function stepBy(direction, landed = () => {}) {
  const target = current + direction;
  if (target < 0 || target > last) {
    return;
  }
  const flight = reducedMotion.matches ? [] : [...picturesOf(Math.max(current, target)).flight ?? []];
  show(target);
  fly(direction > 0 ? flight : flight.reverse(), landed);
}

function playOn() {
  stepBy(1, () => {
    // A new slide stays for long enough to be read.
    const pause = Math.max(reducedMotion.matches || !picturesOf(current).flight ? 1000 : 250,
      50 * byId("spoken-slide").textContent.length);
    if (playing && current < last) {
      timer = setTimeout(playOn, pause);
    } else {
      setPlaying(false);
    }
  });
}

function setPlaying(wanted) {
  playing = wanted;
  clearTimeout(timer);
  byId("play").setAttribute("aria-pressed", wanted);
}

// What the reader can do

function forward() {
  setPlaying(false);
  stepBy(1);
}

function back() {
  setPlaying(false);
  stepBy(-1);
}

function jumpTo(index) {
  setPlaying(false);
  show(index);
}

function jumpToSlide(slide) {
  jumpTo(steps.findIndex(step => step.slide === slide));
}

function playOrPause() {
  setPlaying(!playing && last > 0);
  if (playing) {
    show(current === last ? 0 : current);
    playOn();
  }
}

function showList(wanted) {
  byId("list").hidden = !wanted;
  byId("contents").setAttribute("aria-expanded", wanted);
  (wanted ? entries[steps[current].slide] : byId("contents")).focus();
}

const keys = {
  PageDown: forward, ArrowRight: forward, ArrowDown: forward,
  PageUp: back, ArrowLeft: back, ArrowUp: back,
  Home: () => jumpTo(0), End: () => jumpTo(last),
  " ": playOrPause, Escape: () => showList(false),
};

document.addEventListener("keydown", event => {
  const belongsToBrowser = event.ctrlKey || event.altKey || event.metaKey || (event.key === " " && event.target.matches("button"));
  if (keys[event.key] && !belongsToBrowser) {
    event.preventDefault();
    keys[event.key]();
  }
});

document.querySelector("main").addEventListener("click", event => {
  if (!byId("list").hidden) {
    showList(false);
  } else if (getSelection().isCollapsed && !event.target.closest("a")) {
    (event.clientX < innerWidth / 3 ? back : forward)();
  }
});

byId("forward").addEventListener("click", forward);
byId("back").addEventListener("click", back);
byId("play").addEventListener("click", playOrPause);
byId("contents").addEventListener("click", () => showList(byId("list").hidden));
byId("slider").addEventListener("input", event => jumpTo(Number(event.target.value)));
slides.forEach((slide, i) => slide.addEventListener("beforematch", () => jumpToSlide(i)));
entries.forEach((entry, i) => entry.addEventListener("click", () => {
  jumpToSlide(i);
  showList(false);
}));
narrow.addEventListener("change", () => jumpTo(current));

byId("counter").classList.toggle("spoken", slides.length > 0); // A slide's board shows it, by the scrubber.
byId("slider").max = last;
show(0);

// Plays pictures that Hanoi has drawn. It knows nothing of towers: PageRecording.java describes what it is given.
"use strict";

const byId = id => document.getElementById(id);
const {steps, shapes, forms, framesPerSecond} = JSON.parse(byId("recording").textContent);
const slides = [...document.querySelectorAll("#slides section")];
const entries = [...document.querySelectorAll("#list button")];
const narrow = matchMedia("(max-width: 900px)");
const short = matchMedia("(max-height: 520px) and (orientation: landscape)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const last = steps.length - 1;

let current = 0;
let playing = false;
let animation;
let timer;
/** The words that the current step has brought, which Play leaves time for. */
let newWords = "";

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
  polygon: (fill, x, y, ...points) => element("polygon", {fill, points, transform: `translate(${x} ${y})`}),
  line: (stroke, x, y, width, dash, ...points) => element("polyline",
    {stroke, points, transform: `translate(${x} ${y})`, fill: "none", "stroke-width": width, "stroke-dasharray": dash}),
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
    for (const [form, x, y] of shapes.slice(runs[i], runs[i] + runs[i + 1])) {
      const [kind, colour, ...values] = forms[form];
      elements.push(painters[kind](colour, x, y, ...values));
    }
  }
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  svg.replaceChildren(...elements);
}

// Showing a step

const layout = () => short.matches ? "short" : narrow.matches ? "narrow" : "wide";
const picturesOf = index => steps[index][layout()];
const isAsking = () => steps[current].question?.isAnswered === false;
const firstStepOf = slide => steps.findIndex(step => step.slide === slide);

function show(index) {
  cancelAnimationFrame(animation);
  clearTimeout(timer);
  const step = steps[index];
  const {board, panel} = picturesOf(index);
  const isNewSlide = step.slide !== steps[current].slide;
  const hasNewWords = isNewSlide || step.revealed > steps[current].revealed;
  const newCaption = ["idea", "detail"].filter(part => step[part] !== steps[current][part]).map(part => step[part]);
  current = index;

  ["wide", "narrow", "short"].forEach(name => document.body.classList.toggle(name, name === layout()));
  document.body.classList.toggle("has-panel", Boolean(panel));
  document.body.classList.toggle("has-beside", step.beside > 0);
  document.body.classList.toggle("asking", isAsking());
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
  newWords = byId("spoken-slide").textContent + newCaption.join("");
  showQuestion(step);
  if (isNewSlide && slides.length > 0) {
    scrollTo(0, 0);
  }

  entries.forEach((entry, i) => entry.setAttribute("aria-current", i === step.slide));
  byId("slider").value = index;
  byId("place").textContent = slides.length > 0
    ? `${byId("place").dataset.slide} ${step.slide + 1} / ${slides.length}`
    : `${index} / ${last}`;
  byId("back").setAttribute("aria-disabled", index === 0);
  byId("forward").setAttribute("aria-disabled", index === last);
}

function showQuestion({question, voice}) {
  byId("question").classList.toggle("absent", !question);
  // The caption asks the question, unless the slide's own words have its place.
  byId("prompt").textContent = isAsking() && voice !== "step" ? question.prompt : "";
  byId("choices").replaceChildren(...(question?.choices ?? []).map((choice, i) => {
    const button = document.createElement("button");
    const label = button.appendChild(document.createElement(choice.isCode ? "code" : "span"));
    label.textContent = choice.label;
    button.dataset.number = i + 1;
    button.disabled = question.isAnswered;
    button.classList.toggle("correct", question.isAnswered && i === question.right);
    button.addEventListener("click", () => answer(i));
    return button;
  }));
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
  keepPlace();
}

/** In milliseconds, at about 200 words or 300 Chinese characters a minute. */
function timeToRead(words) {
  return 50 * words.length + 150 * (words.match(/\p{Script=Han}/gu) ?? []).length;
}

function playOn() {
  stepBy(1, () => {
    const shortest = reducedMotion.matches || !picturesOf(current).flight ? 1000 : 250;
    if (playing && current < last && !isAsking()) {
      timer = setTimeout(playOn, Math.max(shortest, timeToRead(newWords)));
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

// The address: #7 is slide 7, and each slide that is visited is a place to go back to.

const slideInAddress = () => Number(location.hash.slice(1) || 1) - 1;

function keepPlace() {
  const {slide} = steps[current];
  const isNewPlace = slides.length > 0 && slide !== slideInAddress();
  history[isNewPlace ? "pushState" : "replaceState"]({step: current}, "", `#${slide + 1}`);
}

function openAddress() {
  const kept = history.state?.step;
  setPlaying(false);
  show(steps[kept]?.slide === slideInAddress() ? kept : Math.max(0, firstStepOf(slideInAddress())));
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
  keepPlace();
}

function answer(number) {
  const {question, slide} = steps[current];
  if (!isAsking() || !question.choices[number]) {
    return;
  }
  const isRight = number === question.right;
  // A slide may end on a question, and then no step shows its answer.
  if (isRight && steps[current + 1]?.slide === slide && steps[current + 1].question?.isAnswered) {
    forward();
  } else {
    document.body.dataset.voice = "step";
    byId("idea").textContent = question.prompt;
    byId("detail").textContent = question.choices[number].reply;
    byId("choices").children[number].classList.add(isRight ? "correct" : "mistaken");
  }
  byId("prompt").textContent = byId("prompt").dataset[isRight ? "right" : "wrong"];
}

/** Scrolls whatever is too tall for the screen, or steps if nothing is. */
function scrollOrStep(direction) {
  const tall = [slides[steps[current].slide]?.querySelector(".beside"), document.documentElement]
    .filter(part => part && part.scrollHeight > part.clientHeight + 1);
  tall.forEach(part => part.scrollBy(0, direction * innerHeight / 5));
  if (tall.length === 0) {
    (direction > 0 ? forward : back)();
  }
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

function focusEntry(index) {
  entries[Math.max(0, Math.min(entries.length - 1, index))].focus();
}

const keys = {
  PageDown: forward, ArrowRight: forward, ArrowDown: () => scrollOrStep(1),
  PageUp: back, ArrowLeft: back, ArrowUp: () => scrollOrStep(-1),
  Home: () => jumpTo(0), End: () => jumpTo(last),
  1: () => answer(0), 2: () => answer(1), 3: () => answer(2), 4: () => answer(3),
  " ": playOrPause,
};

const moveInList = by => () => focusEntry(entries.indexOf(document.activeElement) + by);
const listKeys = {
  ArrowDown: moveInList(1), ArrowRight: moveInList(1), PageDown: moveInList(5),
  ArrowUp: moveInList(-1), ArrowLeft: moveInList(-1), PageUp: moveInList(-5),
  Home: () => focusEntry(0), End: () => focusEntry(entries.length),
  Escape: () => showList(false),
  " "() {
    showList(false);
    playOrPause();
  },
};

document.addEventListener("keydown", event => {
  const action = (byId("list").hidden ? keys : listKeys)[event.key];
  if (action && !event.ctrlKey && !event.altKey && !event.metaKey) {
    event.preventDefault();
    action();
  }
});

// Some browsers press the button that has the focus when Space comes up.
document.addEventListener("keyup", event => event.key === " " && event.preventDefault());

document.querySelector("main").addEventListener("click", event => {
  if (!byId("list").hidden) {
    showList(false);
  } else if (!isAsking() && getSelection().isCollapsed && !event.target.closest("a, button")) {
    (event.clientX < innerWidth / 3 ? back : forward)();
  }
});

byId("forward").addEventListener("click", forward);
byId("back").addEventListener("click", back);
byId("play").addEventListener("click", playOrPause);
byId("contents").addEventListener("click", () => showList(byId("list").hidden));
// The slides that the slider only passes are no places to go back to.
byId("slider").addEventListener("input", event => {
  setPlaying(false);
  show(Number(event.target.value));
});
byId("slider").addEventListener("change", keepPlace);
slides.forEach((slide, i) => slide.addEventListener("beforematch", () => jumpTo(firstStepOf(i))));
entries.forEach((entry, i) => entry.addEventListener("click", () => {
  showList(false);
  jumpTo(firstStepOf(i));
}));
[narrow, short].forEach(size => size.addEventListener("change", () => jumpTo(current)));
addEventListener("popstate", openAddress);

document.body.classList.remove("no-script");
byId("counter").classList.toggle("spoken", slides.length > 0); // A slide's board shows it, by the scrubber.
byId("contents").classList.toggle("absent", entries.length < 2);
["slider", "back", "play", "forward"].forEach(id => byId(id).classList.toggle("absent", last === 0));
byId("slider").max = last;
openAddress();

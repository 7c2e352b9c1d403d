// The motion of a move: tiles slide, pop and grow, and the points rise.
//
// The compositor draws an animation, but the main thread restyles every animated element for several frames
// around each end. So a motion here never runs out. It holds its last pose, which is the element's own style,
// until the next move or a rest cancels it.

const SLIDE_MS = { slow: 180, normal: 100, fast: 55 };
const HOLD_SLIDES = 20;
const AS_GOOD_AS_OVER = 0.75; // Motions ease out, so one is by then close to its last pose.
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

const pose = (slides, x, y, scale, easing = "ease-out") => ({
  offset: slides / HOLD_SLIDES,
  transform: `translate(${x}%,${y}%) scale(${scale})`,
  easing,
});

// Times are in slides. A tile comes from `x`, `y`, or leans toward there, in percent of its size.
const MOTIONS = {
  slide: (x, y) => [pose(0, x, y, 1), pose(1, 0, 0, 1)],
  merge: (x, y) => [pose(0, x, y, 1), pose(0.9, 0, 0, 1), pose(1.3, 0, 0, 1.16, "ease"), pose(2, 0, 0, 1)],
  vanish: (x, y) => [pose(0, x, y, 1), pose(1, 0, 0, 1), pose(1.01, 0, 0, 0)],
  grow: () => [pose(0, 0, 0, 0), pose(0.7, 0, 0, 0), pose(2, 0, 0, 1)],
  lean: (x, y) => [pose(0, 0, 0, 1), pose(1.2, x, y, 1, "cubic-bezier(0.3, 1.7, 0.6, 1)"), pose(3.8, 0, 0, 1)],
  rise: () => [{ ...pose(0, 0, 0, 1), opacity: 1 }, { ...pose(6, 0, -120, 1), opacity: 0 }],
};

/** For each element in motion, its animation and the time from which a later move may cancel it. */
const moving = new Map();
let rest;

/** Copying an effect is much quicker than parsing its poses again. */
const patterns = new Map();

function patternFor(name, x, y) {
  const slideMs = SLIDE_MS[document.documentElement.dataset.speed ?? "normal"];
  const key = `${name} ${x} ${y} ${slideMs}`;
  if (!patterns.has(key)) {
    const poses = MOTIONS[name](x, y);
    const duration = HOLD_SLIDES * slideMs;
    const effect = new KeyframeEffect(null, [...poses, { ...poses.at(-1), offset: 1 }], duration);
    patterns.set(key, { effect, movesForMs: poses.at(-1).offset * duration * AS_GOOD_AS_OVER });
  }
  return patterns.get(key);
}

export function startMotion(element, name, x, y) {
  stopMotion(element);
  if (prefersStillness.matches || document.documentElement.dataset.speed === "instant") return;
  const pattern = patternFor(name, x, y);
  const effect = new KeyframeEffect(pattern.effect);
  effect.target = element;
  const animation = new Animation(effect);
  animation.play();
  moving.set(element, { animation, end: performance.now() + pattern.movesForMs });
}

export function stopMotion(element) {
  moving.get(element)?.animation.cancel();
  moving.delete(element);
}

/** Cancels the motions that are over, and comes back when the others are. */
export function tidyMotions() {
  const now = performance.now();
  let lastEnd = now;
  for (const [element, { end }] of moving) {
    if (end <= now) stopMotion(element);
    lastEnd = Math.max(lastEnd, end);
  }
  clearTimeout(rest);
  if (moving.size) rest = setTimeout(tidyMotions, lastEnd - now + 300);
}

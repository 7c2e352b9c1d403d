// Returns the text on show that spills out of the window or out of the shape that holds it, the words that
// break in two, and the buttons that are too flat to tap.
() => {
  const HOLDERS = "button, a, .card, .dialog, .score, .status, .tools, .play-title, .tile, .figures div, .banner";
  const SLACK = 1.5;
  const SPACED_WORD = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]+/gu;
  const LEAST_BUTTON_HEIGHT = 32;
  const root = document.querySelector("dialog[open] .dialog") ?? document.getElementById("app");
  const misfits = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];

  for (const button of root.querySelectorAll(".button")) {
    const isFlat = button.offsetHeight > 1 && button.offsetHeight < LEAST_BUTTON_HEIGHT;
    if (isFlat) misfits.push(`the flat button ${button.ariaLabel ?? button.textContent}`);
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const parent = text.parentElement;
    if (parent.closest(".unseen, .on-focus, .gain, .gone, .badge, textarea, code-editor") || !text.data.trim()) continue;
    const range = document.createRange();
    range.selectNodeContents(text);
    const halfHeight = parseFloat(getComputedStyle(parent).fontSize) / 2;

    const spills = (line, holder) => {
      const edge = holder.getBoundingClientRect();
      const middle = (line.top + line.bottom) / 2;
      const spillsDown = middle - halfHeight < edge.top - SLACK || middle + halfHeight > edge.bottom + SLACK;
      const scrolls = holder.matches(".dialog");
      return line.left < edge.left - SLACK || line.right > edge.right + SLACK || (spillsDown && !scrolls);
    };
    const holders = [];
    for (let holder = parent.closest(HOLDERS); holder; holder = holder.parentElement.closest(HOLDERS)) {
      holders.push(holder);
    }
    const isMisfit = (line) =>
      line.left < -SLACK || line.right > innerWidth + SLACK || holders.some((holder) => spills(line, holder));
    if ([...range.getClientRects()].some(isMisfit)) misfits.push(text.data);

    for (const word of text.data.matchAll(SPACED_WORD)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((line) => Math.round(line.top / halfHeight))).size > 1) misfits.push(`the broken word ${word[0]}`);
    }
  }
  return misfits;
}

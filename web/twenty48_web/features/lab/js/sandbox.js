// The page's end of the sandbox: a frame with an opaque origin and no network, and in it a worker that runs bots.
// Once a bot has run, only short strings are accepted from it. docs/lab.md describes the events.

// The build fills these in with the text of frame.js and worker.js.
const { frameScript, workerScript } = __PARTS__;

// The frame also inherits the page's policy, which a build with ads leaves almost open. This one holds in any build.
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameScript}</script>`;

// What may wait unread. It is well over what worker.py sends in one turn.
const MOST_EVENTS = 2000;
const MOST_LETTERS = 300_000;
// In milliseconds.
const TICK = 50;
const START_LIMIT = 60_000;

const tick = () => new Promise((resolve) => setTimeout(resolve, TICK));

/** One worker, from its start until `end`. It plays in turns, and after each waits to be asked for the next. */
export class Sandbox {
  #frame = document.createElement("iframe");
  #port;
  #onSnapshot;
  #events = [];
  #letters = 0;
  #state = "starting"; // Then "idle" and "busy" by turns, and at last "ended".
  #cause = "";
  #wake = () => {};

  constructor(python, onSnapshot) {
    this.#onSnapshot = onSnapshot;
    const channel = new MessageChannel();
    this.#port = channel.port1;
    this.#port.onmessage = ({ data }) => this.#receive(data);
    this.#port.postMessage({ ...python, maxTouchPoints: navigator.maxTouchPoints });

    this.#frame.setAttribute("sandbox", "allow-scripts");
    this.#frame.hidden = true;
    this.#frame.srcdoc = FRAME;
    this.#frame.onload = () => this.#frame.contentWindow.postMessage(workerScript, "*", [channel.port2]);
    addEventListener("message", this.#hearFrame);
    document.body.append(this.#frame);
  }

  get hasEnded() {
    return this.#state === "ended";
  }

  /** Resolves when Python is up, or has failed to start. */
  async started() {
    for (let waited = 0; this.#state === "starting"; waited += TICK) {
      if (waited > START_LIMIT) this.end("unsupported");
      await this.#nextChange();
    }
  }

  /** Whether the turn under way, if there is one, comes to its end in a moment. */
  async settles() {
    for (let ticks = 0; this.#state === "busy" && ticks < 2; ticks++) await this.#nextChange();
    return this.#state !== "busy" && !this.hasEnded;
  }

  addWeights(weights) {
    this.#port.postMessage({ weights });
  }

  /** Begins a turn, unless one is under way. What an earlier game left unread is dropped. */
  ask(request) {
    if (this.#state !== "idle") return;
    if (request) [this.#events, this.#letters] = [[], 0];
    this.#state = "busy";
    this.#port.postMessage(request);
  }

  /** The events that have come by the end of the turn, or of one tick. The last of all is why the worker ended. */
  async take() {
    if (this.#events.length === 0) this.ask("");
    if (this.#state === "busy") await this.#nextChange();
    const events = this.#events.splice(0);
    this.#letters = 0;
    if (this.hasEnded) events.push(this.#cause);
    else if (events.at(-1) !== "over") this.ask(""); // The bot thinks on while the page checks these moves.
    return events;
  }

  /** Removing the frame ends its worker, whatever that is doing. */
  end(cause = "crashed") {
    if (this.hasEnded) return;
    this.#cause = cause;
    this.#port.close();
    this.#port.onmessage = null;
    this.#frame.remove();
    removeEventListener("message", this.#hearFrame);
    this.#become("ended");
  }

  #hearFrame = ({ source }) => {
    if (source === this.#frame.contentWindow) this.end(this.#state === "starting" ? "unsupported" : "crashed");
  };

  #receive(event) {
    if (this.#state === "starting") return this.#receiveFirst(event);
    const isSound = typeof event === "string" && this.#state === "busy" && event !== "crashed";
    this.#letters += event?.length;
    if (!isSound || this.#events.length > MOST_EVENTS || this.#letters > MOST_LETTERS) this.end();
    else if (event === "rest") this.#become("idle");
    else this.#events.push(event);
  }

  /** No bot has run yet, so this one message can be trusted. */
  #receiveFirst(message) {
    if (message === "unsupported") return this.end(message);
    if (message.snapshot) this.#onSnapshot(message.snapshot);
    this.#become("idle");
  }

  #become(state) {
    this.#state = state;
    this.#wake();
  }

  #nextChange() {
    return Promise.race([tick(), new Promise((resolve) => (this.#wake = resolve))]);
  }
}

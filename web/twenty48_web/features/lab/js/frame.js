// The only script in the sandboxed frame. It starts the worker, which so gets the frame's opaque origin and
// its policy. The page and the worker then talk through a port of their own.

self.onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  let worker;
  function end(cause) {
    worker?.terminate();
    parent.postMessage(cause, "*");
  }

  try {
    // In such a frame Chromium refuses a module worker, so this one is classic.
    worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    // Our own worker sends nothing this way, so a message is a bot's, and may be the first of a flood.
    worker.onmessage = worker.onerror = () => end("crashed");
    worker.postMessage(null, [...ports]);
  } catch {
    end("unsupported");
  }
};

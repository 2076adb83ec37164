// Loads the rest by a dynamic import, so that a browser that cannot get or run the solver is told why.

const root = document.getElementById("page") as HTMLElement;

import("./app/start")
  .then(({ start }) => start(root))
  .catch((error) => {
    const [text, again] = [document.createElement("p"), document.createElement("button")];
    text.role = "alert";
    text.textContent = `The page could not start. It needs a connection, and WebAssembly with SIMD. ${error.cause ?? error}`;
    again.textContent = "Try again";
    again.onclick = () => location.reload();
    root.replaceChildren(text, again);
  });

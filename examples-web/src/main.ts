// Loads the rest by a dynamic import, so that a browser that cannot run the solver is told why.

const root = document.getElementById("page") as HTMLElement;

import("./app/start")
  .then(({ start }) => start(root))
  .catch((error) => {
    root.role = "alert";
    root.textContent = `The page could not start. It needs WebAssembly with SIMD. ${error}`;
  });

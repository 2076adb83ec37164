// The built page is static files with relative addresses, so it can be served from any folder.

export default {
  base: "./",
  build: { license: { fileName: "licenses.md" } },
  worker: { format: "es" },
  preview: { host: "localhost" },
};

// The page script's entry point.

import "./api.ts";

globalThis.sidebar = {
  call: async (request) => request,
  element: (node) => document.querySelectorAll("*")[node],
  post: () => {},
};
